import Foundation

/// A rule for where a scroll view comes to rest.
public protocol ScrollTargetBehavior {
  /// What is known of the scroll that is ending.
  typealias TargetContext = ScrollTargetBehaviorContext

  /// Changes where a scroll would end.
  func updateTarget(_ target: inout ScrollTarget, context: TargetContext)
}

/// The part of its content that a scroll view is to show.
public struct ScrollTarget: Hashable, Sendable {
  /// In the content's coordinates.
  public var rect: CGRect
  /// The point of `rect` that should meet the same point of the scroll view, by default the top-leading corner.
  public var anchor: UnitPoint? = nil
}

/// The circumstances in which a scroll is ending, and the scroll view's environment.
@dynamicMemberLookup
public struct ScrollTargetBehaviorContext {
  /// What showed when the scroll began.
  public let originalTarget: ScrollTarget
  /// How fast the offset is growing, in points a millisecond.
  public let velocity: CGVector

  let metrics: ScrollMetrics
  /// How much of the content can be seen, margins and all.
  let visibleSize: CGSize
  let rows: TargetRows?
  let environment: EnvironmentValues

  /// The size of the content.
  public var contentSize: CGSize { metrics.content.frame.size }
  /// The size of the scroll view, less its margins.
  public var containerSize: CGSize { metrics.viewport }
  /// The axes along which it scrolls.
  public var axes: Axis.Set { metrics.axes }

  /// A value of the scroll view's environment.
  public subscript<Value>(dynamicMember keyPath: KeyPath<EnvironmentValues, Value>) -> Value {
    environment[keyPath: keyPath]
  }
}

extension View {
  /// Sets where the scroll views in this view come to rest.
  nonisolated public func scrollTargetBehavior(_ behavior: some ScrollTargetBehavior) -> some View {
    modifier(BehaviorModifier(behavior: behavior))
  }
}

private struct BehaviorModifier<Behavior: ScrollTargetBehavior> {
  let behavior: Behavior
}

extension BehaviorModifier: ScrollSetupModifier {
  func apply(to setup: inout ScrollSetup) {
    setup.behavior = behavior
  }
}
