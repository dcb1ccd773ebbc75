import TrellisCore
import TrellisViews

// Settings that Apple's systems have and Trellis does not read. An app sees each as it is by default there.

/// Whether the user wants bold text.
public enum LegibilityWeight: Sendable {
  case regular, bold
}

extension EnvironmentValues {
  public var legibilityWeight: LegibilityWeight? { .regular }
  public var isLuminanceReduced: Bool { false }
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
