import Foundation
import TrellisCore

/// Rows of data in columns with headings. Only the rows in sight are built.
public struct Table<Value, Rows: TableRowContent, Columns: TableColumnContent>
where Value == Rows.TableRowValue, Value == Columns.TableRowValue {
  typealias Sort = Columns.TableColumnSortComparator

  private let rows: Rows
  private let columns: [AnyColumn<Value, Sort>]
  private let selection: ListSelection?
  private let sortOrder: Binding<[Sort]>?

  @Environment(\.controlLook) private var look: ControlLook
  @Environment(\.listOptions) private var options: ListOptions
  @Environment(\.colorScheme) private var scheme: ColorScheme
  @Environment(\.isTableBordered) private var isBordered: Bool

  init(_ rows: Rows, _ columns: Columns, selecting selection: ListSelection?, sorting sortOrder: Binding<[Sort]>?) {
    self.rows = rows
    self.columns = columns._columns.columns
    self.selection = selection
    self.sortOrder = sortOrder
  }
}

extension Table: View, BuiltInView {
  public var body: some View {
    var options: ListOptions = options
    options.kind = isBordered ? .plain : .inset
    let metrics: ListMetrics = ListMetrics(options, look: look.base)
    let layout: CellLayout = CellLayout(columns: columns.map(\.width), look: look.base)
    let inset: CGFloat = metrics.insets(of: RowLook()).leading + metrics.margins(at: RowPlace()).leading
    let cells: _TableCells<Value> = _TableCells(layout: layout, cells: columns.map(\.cell))
    return VStack(spacing: 0) {
      layout { ForEach(columns.indices, id: \.self) { heading(of: columns[$0]) } }
        .padding(.horizontal, inset)
        .padding(.trailing, look.metrics.tables.scrollIndicatorWidth)
        .background(metrics.backdrop(in: scheme))
      Divider()
      rows._rows(cells).environment(\.isInRow, false).filling(ListBody(selection: selection, kind: options.kind))
    }
    .transformEnvironment(\.lineLimit) { $0 = $0 ?? 1 }
    .modifier(ListBorder(isShown: isBordered, padding: look.metrics.lists.borderPadding))
  }

  @MainActor
  private func heading(of column: AnyColumn<Value, Sort>) -> ColumnHeading {
    guard let sort: ColumnSort<Sort> = column.sort, let sortOrder else { return ColumnHeading(label: column.label) }
    let order: SortOrder? = sortOrder.wrappedValue.first.flatMap { sort.matches($0) ? $0.order : nil }
    let action: Action = Action {
      let old: [Sort] = sortOrder.wrappedValue
      var first: Sort = sort.comparator
      if let current: Sort = old.first, sort.matches(current) {
        first = current
        first.order = current.order == .forward ? .reverse : .forward
      }
      // The earlier choices stay, to break ties.
      sortOrder.wrappedValue = [first] + old.filter { !sort.matches($0) }
    }
    return ColumnHeading(label: column.label, order: order, isSortable: true, sort: action)
  }
}

/// A column's title, which is a button if the table can be sorted by that column.
private struct ColumnHeading: View, BuiltInView {
  let label: Text
  /// `nil` unless the table is sorted by this column first.
  var order: SortOrder? = nil
  var isSortable: Bool = false
  var sort: Action = Action {}
  @Environment(\.controlLook) var look: ControlLook

  var body: some View {
    if isSortable {
      Control(role: .button, action: sort.perform) { phase, _ in title(isHovered: phase.isHovered) }
        .accessibilityValue(order.map { $0 == .forward ? "ascending" : "descending" } ?? "unsorted")
        .accessibilityAddTraits(.isHeader)
    } else {
      title(isHovered: false).semanticsRole(.header)
    }
  }

  private var arrow: any View {
    guard let order else { return EmptyView() }
    return look.styles.marks.sortArrow(order)
  }

  private func title(isHovered: Bool) -> some View {
    HStack(spacing: look.gap) {
      label.font(.subheadline.weight(.semibold)).lineLimit(1)
      AnyView(arrow)
    }
    .foregroundStyle(order != nil || isHovered ? .primary : .secondary)
    .frame(minWidth: 0, maxWidth: .infinity, minHeight: look.metrics.tables.headingHeight, alignment: .leading)
  }
}
