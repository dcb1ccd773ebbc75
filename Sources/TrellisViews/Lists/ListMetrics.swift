import Foundation
import TrellisCore

/// The measurements of one list, from its options and the look.
struct ListMetrics: Equatable {
  private(set) var options: ListOptions
  private let look: Look

  init(_ options: ListOptions, look: Look) {
    self.options = options
    self.options.kind = look.styles.listSubstitutes[options.kind] ?? options.kind
    self.look = look
  }

  private var rows: LookMetrics.Lists.Rows {
    switch kind {
    case .automatic, .plain, .bordered: look.metrics.lists.plain
    case .inset, .sidebar: look.metrics.lists.inset
    case .grouped: look.metrics.lists.grouped
    case .insetGrouped: look.metrics.lists.insetGrouped
    }
  }

  var drawing: any ListDrawing { look.styles.lists }
  var kind: ListKind { options.kind }
  var isGrouped: Bool { kind == .grouped || kind == .insetGrouped }
  var isInset: Bool { kind == .inset || kind == .sidebar }
  var hasSeparators: Bool { kind != .sidebar && spacing == 0 && !options.alternatesRows }

  /// Between the parts of a row.
  var gap: CGFloat { 8 }
  var rowAlignment: VerticalAlignment { look.metrics.lists.rowAlignment }
  var outlineIndent: CGFloat { look.metrics.lists.outlineIndent }
  var outlineArrowEdge: HorizontalEdge { look.metrics.lists.outlineArrowEdge }
  var outlineArrowHeight: CGFloat? { look.metrics.lists.outlineArrowHeight }
  var spacing: CGFloat { whole(options.rowSpacing ?? 0) }
  var cornerRadius: CGFloat { rows.cornerRadius }
  var minimumHeaderHeight: CGFloat { whole(options.minimumHeaderHeight ?? 0, .down) }

  var minimumRowHeight: CGFloat {
    let extra: CGFloat =
      kind != .sidebar || options.sidebarRowSize == .medium ? 0 : options.sidebarRowSize == .large ? 4 : -4
    return whole(options.minimumRowHeight ?? rows.minimumHeight + extra, .down)
  }

  /// Around a row's content, inside its background.
  func insets(of row: RowLook) -> EdgeInsets {
    let padding: CGSize = rows.padding
    let end: CGFloat = row.part == nil ? padding.height : look.metrics.lists.captionPadding ?? padding.height
    let usual: EdgeInsets = EdgeInsets(top: end, leading: padding.width, bottom: end, trailing: padding.width)
    guard row.insets != nil || !row.edgeInsets.isEmpty else { return usual }
    let (all, some): (EdgeInsets, [Edge: CGFloat]) = (row.insets ?? usual, row.edgeInsets)
    let own: EdgeInsets = EdgeInsets(
      top: some[.top] ?? all.top, leading: some[.leading] ?? all.leading, bottom: some[.bottom] ?? all.bottom,
      trailing: some[.trailing] ?? all.trailing)
    guard let cell: CGSize = look.metrics.controls.grid else { return own }
    func columns(_ length: CGFloat) -> CGFloat { (length / cell.width).rounded() * cell.width }
    return EdgeInsets(
      top: whole(own.top, .down), leading: columns(own.leading), bottom: whole(own.bottom, .down),
      trailing: columns(own.trailing))
  }

  /// Outside a row's background.
  func margins(at place: RowPlace) -> EdgeInsets {
    let margin: CGSize = rows.margin
    let betweenSections: CGFloat = options.sectionSpacing.points.map { whole($0) } ?? rows.sectionSpacing
    return EdgeInsets(
      top: place.isTop ? margin.height : place.startsSection ? betweenSections : place.isFirst ? 0 : spacing,
      leading: margin.width, bottom: place.isBottom ? margin.height : 0, trailing: margin.width)
  }

  /// What lies behind the whole list.
  func backdrop(in scheme: ColorScheme) -> AnyShapeStyle {
    guard options.showsBackground else { return AnyShapeStyle(.clear) }
    let isTinted: Bool = kind == .sidebar || isGrouped && scheme == .light
    return isTinted ? look.metrics.lists.secondaryBackground : look.metrics.lists.background
  }

  /// On a grid, a height becomes a number of rows.
  private func whole(_ height: CGFloat, _ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) -> CGFloat {
    let height: CGFloat = height.isFinite ? max(0, height) : 0
    return look.metrics.controls.grid.map { (height / $0.height).rounded(rule) * $0.height } ?? height
  }
}
