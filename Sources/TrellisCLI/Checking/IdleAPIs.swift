/// The APIs that are accepted and do nothing.
enum IdleAPIs {
  /// Those that do nothing on any host. docs/compatibility/accepted.md says why.
  private static let modifiers: [String] = [
    "accessibilityIgnoresInvertColors", "accessibilityRespondsToUserInteraction",
    "accessibilityShowsLargeContentViewer", "allowedDynamicRange", "allowsTightening", "allowsWindowActivationEvents",
    "autocapitalization", "autocorrectionDisabled", "backgroundExtensionEffect", "backgroundTask",
    "containerCornerOffset", "defaultAdaptableTabBarPlacement", "defaultHoverEffect", "defersSystemGestures",
    "disableAutocorrection", "exportableToServices", "exportsItemProviders",
    "fileDialogImportsUnresolvedAliases", "handGestureShortcut", "hoverEffect",
    "hoverEffectDisabled", "impactOccurred", "importableFromServices", "importsItemProviders",
    "interactionActivityTrackingTag", "keyboardType", "listRowHoverEffect", "listRowHoverEffectDisabled",
    "matchedTransitionSource", "menuBarExtraStyle", "menuOrder", "navigationSplitViewStyle",
    "navigationTransition", "notificationOccurred", "onContinueUserActivity", "onPlayPauseCommand",
    "persistentSystemOverlays", "presentationBackgroundInteraction",
    "presentationContentInteraction", "previewContext",
    "previewDevice", "previewDisplayName", "previewInterfaceOrientation", "scrollBounceBehavior",
    "scrollDismissesKeyboard", "scrollEdgeEffectHidden", "scrollEdgeEffectStyle", "searchDictationBehavior",
    "searchPresentationToolbarBehavior", "searchToolbarBehavior", "selectionChanged", "sensoryFeedback",
    "sharedBackgroundVisibility", "startAccessingSecurityScopedResource", "statusBar", "statusBarHidden",
    "stopAccessingSecurityScopedResource", "submitLabel",
    "tabBarMinimizeBehavior", "tabViewSearchActivation", "textContentType", "textInputAutocapitalization",
    "toolbarRole", "touchBar", "touchBarCustomizationLabel", "touchBarItemPresence", "touchBarItemPrincipal",
    "userActivity", "windowManagerRole",
    "widgetAccentable", "widgetLabel", "widgetURL", "writingToolsBehavior",
  ]

  private static let appearances: [String] = [
    "UIScrollView.appearance", "UITableView.appearance", "UITableViewCell.appearance",
  ]

  /// Those that do nothing unless the app has a phone's look.
  private static let phoneModifiers: [String] = [
    "navigationBarTitleDisplayMode", "toolbarTitleDisplayMode", "presentationDragIndicator",
    "presentationCompactAdaptation",
  ]

  /// Each as `method` for any receiver, or as `Receiver.method`.
  static func names(isForPhone: Bool) -> Set<String> {
    Set(modifiers + appearances + (isForPhone ? [] : phoneModifiers))
  }
}
