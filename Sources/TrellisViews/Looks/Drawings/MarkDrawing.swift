import Foundation
import TrellisCore

/// Draws ticks and small arrows.
@MainActor
protocol MarkDrawing: Sendable {
  /// A mark in the foreground style, or for `nil` the room that one takes.
  func mark(_ kind: Mark.Kind?, direction: LayoutDirection, in look: ControlLook) -> any View
  /// The arrow before the label of a disclosure group.
  func disclosureArrow(_ heading: ArrowHeading, isHovered: Bool) -> any View
  /// The arrow of a row that opens, or that is a link.
  func rowArrow(_ heading: ArrowHeading, isLink: Bool) -> any View
  /// The arrow in the heading of the column by which a table is sorted.
  func sortArrow(_ order: SortOrder) -> any View
}

/// Where the arrow of something that opens and closes points.
enum ArrowHeading {
  case down, left, right

  /// Down, or else the way that text runs.
  init(isDown: Bool, direction: LayoutDirection) {
    self = isDown ? .down : direction == .rightToLeft ? .left : .right
  }
}
