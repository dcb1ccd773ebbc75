import Foundation
import Observation
import TrellisCore

/// Rows of data in columns with headings. Only the rows in sight are built.
public struct Table<Value, Rows: TableRowContent, Columns: TableColumnContent>
where Value == Rows.TableRowValue, Value == Columns.TableRowValue {
  typealias Sort = Columns.TableColumnSortComparator

  private let rows: Rows
  private let columns: [AnyColumn<Value, Sort>]
  private let selection: ListSelection?
  private let sortOrder: Binding<[Sort]>?
  private let customization: Binding<ColumnChoices>?
  /// The widths of the columns that the app does not store.
  @State private var ownChoices: ColumnChoices = ColumnChoices()
  @State private var overflows: Bool = false
  @State private var scroll: SidewaysScroll = SidewaysScroll()
  @Environment(\.controlLook) private var look: ControlLook
  @Environment(\.listOptions) private var options: ListOptions
  @Environment(\.colorScheme) private var scheme: ColorScheme
  @Environment(\.tableOptions) private var table: TableOptions

  init(
    _ rows: Rows, _ columns: Columns, selecting selection: ListSelection?, sorting sortOrder: Binding<[Sort]>?,
    customizing customization: Binding<TableColumnCustomization<Value>>?
  ) {
    self.rows = rows
    self.columns = columns._columns.columns
    self.selection = selection
    self.sortOrder = sortOrder
    self.customization = customization?.choices
  }
}

extension Table: View, BuiltInView {
  public var body: some View {
    var options: ListOptions = options
    options.kind = table.isBordered ? .plain : .inset
    options.alternatesRows = table.alternatesRows ?? options.alternatesRows
    let metrics: ListMetrics = ListMetrics(options, look: look.base)
    let arranger: ColumnArranger = ColumnArranger(columns.map(\.traits), stored: customization, own: $ownChoices)
    let shown: [ShownColumn] = arranger.shown
    let layout: CellLayout = CellLayout(columns: shown, look: look.base)
    let inset: CGFloat = metrics.insets(of: RowLook()).leading + metrics.margins(at: RowPlace()).leading
    let indicator: CGFloat = look.metrics.tables.scrollIndicatorWidth
    let leastWidth: CGFloat = layout.leastWidth + 2 * inset
    let cells: _TableCells<Value> = _TableCells(layout: layout, cells: shown.map { columns[$0.index].cell })
    let list: ListBody = ListBody(selection: selection, kind: options.kind, contentWidth: overflows ? leastWidth : nil)
    return VStack(spacing: 0) {
      if table.showsHeadings {
        TableHeadings(
          headings: shown.map { heading(of: columns[$0.index]) }, layout: layout, inset: inset, arranger: arranger
        )
        .modifier(FollowingScroll(scroll: scroll, width: overflows ? leastWidth : nil))
        .padding(.trailing, indicator)
        .background(metrics.backdrop(in: scheme))
        Divider()
      }
      rows._rows(cells).environment(\.isInRow, false).filling(list)
        .defaultScrollAnchor(.topLeading, for: .alignment)
        .environment(\.listOptions.alternatesRows, options.alternatesRows)
        .onScrollGeometryChange(for: CGFloat.self, of: \.contentOffset.x) { [scroll] in scroll.offset = $1 }
    }
    .semanticsStates(.isTable)
    .onGeometryChange(for: Bool.self) {
      $0.size.width < leastWidth + indicator
    } action: {
      overflows = $0
    }
    .transformEnvironment(\.lineLimit) { $0 = $0 ?? 1 }
    .modifier(ListBorder(isShown: table.isBordered, padding: look.metrics.lists.borderPadding))
  }

  @MainActor
  private func heading(of column: AnyColumn<Value, Sort>) -> ColumnHeading {
    var heading: ColumnHeading = ColumnHeading(label: column.traits.label, alignment: column.traits.alignment)
    guard let sort: ColumnSort<Sort> = column.sort, let sortOrder else { return heading }
    heading.order = sortOrder.wrappedValue.first.flatMap { sort.matches($0) ? $0.order : nil }
    heading.isSortable = true
    heading.sort = Action {
      let old: [Sort] = sortOrder.wrappedValue
      var first: Sort = sort.comparator
      if let current: Sort = old.first, sort.matches(current) {
        first = current
        first.order = current.order == .forward ? .reverse : .forward
      }
      // The earlier choices stay, to break ties.
      sortOrder.wrappedValue = [first] + old.filter { !sort.matches($0) }
    }
    return heading
  }
}

/// How far a table's rows are scrolled sideways. It is an object so that scrolling runs only the body that reads it.
@Observable
private final class SidewaysScroll {
  var offset: CGFloat = 0
}

/// Keeps the headings above their columns.
private struct FollowingScroll: ViewModifier, BuiltInView {
  let scroll: SidewaysScroll
  /// `nil` if all the columns fit.
  let width: CGFloat?

  func body(content: Content) -> some View {
    content.frame(width: width).offset(x: width == nil ? 0 : -scroll.offset)
      .frame(minWidth: 0, maxWidth: .infinity, alignment: .leading).clipped()
  }
}
