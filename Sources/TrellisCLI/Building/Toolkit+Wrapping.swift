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

  /// `NotificationCenter+Selectors.swift` says why.
  private static let observerMethods: [String] = ["yyypF", "_4name6objectyyp_AD14NSNotificationC4NameVSgypSgtF"]
    .map { "$s20FoundationEssentials18NotificationCenterC0A0E14removeObserver" + $0 }

  /// `PluralFormats.swift` says why.
  private static let formatFunctions: [String] = [
    "6format6locale9argumentsS2Sh_0A10Essentials6LocaleVSghSays7CVarArg_pGhtcfC",
    "6format6locale_S2Sh_0A10Essentials6LocaleVSghs7CVarArg_pdtcfC",
    "6format9argumentsS2Sh_Says7CVarArg_pGhtcfC",
    "6format_S2Sh_s7CVarArg_pdtcfC",
    "25localizedStringWithFormatyS2S_s7CVarArg_pdtFZ",
  ].map { "$sSS10FoundationE" + $0 }

  /// Has the linker lead calls of some functions to Trellis's own, as Package.swift does for a package. A test
  /// checks that the two agree.
  static let wrappingFlags: [String] =
    [delayFunctions, defaultsMethods, bundleMethods, observerMethods, formatFunctions].joined().flatMap {
      ["-Xlinker", "--wrap=" + $0]
    }
}
