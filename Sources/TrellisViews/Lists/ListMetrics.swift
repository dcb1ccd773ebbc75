import Foundation
import TrellisCore

/// The measurements of a list in one style on one host.
struct ListMetrics: Equatable {
  /// The figures in which a phone's lists differ from a desktop's.
  private struct Sizes {
    let rowHeight: (plain: CGFloat, grouped: CGFloat)
    /// Above and below a row's content.
    let rowInset: (plain: CGFloat, grouped: CGFloat)
    let sideInset: CGFloat
    let cardRadius: CGFloat
    let groupGap: CGFloat

    static let desktop: Sizes = Sizes(rowHeight: (28, 38), rowInset: (5, 7), sideInset: 12, cardRadius: 9, groupGap: 16)
    static let phone: Sizes = Sizes(
      rowHeight: (44, 44), rowInset: (11, 11), sideInset: 16, cardRadius: 10, groupGap: 22)
  }

  private(set) var options: ListOptions
  let isCells: Bool
  let isPhone: Bool

  init(_ options: ListOptions, look: ControlLook) {
    (self.options, isCells, isPhone) = (options, look.isCells, look.isPhone)
    self.options.kind =
      switch options.kind {
      case .automatic: isPhone ? .insetGrouped : .inset
      case .sidebar where isPhone: .insetGrouped
      case .inset where isPhone: .plain
      default: options.kind
      }
  }

  private var sizes: Sizes { isPhone ? .phone : .desktop }

  var kind: ListKind { options.kind }
  var isGrouped: Bool { kind == .grouped || kind == .insetGrouped }
  var isInset: Bool { !isCells && (kind == .inset || kind == .sidebar) }
  var hasSeparators: Bool { kind != .sidebar && spacing == 0 && !options.alternatesRows }

  /// Between the parts of a row.
  var gap: CGFloat { 8 }
  /// For each level of an outline.
  var indent: CGFloat { isCells ? 16 : 18 }
  var spacing: CGFloat { whole(options.rowSpacing ?? 0) }
  var cornerRadius: CGFloat { isInset ? 6 : kind == .insetGrouped && !isCells ? sizes.cardRadius : 0 }

  var minimumRowHeight: CGFloat {
    options.minimumRowHeight.map { whole($0, .down) }
      ?? (isCells ? Theme.cellSize.height : isGrouped ? sizes.rowHeight.grouped : sizes.rowHeight.plain)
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
    let side: CGFloat = isCells || isInset ? 8 : kind == .grouped ? 16 : sizes.sideInset
    let end: CGFloat =
      isCells ? 0 : isPhone && look.part != nil ? 7 : isGrouped ? sizes.rowInset.grouped : sizes.rowInset.plain
    return EdgeInsets(top: end, leading: side, bottom: end, trailing: side)
  }

  /// Outside a row's background.
  func margins(at place: RowPlace) -> EdgeInsets {
    let side: CGFloat = isInset ? 8 : kind == .insetGrouped && !isCells ? 16 : 0
    let end: CGFloat = isCells ? 0 : isGrouped ? 14 : isInset ? 6 : 0
    let usualGap: CGFloat = isCells ? (isGrouped ? Theme.cellSize.height : 0) : isGrouped ? sizes.groupGap : 10
    let betweenSections: CGFloat = options.sectionSpacing.points.map { whole($0) } ?? usualGap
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
