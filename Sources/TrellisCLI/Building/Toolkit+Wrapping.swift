extension Toolkit {
  /// `delays.c` says why.
  private static let delayFunctions: [String] = [
    "dispatch_after", "dispatch_after_f", "dispatch_source_set_timer", "dispatch_source_cancel",
  ]

  /// `UserDefaults+Storage.swift` says why.
  private static let defaultsMethods: [String] = [
    "6object6forKeyypSgSS_tF", "3set_6forKeyyypSg_SStF", "12removeObject6forKeyySS_tF", "11synchronizeSbyF",
    "8register8defaultsySDySSypG_tF", "24dictionaryRepresentationSDySSypGyF", "3set_6forKeyy0A10Essentials3URLVSg_SStF",
    "3url6forKey0A10Essentials3URLVSgSS_tF",
  ].map { "$s10Foundation12UserDefaultsC" + $0 }

  /// `LocalizedBundle.swift` says why.
  private static let bundleMethods: [String] = ["$s10Foundation6BundleC22preferredLocalizations4fromSaySSGAF_tFZ"]

  /// Has the linker lead calls of some functions to Trellis's own, as Package.swift does for a package.
  static let wrappingFlags: [String] = (delayFunctions + defaultsMethods + bundleMethods).flatMap {
    ["-Xlinker", "--wrap=" + $0]
  }
}
