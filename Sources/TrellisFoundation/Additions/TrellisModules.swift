/// Tells Trellis's own types from an app's.
package enum TrellisModules {
  /// The modules that an app links and that declare types. A test compares this with the package's targets.
  package static let names: [String] = [
    "Trellis", "TrellisAccepted", "TrellisAccessibility", "TrellisCanvas", "TrellisCharts", "TrellisCombine",
    "TrellisContainer",
    "TrellisCore", "TrellisData", "TrellisDesktop", "TrellisEditing", "TrellisFoundation", "TrellisGeometry",
    "TrellisGestures", "TrellisGraph", "TrellisGraphics", "TrellisInspect", "TrellisLogging", "TrellisNetworking",
    "TrellisPlatform", "TrellisPredicateText", "TrellisQuitting", "TrellisRuntime", "TrellisScreenReader",
    "TrellisSettings",
    "TrellisTerminal", "TrellisTesting", "TrellisTransfer", "TrellisViews", "TrellisAdditions", "TrellisKit", "TrellisStreaming",
    "TrellisAuthentication", "TrellisCloud", "TrellisCrypto", "TrellisHaptics", "TrellisIntents", "TrellisKeychain",
    "TrellisLocation", "TrellisMaps", "TrellisMedia", "TrellisNotifications", "TrellisPhotos", "TrellisSpeech",
    "TrellisStore", "TrellisTips", "TrellisWidgets",
  ]

  package static func declare(_ type: Any.Type) -> Bool {
    names.contains(String(String(reflecting: type).prefix { $0 != "." }))
  }
}
