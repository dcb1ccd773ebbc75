import Foundation
import TrellisCore

/// Where a member of a page goes.
enum BarSlot: LayoutValueKey {
  case leading, title, largeTitle, centre, trailing, search, bottom, content, topBackground, bottomBackground

  static let defaultValue: BarSlot = .trailing
}

extension View {
  func barSlot(_ slot: BarSlot) -> some View { layoutValue(key: BarSlot.self, value: slot) }
}

/// Arranges a page and the items of its bars. A bar with nothing in it takes no room.
///
/// One layout for both bars lets a toolbar be built once, so that its items can share state.
struct BarLayout: Layout {
  static var layoutProperties: LayoutProperties {
    var properties: LayoutProperties = LayoutProperties()
    properties.stackOrientation = .horizontal
    return properties
  }

  let metrics: BarMetrics
  /// Whether to take the content's size, and not all that is offered.
  let hugs: Bool
  /// What the top bar leaves free, if it is a part of its window's header. It then has the search field too.
  let header: HeaderRoom?

  /// Of a search field in the header. With less room than the least, it goes under the header.
  private static let searchWidths: ClosedRange<CGFloat> = 140...240

  private var gap: CGFloat { metrics.gap }
  private var margin: CGFloat { metrics.margin }
  private var rule: CGFloat { metrics.rule }

  private struct Parts {
    var members: [BarSlot: [LayoutSubview]] = [:]
    /// The heights of the row of items, a large title's, the search field's row and the bottom row, with no rules.
    var top: CGFloat = 0
    var title: CGFloat = 0
    var search: CGFloat = 0
    var bottom: CGFloat = 0
    /// Of a search field that is in the row of items. Its scopes and suggestions then make the search row.
    var searchWidth: CGFloat? = nil

    subscript(slots: BarSlot...) -> [LayoutSubview] { slots.flatMap { members[$0] ?? [] } }
  }

  private func parts(of subviews: Subviews, width: CGFloat?) -> Parts {
    var parts: Parts = Parts(members: Dictionary(grouping: subviews) { $0[BarSlot.self] })
    func height(_ views: [LayoutSubview], least: CGFloat) -> CGFloat {
      views.map { max($0.sizeThatFits(.unspecified).height + metrics.padding, least) }.max() ?? 0
    }
    parts.top = height(parts[.leading, .title, .centre, .trailing], least: metrics.topHeight)
    parts.title = height(parts[.largeTitle], least: 0)
    // A large title stays where it is as items come and go.
    if parts.title > 0 || header != nil { parts.top = max(parts.top, metrics.topHeight) }
    parts.search = height(parts[.search], least: parts.top > 0 ? metrics.searchHeight : metrics.topHeight)
    parts.bottom = height(parts[.bottom], least: metrics.bottomHeight)
    if let search: LayoutSubview = parts[.search].first, let length: CGFloat = searchWidth(parts, in: width) {
      parts.searchWidth = length
      let height: CGFloat = search.sizeThatFits(ProposedViewSize(width: length, height: nil)).height
      parts.search = max(0, height + 2 * searchTop(parts) - parts.top).rounded(.down)
    }
    return parts
  }

  /// The field gets what the items leave, and makes room for the title only while it stays wide enough.
  private func searchWidth(_ parts: Parts, in width: CGFloat?) -> CGFloat? {
    guard let header else { return nil }
    let items: [LayoutSubview] = parts[.leading, .centre, .trailing]
    let taken: CGFloat =
      2 * margin + header.leading + header.trailing + idealWidth(of: items) + gap * CGFloat(items.count)
    let room: CGFloat = (width ?? .infinity) - taken
    let besideTitle: CGFloat = room - idealWidth(of: parts[.title]) - 2 * gap
    return [besideTitle, room].first { $0 >= Self.searchWidths.lowerBound }.map {
      min($0, Self.searchWidths.upperBound)
    }
  }

  /// The field stays in the middle of the row, whatever appears under it.
  private func searchTop(_ parts: Parts) -> CGFloat {
    let field: CGFloat = parts[.search].first?.dimensions(in: .unspecified)[VerticalAlignment.searchFieldBottom] ?? 0
    return ((parts.top - field) / 2).rounded()
  }

  private func insets(_ parts: Parts) -> (top: CGFloat, bottom: CGFloat) {
    let top: CGFloat = parts.top + parts.title + parts.search
    return (top > 0 ? top + rule : 0, parts.bottom > 0 ? parts.bottom + rule : 0)
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    // A page that is offered a size takes it, so its own size does not depend on what is in it.
    if !hugs, let width = proposal.width, let height = proposal.height, width > 0, height > 0 {
      return CGSize(width: width, height: height)
    }
    let parts: Parts = parts(of: subviews, width: proposal.width)
    let bars: CGFloat = insets(parts).top + insets(parts).bottom
    let size: CGSize = parts[.content][0].sizeThatFits(
      ProposedViewSize(width: proposal.width, height: proposal.height.map { max(0, $0 - bars) }))
    let items: CGFloat = parts[.leading, .title, .centre, .trailing].reduce(2 * margin) {
      $0 + $1.sizeThatFits(.unspecified).width + 2 * gap
    }
    return CGSize(
      width: max(size.width, hugs ? min(items, proposal.width ?? items) : proposal.width ?? items),
      height: max(size.height + bars, hugs ? 0 : proposal.height ?? 0))
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let parts: Parts = parts(of: subviews, width: bounds.width)
    let (top, bottom): (CGFloat, CGFloat) = insets(parts)
    func strip(y: CGFloat, height: CGFloat, margin: CGFloat = 0) -> CGRect {
      CGRect(
        x: bounds.minX + margin, y: bounds.minY + y, width: max(0, bounds.width - 2 * margin), height: max(0, height))
    }
    parts[.content][0].place(in: strip(y: top, height: bounds.height - top - bottom))
    for view in parts[.topBackground] { view.place(in: strip(y: 0, height: top)) }
    parts[.bottomBackground][0].place(in: strip(y: bounds.height - bottom, height: bottom))
    let searchLift: CGFloat = parts.top > 0 ? metrics.searchLift : 0
    for view in parts[.search] where parts.searchWidth == nil {
      view.place(in: strip(y: parts.top + parts.title - searchLift, height: parts.search, margin: margin))
    }
    for view in parts[.largeTitle] { view.place(in: strip(y: parts.top, height: parts.title, margin: margin)) }
    var row: CGRect = strip(y: 0, height: parts.top, margin: margin)
    let middle: CGFloat = row.midX
    row.origin.x += header?.leading ?? 0
    row.size.width = max(0, row.width - (header?.leading ?? 0) - (header?.trailing ?? 0))
    if let width: CGFloat = parts.searchWidth {
      parts[.search][0].place(
        at: CGPoint(x: row.maxX - width, y: row.minY + searchTop(parts)),
        proposal: ProposedViewSize(width: width, height: nil))
      row.size.width -= width + gap
    }
    placeTopRow(parts, in: row, around: middle)
    placeBottomRow(parts[.bottom], in: strip(y: bounds.height - parts.bottom, height: parts.bottom, margin: margin))
  }

  /// The title gives way first, and altogether to an item in the centre.
  private func placeTopRow(_ parts: Parts, in row: CGRect, around middle: CGFloat) {
    let items: [LayoutSubview] = parts[.leading, .centre, .trailing]
    let scale: CGFloat = min(1, max(0, row.width - gap * CGFloat(items.count - 1)) / max(1, idealWidth(of: items)))
    func span(_ slot: BarSlot) -> CGFloat { idealWidth(of: parts[slot]) * scale + gap * CGFloat(parts[slot].count) }
    let (start, end): (CGFloat, CGFloat) = (row.minX + span(.leading), row.maxX - span(.trailing) + gap)
    let centre: CGFloat = max(start, min(middle - (span(.centre) - gap) / 2, end - span(.centre)))
    for (slot, x): (BarSlot, CGFloat) in [(.leading, row.minX), (.centre, centre), (.trailing, end)] {
      place(parts[slot], from: x, in: row) { $0.sizeThatFits(.unspecified).width * scale }
    }
    let first: CGFloat = start + (metrics.titleIndent ?? 0)
    var width: CGFloat = parts[.centre].isEmpty ? min(idealWidth(of: parts[.title]), max(0, end - gap - first)) : 0
    // A stump of a title beside the search field would say nothing.
    if parts.searchWidth != nil, width < min(idealWidth(of: parts[.title]), 64) { width = 0 }
    let centred: CGFloat = max(first, min(middle - width / 2, end - gap - width))
    place(parts[.title], from: metrics.titleIndent == nil ? centred : first, in: row) { _ in width }
  }

  /// Spacers share what is left over. With none, the items are centred.
  private func placeBottomRow(_ items: [LayoutSubview], in row: CGRect) {
    let spacers: [LayoutSubview] = items.filter {
      $0.sizeThatFits(ProposedViewSize(width: .infinity, height: nil)).width == .infinity
    }
    let room: CGFloat = max(0, row.width - gap * CGFloat(items.count - 1))
    let spare: CGFloat = max(0, room - idealWidth(of: items))
    let scale: CGFloat = min(1, room / max(1, idealWidth(of: items)))
    place(items, from: row.minX + (spacers.isEmpty ? spare / 2 : 0), in: row) {
      $0.sizeThatFits(.unspecified).width * scale + (spacers.contains($0) ? spare / CGFloat(spacers.count) : 0)
    }
  }

  private func idealWidth(of views: [LayoutSubview]) -> CGFloat {
    views.reduce(0) { $0 + $1.sizeThatFits(.unspecified).width }
  }

  private func place(_ views: [LayoutSubview], from start: CGFloat, in row: CGRect, width: (LayoutSubview) -> CGFloat) {
    var x: CGFloat = start
    for view in views {
      let height: CGFloat = row.height - metrics.padding
      view.place(in: CGRect(x: x, y: row.midY - height / 2, width: width(view), height: height))
      x += width(view) + gap
    }
  }
}

extension LayoutSubview {
  /// Offers the view a rectangle, and centres it there.
  func place(in frame: CGRect) {
    place(at: CGPoint(x: frame.midX, y: frame.midY), anchor: .center, proposal: ProposedViewSize(frame.size))
  }
}

extension VerticalAlignment {
  /// Where a search field ends, and its scopes and suggestions begin.
  static let searchFieldBottom: VerticalAlignment = VerticalAlignment(SearchFieldBottom.self)

  private enum SearchFieldBottom: AlignmentID {
    static func defaultValue(in dimensions: ViewDimensions) -> CGFloat { dimensions.height }
  }
}
