/// A target that stands in for some of Apple's modules, and that only the apps which import one of them link.
struct Framework {
  enum Kind: String {
    /// It does its job.
    case works
    /// It answers as a device does when the service is off or denied.
    case unavailable
  }

  static let all: [Framework] = everyday + system + services

  let target: String
  let modules: [String]
  let kind: Kind
  /// The other frameworks' targets that it needs, directly or not.
  var uses: [String] = []
  /// The Debian packages that it opens while an app runs.
  var packages: [String] = []
  /// Names, which may end in `*`, that an Apple platform has with no import. Code that uses one gets the target.
  var names: [String] = []

  func isUsed(byCodeWith identifiers: Set<String>) -> Bool {
    names.contains { name in
      name.hasSuffix("*") ? identifiers.contains { $0.hasPrefix(name.dropLast()) } : identifiers.contains(name)
    }
  }

  /// Those that a program links for its imports.
  static func needed(by modules: Set<String>) -> [Framework] {
    let imported: [Framework] = all.filter { modules.contains($0.target) || !modules.isDisjoint(with: $0.modules) }
    let targets: Set<String> = Set(imported.flatMap { [$0.target] + $0.uses })
    return all.filter { targets.contains($0.target) }
  }
}
