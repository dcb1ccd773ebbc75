import Foundation
import TrellisCore

/// The row of a table's headings. A drag between two resizes the first, and a drag on one moves it.
struct TableHeadings {
  /// What the pointer took hold of.
  fileprivate enum Grip {
    /// With the widths of the columns up to the one that is resized, as they were at the press.
    case divider([CGFloat])
    case heading(Int)
  }

  let headings: [ColumnHeading]
  let layout: CellLayout
  /// The room before the first column, and after the last.
  let inset: CGFloat
  let arranger: ColumnArranger
  @State fileprivate var grip: Grip? = nil
  /// The column whose place a dragged one would take.
  @State fileprivate var target: Int? = nil
  @Environment(\.layoutDirection) fileprivate var direction: LayoutDirection

  init(headings: [ColumnHeading], layout: CellLayout, inset: CGFloat, arranger: ColumnArranger) {
    self.headings = headings
    self.layout = layout
    self.inset = inset
    self.arranger = arranger
  }
}

extension TableHeadings: View, BuiltInView {
  var body: some View {
    layout {
      ForEach(Array(layout.columns.enumerated()), id: \.element.key) { place, _ in
        headings[place]
          .background(.tint.opacity(place == target ? 0.2 : 0))
          .overlay(alignment: .trailing) { if place < headings.count - 1 { divider } }
      }
    }
    .padding(.horizontal, inset)
    .contentShape(.rect)
    .highPriorityGesture(drag)
    .background {
      if !arranger.hideable.isEmpty { Color.clear.contextMenu { ColumnMenu(arranger: arranger) } }
    }
  }

  @ViewBuilder private var divider: some View {
    if let height: CGFloat = layout.look.metrics.tables.dividerHeight {
      Rectangle().fill(.separator).frame(width: 1, height: height).allowsHitTesting(false)
        .frame(width: layout.gap).pointerStyle(.columnResize).offset(x: layout.gap)
    }
  }

  private var drag: some Gesture {
    DragGesture(minimumDistance: 3)
      .onChanged(follow)
      .onEnded { drag in
        follow(drag)
        if case .heading(let place) = grip, let target {
          arranger.move(layout.columns[place], to: layout.columns[target])
        }
      }
      .onUnderWay(isEscapable: true) { isUnderWay in
        guard !isUnderWay else { return }
        grip = nil
        target = nil
      }
  }

  private func follow(_ drag: DragGesture.Value) {
    func along(_ point: CGPoint) -> CGFloat {
      (direction == .leftToRight ? point.x : drag.startFrame.width - point.x) - inset
    }
    let widths: [CGFloat] = layout.widths(in: drag.startFrame.width - 2 * inset)
    // Each is in the middle of the gap after a column.
    let edges: [CGFloat] = widths.reduce(into: []) { $0.append(($0.last ?? -layout.gap / 2) + $1 + layout.gap) }
    func column(at x: CGFloat) -> Int? { edges.firstIndex { x < $0 } ?? edges.indices.last }
    let start: CGFloat = along(drag.startLocation)
    if grip == nil {
      let divider: Int? = edges.firstIndex { abs($0 - start) <= layout.gap / 2 }
      grip = divider.map { .divider(Array(widths[...$0])) } ?? column(at: start).map(Grip.heading)
    }
    switch grip {
    case .divider(var held) where held.count <= widths.count:
      held[held.count - 1] += along(drag.location) - start
      arranger.resize(Array(zip(layout.columns, held)))
    case .heading(let place) where place < widths.count:
      let over: Int? = column(at: along(drag.location))
      target = over.flatMap { $0 != place && layout.columns[place].canMove && layout.columns[$0].canMove ? $0 : nil }
    default:
      // The columns have changed under the pointer.
      target = nil
    }
  }
}

/// Shows and hides columns.
private struct ColumnMenu: View, BuiltInView {
  let arranger: ColumnArranger

  var body: some View {
    let shown: [String] = arranger.shown.map(\.key)
    ForEach(arranger.hideable, id: \.key) { column in
      let isShown: Bool = shown.contains(column.key)
      Toggle(isOn: Binding(get: { isShown }, set: { arranger.show(column, $0) })) { column.label }
        // With no column there would be no heading to bring one back from.
        .disabled(isShown && shown.count == 1)
    }
  }
}

/// A column's title, which is a button if the table can be sorted by that column.
struct ColumnHeading {
  let label: Text
  let alignment: TableColumnAlignment
  /// `nil` unless the table is sorted by this column first.
  var order: SortOrder? = nil
  var isSortable: Bool = false
  var sort: Action = Action {}
  @Environment(\.controlLook) var look: ControlLook
}

extension ColumnHeading: View, BuiltInView {
  var body: some View {
    if isSortable {
      Control(role: .button, action: sort.perform) { phase, _ in title(isHovered: phase.isHovered) }
        .accessibilityValue(order.map { $0 == .forward ? "ascending" : "descending" } ?? "unsorted")
        .accessibilityAddTraits(.isHeader)
    } else {
      title(isHovered: false).semanticsRole(.header)
    }
  }

  @MainActor private var arrow: any View {
    guard let order else { return EmptyView() }
    return look.styles.marks.sortArrow(order)
  }

  @MainActor
  private func title(isHovered: Bool) -> some View {
    HStack(spacing: look.gap) {
      label.font(.subheadline.weight(.semibold)).lineLimit(1)
      AnyView(arrow)
    }
    .foregroundStyle(order != nil || isHovered ? .primary : .secondary)
    .frame(minWidth: 0, maxWidth: .infinity, minHeight: look.metrics.tables.headingHeight, alignment: alignment.place)
  }
}
