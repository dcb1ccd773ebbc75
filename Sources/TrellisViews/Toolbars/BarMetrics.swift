import Foundation

/// The measurements of a page's bars on one host.
struct BarMetrics: Equatable {
  /// Between items.
  let gap: CGFloat
  let margin: CGFloat
  /// The line between a bar and the content.
  let rule: CGFloat
  /// Above and below an item, together.
  let padding: CGFloat
  let topHeight: CGFloat
  let bottomHeight: CGFloat
  /// Of the search field's row under other items. Alone it is as high as they would be.
  let searchHeight: CGFloat
  let searchLift: CGFloat
  /// `nil` where a title is in the middle.
  let titleIndent: CGFloat?

  static let desktop: BarMetrics = BarMetrics(
    gap: 6, margin: 10, rule: 1, padding: 8, topHeight: 44, bottomHeight: 34, searchHeight: 34, searchLift: 4,
    titleIndent: 4)
  static let phone: BarMetrics = BarMetrics(
    gap: 16, margin: 16, rule: 0, padding: 8, topHeight: 44, bottomHeight: 49, searchHeight: 48, searchLift: 2,
    titleIndent: nil)
  static let cells: BarMetrics = BarMetrics(
    gap: 16, margin: 8, rule: 16, padding: 0, topHeight: 16, bottomHeight: 16, searchHeight: 16, searchLift: 0,
    titleIndent: 0)
}

extension ControlLook {
  var barMetrics: BarMetrics { isCells ? .cells : isPhone ? .phone : .desktop }
}
