/// A target that stands in for some of Apple's modules, and that only the apps which import one of them link.
struct Framework {
  enum Kind: String {
    /// It does its job.
    case works
    /// It answers as a device does when the service is off or denied.
    case unavailable
  }

  static let all: [Framework] = system + services

  let target: String
  let modules: [String]
  let kind: Kind
  /// The other frameworks' targets that it needs, directly or not.
  var uses: [String] = []
  /// The Debian packages that it opens while an app runs.
  var packages: [String] = []

  /// Those that a program links for its imports.
  static func needed(by modules: Set<String>) -> [Framework] {
    let imported: [Framework] = all.filter { modules.contains($0.target) || !modules.isDisjoint(with: $0.modules) }
    let targets: Set<String> = Set(imported.flatMap { [$0.target] + $0.uses })
    return all.filter { targets.contains($0.target) }
  }
}
