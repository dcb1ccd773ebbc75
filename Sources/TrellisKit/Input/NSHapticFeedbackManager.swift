/// Asks a trackpad for a tap. There is none that can give one.
@MainActor @preconcurrency
public final class NSHapticFeedbackManager {
  public enum FeedbackPattern: Sendable {
    case generic, alignment, levelChange
  }

  public enum PerformanceTime: Sendable {
    case `default`, now, drawCompleted
  }

  public static let defaultPerformer: NSHapticFeedbackManager = NSHapticFeedbackManager()

  /// Accepted, as on a Mac that has no such trackpad.
  public func perform(_ pattern: FeedbackPattern, performanceTime: PerformanceTime) {}
}
