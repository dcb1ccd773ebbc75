import Foundation

/// The widgets that the user has placed, which is none.
public final class WidgetCenter: Sendable {
  public static let shared: WidgetCenter = WidgetCenter()

  // With no widget placed, Apple's has nothing to do either.
  public func reloadAllTimelines() {}
  public func reloadTimelines(ofKind kind: String) {}
  public func invalidateConfigurationRecommendations() {}

  public func currentConfigurations() async throws -> [WidgetInfo] { [] }

  @preconcurrency
  public func getCurrentConfigurations(_ completion: @escaping @Sendable (Result<[WidgetInfo], any Error>) -> Void) {
    DispatchQueue.global().async { completion(.success([])) }
  }
}

/// The controls that the user has placed, which is none.
public final class ControlCenter: Sendable {
  public static let shared: ControlCenter = ControlCenter()

  public func reloadAllControls() {}
  public func reloadControls(ofKind kind: String) {}
}

/// A widget that the user has placed.
public struct WidgetInfo: Hashable, Sendable {
  public let kind: String
  public let family: WidgetFamily
}

/// The size and shape of a widget.
public enum WidgetFamily: Int, Sendable {
  case systemSmall, systemMedium, systemLarge, systemExtraLarge
  case accessoryCorner = 8
  case accessoryCircular, accessoryRectangular, accessoryInline
}
