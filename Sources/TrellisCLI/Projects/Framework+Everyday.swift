extension Framework {
  /// Those that come with SwiftUI and Foundation on Apple's platforms.
  static let everyday: [Framework] = [kit, additions, streaming]

  static let kit: Framework = Framework(
    target: "TrellisKit", modules: ["ServiceManagement"], kind: .works, uses: ["TrellisAdditions"],
    names: [
      "CGBlendMode", "CGContext", "CGDataConsumer", "CGImage", "NSAlert", "NSApp*", "NSAttributedString",
      "NSBezierPath",
      "NSBitmapImageRep", "NSColor*", "NSControl", "NSCursor", "NSEvent", "NSFont", "NSGraphicsContext", "NSHaptic*",
      "NSHosting*", "NSImage", "NSLineBreakMode", "NSUnderlineStyle", "NSMutableAttributedString",
      "NSMutableParagraphStyle", "NSOpenPanel", "NSPanel",
      "NSParagraphStyle", "NSPasteboard*", "NSSavePanel", "NSScrollView", "NSSearchField", "NSSecureTextField",
      "NSText*", "NSView*", "NSVisualEffectView", "NSWindow*", "NSWorkspace", "UIActivity*", "UIApplication*",
      "UIBezierPath", "UIBlurEffect", "UIColor", "UIFont", "UIGraphics*", "UIHostingController", "UIImage",
      "UIInterfaceOrientationMask", "UILabel", "UIPasteboard", "UIReturnKeyType", "UIText*", "UIView*",
      "UIVisualEffect*", "UINavigationBar*", "UITabBar*", "UIPageControl", "UISegmentedControl",
      "UIImagePickerController*", "NSRunningApplication", "UIScene*", "UIWindowSceneDelegate", "ImageRenderer",
    ])

  static let additions: Framework = Framework(
    target: "TrellisAdditions", modules: [], kind: .works,
    names: [
      "AsyncLineSequence", "ListFormatter", "MeasurementFormatter", "NSFileCoordinator", "NSKeyValueObservation",
      "NSUbiquitous*", "PersonNameComponents", "bookmarkData*", "bytes", "components", "compressed", "conformingTo",
      "containerURL", "decompressed", "forUbiquityContainerIdentifier", "isLowPowerModeEnabled", "isMacCatalystApp",
      "isUbiquitousItem", "isiOSAppOnMac", "kCF*", "appendingPathExtension", "notifications", "observe", "publisher",
      "timeDuration",
      "ubiquityIdentityToken", "NSPredicate", "CFString", "CFTypeRef", "OSStatus", "noErr", "NSFoundationVersionNumber",
    ])

  /// It loads FoundationNetworking, which slows every start, so only code that waits for lines or bytes gets it.
  static let streaming: Framework = Framework(
    target: "TrellisStreaming", modules: [], kind: .works, uses: ["TrellisAdditions"],
    names: ["AsyncBytes", "resourceBytes"])
}
