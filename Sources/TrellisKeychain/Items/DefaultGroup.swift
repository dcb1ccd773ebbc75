import Foundation

/// The access group of an item that names none, which on Apple's systems is the team's prefix and the app's id.
struct DefaultGroup {
  /// What the app is known by. The first is reported.
  let ids: [String]

  /// There is no team here. Apps read the prefix from an item, so it has the form of one.
  var name: String { "TRELLIS000." + (ids.first ?? "app") }

  /// With any team's prefix, or none.
  func isNamed(_ group: String) -> Bool {
    let id: Substring = group.trimmingPrefix(/[A-Z0-9]{10}\.|\$\((?:App|Team)IdentifierPrefix\)/)
    return ids.contains(String(id))
  }
}
