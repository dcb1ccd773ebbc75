import Foundation
import TrellisCore

/// The measurements of a list in one style on one host.
struct ListMetrics: Equatable {
  let options: ListOptions
  let isCells: Bool

  init(_ options: ListOptions, isCells: Bool) {
    self.options = options
    self.isCells = isCells
  }

  var kind: ListKind { options.kind }
  var isGrouped: Bool { kind == .grouped || kind == .insetGrouped }
  var isInset: Bool { !isCells && (kind == .inset || kind == .sidebar) }
  var hasSeparators: Bool { kind != .sidebar && spacing == 0 }

  /// Between the parts of a row.
  var gap: CGFloat { 8 }
  /// For each level of an outline.
  var indent: CGFloat { isCells ? 16 : 18 }
  var spacing: CGFloat { whole(options.rowSpacing ?? 0) }
  var cornerRadius: CGFloat { isInset ? 6 : kind == .insetGrouped && !isCells ? 9 : 0 }

  var minimumRowHeight: CGFloat {
    options.minimumRowHeight.map { whole($0, .down) } ?? (isCells ? Theme.cellSize.height : isGrouped ? 38 : 28)
  }

  /// Around a row's content, inside its background.
  func insets(of look: RowLook) -> EdgeInsets {
    if let own: EdgeInsets = look.insets {
      guard isCells else { return own }
      func columns(_ length: CGFloat) -> CGFloat { (length / Theme.cellSize.width).rounded() * Theme.cellSize.width }
      return EdgeInsets(
        top: whole(own.top, .down), leading: columns(own.leading), bottom: whole(own.bottom, .down),
        trailing: columns(own.trailing))
    }
    let side: CGFloat = isCells || isInset ? 8 : kind == .grouped ? 16 : 12
    let end: CGFloat = isCells ? 0 : isGrouped ? 7 : 5
    return EdgeInsets(top: end, leading: side, bottom: end, trailing: side)
  }

  /// Outside a row's background.
  func margins(at place: RowPlace) -> EdgeInsets {
    let side: CGFloat = isInset ? 8 : kind == .insetGrouped && !isCells ? 16 : 0
    let end: CGFloat = isCells ? 0 : isGrouped ? 14 : isInset ? 6 : 0
    let betweenSections: CGFloat = isCells ? (isGrouped ? Theme.cellSize.height : 0) : isGrouped ? 16 : 10
    return EdgeInsets(
      top: place.isTop ? end : place.startsSection ? betweenSections : place.isFirst ? 0 : spacing, leading: side,
      bottom: place.isBottom ? end : 0, trailing: side)
  }

  /// What lies behind the whole list. A terminal keeps its own background.
  func backdrop(in scheme: ColorScheme) -> AnyShapeStyle {
    guard options.showsBackground, !isCells else { return AnyShapeStyle(.clear) }
    let isTinted: Bool = kind == .sidebar || isGrouped && scheme == .light
    return isTinted ? AnyShapeStyle(.background.secondary) : AnyShapeStyle(.windowBackground)
  }

  /// In a terminal, a height becomes a number of rows.
  private func whole(_ height: CGFloat, _ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) -> CGFloat {
    let height: CGFloat = height.isFinite ? max(0, height) : 0
    return isCells ? (height / Theme.cellSize.height).rounded(rule) * Theme.cellSize.height : height
  }
}
