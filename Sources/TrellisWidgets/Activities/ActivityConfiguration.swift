import SwiftUI

// No activity starts, so none of these views is ever asked for.

/// The views of a live activity.
public struct ActivityConfiguration<Attributes: ActivityAttributes>: WidgetConfiguration {
  public init(
    for attributesType: Attributes.Type = Attributes.self,
    @ViewBuilder content: @escaping (ActivityViewContext<Attributes>) -> some View,
    dynamicIsland: @escaping (ActivityViewContext<Attributes>) -> DynamicIsland
  ) {}
}

/// What the views of a live activity show.
public struct ActivityViewContext<Attributes: ActivityAttributes> {
  public let activityID: String
  public let attributes: Attributes
  public let state: Attributes.ContentState
  public let isStale: Bool
}

/// The views of a live activity around a phone's camera.
public struct DynamicIsland {
  public init(
    @DynamicIslandExpandedContentBuilder expanded: () -> [DynamicIslandExpandedRegion],
    @ViewBuilder compactLeading: () -> some View, @ViewBuilder compactTrailing: () -> some View,
    @ViewBuilder minimal: () -> some View
  ) {}

  public func widgetURL(_ url: URL?) -> DynamicIsland { self }
  public func keylineTint(_ color: Color?) -> DynamicIsland { self }
}

/// One part of the expanded island.
public struct DynamicIslandExpandedRegion {
  /// Where a part is.
  public enum Position: Sendable {
    case leading, trailing, center, bottom
  }

  public init(_ position: Position, priority: Double = 0, @ViewBuilder content: () -> some View) {}
}

/// Collects the parts of the expanded island.
@resultBuilder
public enum DynamicIslandExpandedContentBuilder {
  public static func buildBlock(_ regions: DynamicIslandExpandedRegion...) -> [DynamicIslandExpandedRegion] { regions }
}
