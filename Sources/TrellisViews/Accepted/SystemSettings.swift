import TrellisCore

// Settings that Apple's systems have and Trellis does not read. An app sees each as it is by default there.

/// A setting for the size of text. As on a Mac, it is always `large`.
public enum DynamicTypeSize: Comparable, CaseIterable, Sendable {
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
  case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

  public var isAccessibilitySize: Bool { self >= .accessibility1 }
}

/// The older form of `DynamicTypeSize`.
public enum ContentSizeCategory: Comparable, CaseIterable, Sendable {
  case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
  case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
  case accessibilityExtraExtraExtraLarge

  public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
}

/// How strongly colours stand apart.
public enum ColorSchemeContrast: CaseIterable, Sendable {
  case standard, increased
}

/// Whether the user wants bold text.
public enum LegibilityWeight: Sendable {
  case regular, bold
}

extension EnvironmentValues {
  private enum DynamicTypeSizeKey: EnvironmentKey {
    static let defaultValue: DynamicTypeSize = .large
  }

  /// `large`, unless the app sets it. Text does not follow it.
  public var dynamicTypeSize: DynamicTypeSize {
    get { self[DynamicTypeSizeKey.self] }
    set { self[DynamicTypeSizeKey.self] = newValue }
  }

  /// The older form of `dynamicTypeSize`.
  public var sizeCategory: ContentSizeCategory {
    get { zip(DynamicTypeSize.allCases, ContentSizeCategory.allCases).first { $0.0 == dynamicTypeSize }?.1 ?? .large }
    set {
      dynamicTypeSize =
        zip(DynamicTypeSize.allCases, ContentSizeCategory.allCases).first { $0.1 == newValue }?.0 ?? .large
    }
  }

  public var colorSchemeContrast: ColorSchemeContrast { .standard }
  public var legibilityWeight: LegibilityWeight? { .regular }
  public var isLuminanceReduced: Bool { false }
  public var accessibilityEnabled: Bool { false }
  public var accessibilityVoiceOverEnabled: Bool { false }
  public var accessibilityDifferentiateWithoutColor: Bool { false }
  public var accessibilityReduceTransparency: Bool { false }
  public var accessibilityInvertColors: Bool { false }
  public var accessibilityShowButtonShapes: Bool { false }
  public var accessibilityDimFlashingLights: Bool { false }
  public var accessibilityLargeContentViewerEnabled: Bool { false }
  public var accessibilityPlayAnimatedImages: Bool { true }
  public var accessibilityQuickActionsEnabled: Bool { false }
  public var accessibilitySwitchControlEnabled: Bool { false }
  public var accessibilityAssistiveAccessEnabled: Bool { false }
  public var isSceneCaptured: Bool { false }
}
