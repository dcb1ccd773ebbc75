import Foundation

/// The measurements by which a page's bars are laid out.
struct BarMetrics: Equatable, Sendable {
  /// Between items.
  var gap: CGFloat
  /// Before the first item and after the last.
  var margin: CGFloat
  /// The line between a bar and the content.
  var rule: CGFloat
  /// Above and below an item, together.
  var padding: CGFloat
  var topHeight: CGFloat
  var bottomHeight: CGFloat
  /// Of the search field's row under other items. Alone it is as high as they would be.
  var searchHeight: CGFloat
  /// How far the search field moves up towards the items above it.
  var searchLift: CGFloat
  /// Before the title, or `nil` to put it in the middle.
  var titleIndent: CGFloat?
}
