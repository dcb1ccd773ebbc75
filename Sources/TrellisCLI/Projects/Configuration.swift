/// A build configuration, such as Debug or Release.
struct Configuration {
  /// What a command would like, before the project has said which ones it has.
  struct Request {
    static let debug: Request = Request(name: "Debug", isExplicit: false)
    static let release: Request = Request(name: "Release", isExplicit: false)

    let name: String
    /// Whether the user named it, so that no other may take its place.
    let isExplicit: Bool

    var isDebug: Bool { Configuration(name: name).isDebug }

    /// For a package or a folder, which have only the two.
    func standard() throws -> Configuration {
      guard let name: String = ["Debug", "Release"].first(where: { $0.lowercased() == name.lowercased() }) else {
        throw Failure("There is no configuration called \(name.debugDescription). Choose Debug or Release.")
      }
      return Configuration(name: name)
    }
  }

  let name: String

  /// As Xcode tells for the packages in a project: by the name.
  var isDebug: Bool { ["debug", "development"].contains { name.lowercased().contains($0) } }

  /// For a target that does not say.
  var optimization: String { isDebug ? "-Onone" : "-O" }
}
