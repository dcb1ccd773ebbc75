import Foundation

/// The part of a scroll view that a margin is for.
public struct ContentMarginPlacement: Sendable {
  fileprivate let isForContent: Bool
  fileprivate let isForIndicators: Bool

  /// The content and the indicators.
  public static let automatic: ContentMarginPlacement = Self(isForContent: true, isForIndicators: true)
  /// The content alone.
  public static let scrollContent: ContentMarginPlacement = Self(isForContent: true, isForIndicators: false)
  /// The indicators alone.
  public static let scrollIndicators: ContentMarginPlacement = Self(isForContent: false, isForIndicators: true)
}

extension View {
  /// Insets the content of the scroll views in this view, which still shows in the margins as it scrolls.
  nonisolated public func contentMargins(
    _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    modifier(ContentMargins(edges: edges, insets: insets, placement: placement))
  }

  /// Insets the content of the scroll views in this view at some edges. With `nil` they have the default, which is none.
  nonisolated public func contentMargins(
    _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    contentMargins(edges, EdgeInsets(length ?? 0, on: edges), for: placement)
  }

  /// Insets the content of the scroll views in this view at every edge.
  nonisolated public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic)
    -> some View
  {
    contentMargins(.all, length, for: placement)
  }
}

private struct ContentMargins {
  let edges: Edge.Set
  let insets: EdgeInsets
  let placement: ContentMarginPlacement
}

extension ContentMargins: ScrollSetupModifier {
  func apply(to setup: inout ScrollSetup) {
    for edge in Edge.allCases where edges.contains(Edge.Set(edge)) {
      let length: CGFloat = insets[edge].isFinite ? insets[edge] : 0
      if placement.isForContent { setup.margins[edge] = length }
      if placement.isForIndicators { setup.indicatorMargins[edge] = length }
    }
  }
}
