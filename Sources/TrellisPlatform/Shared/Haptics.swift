import Foundation
import TrellisCore

// A computer has nothing to vibrate, so all of this is accepted with no meaning. docs/compatibility/accepted.md lists it.

/// Stands in for UIKit's haptics.
@MainActor @preconcurrency
public class UIFeedbackGenerator {
  public init() {}

  public func prepare() {}
}

public final class UIImpactFeedbackGenerator: UIFeedbackGenerator {
  public enum FeedbackStyle: Hashable, Sendable {
    case light, medium, heavy, soft, rigid
  }

  public init(style: FeedbackStyle = .medium) {}

  public func impactOccurred(intensity: CGFloat = 1) {}
}

public final class UINotificationFeedbackGenerator: UIFeedbackGenerator {
  public enum FeedbackType: Hashable, Sendable {
    case success, warning, error
  }

  public func notificationOccurred(_ type: FeedbackType) {}
}

public final class UISelectionFeedbackGenerator: UIFeedbackGenerator {
  public func selectionChanged() {}
}

/// A kind of vibration.
public enum SensoryFeedback: Equatable, Sendable {
  case success, warning, error, selection, increase, decrease, start, stop, alignment, levelChange, pathComplete, impact

  public enum Weight: Equatable, Sendable {
    case light, medium, heavy
  }

  public enum Flexibility: Equatable, Sendable {
    case rigid, solid, soft
  }

  public static func impact(weight: Weight = .medium, intensity: Double = 1) -> SensoryFeedback { .impact }
  public static func impact(flexibility: Flexibility, intensity: Double = 1) -> SensoryFeedback { .impact }
}

extension View {
  /// Accepted, with no meaning here.
  nonisolated public func sensoryFeedback<Value: Equatable>(
    _ feedback: SensoryFeedback, trigger: Value, condition: (Value, Value) -> Bool = { _, _ in true }
  ) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func sensoryFeedback<Value: Equatable>(
    trigger: Value, _ feedback: (Value, Value) -> SensoryFeedback?
  ) -> some View { self }
}
