import Foundation

/// What lies at each edge of a view, which decides the default gap to its neighbour in a stack.
package struct Spacing: Equatable, Sendable {
  /// Where several views share an edge, the greatest counts.
  package enum Kind: Comparable {
    /// Wants no gap, as a spacer does.
    case space
    case text
    case standard
  }

  package var top: Kind
  var leading: Kind
  package var bottom: Kind
  var trailing: Kind

  package init(_ kind: Kind) {
    (top, leading, bottom, trailing) = (kind, kind, kind, kind)
  }

  package static let standard: Spacing = Spacing(.standard)

  package func union(_ other: Spacing, edges: Edge.Set = .all) -> Spacing {
    var union: Spacing = self
    if edges.contains(.top) { union.top = max(top, other.top) }
    if edges.contains(.leading) { union.leading = max(leading, other.leading) }
    if edges.contains(.bottom) { union.bottom = max(bottom, other.bottom) }
    if edges.contains(.trailing) { union.trailing = max(trailing, other.trailing) }
    return union
  }

  /// The spacing once any text no longer reaches the top or the bottom. Only those edges treat text specially.
  func withoutText(at edges: Edge.Set) -> Spacing {
    var spacing: Spacing = self
    if top == .text, edges.contains(.top) { spacing.top = .standard }
    if bottom == .text, edges.contains(.bottom) { spacing.bottom = .standard }
    return spacing
  }

  package func distance(to next: Spacing, along axis: Axis, theme: Theme) -> CGFloat {
    switch axis == .horizontal ? (trailing, next.leading) : (bottom, next.top) {
    case (.space, _), (_, .space): 0
    case (.text, .text) where axis == .vertical: 0
    case (.text, _) where axis == .vertical: theme.spacingBesideText.below
    case (_, .text) where axis == .vertical: theme.spacingBesideText.above
    default: theme.spacing[axis]
    }
  }
}
