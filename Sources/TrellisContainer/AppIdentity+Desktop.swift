extension AppIdentity {
  /// What the desktop knows the app by: it names the desktop entry, the icon, the windows and the app on the bus.
  ///
  /// It is `id`, changed only where that is no D-Bus name: one needs a dot, and no part may start with a digit.
  package var applicationID: String {
    var parts: [String] = id.split(separator: ".").map { part in
      let plain: String = String(part).replacing(/[^A-Za-z0-9_-]/, with: "_")
      return plain.first?.isNumber == true ? "_" + plain : plain
    }
    if parts.count < 2 { parts = ["local", parts.first ?? "app"] }
    return String(parts.joined(separator: ".").prefix(200)).replacing(/\.$/, with: "")
  }
}
