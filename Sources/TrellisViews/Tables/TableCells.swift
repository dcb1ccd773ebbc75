import Foundation
import TrellisCore

/// Makes the view for a row of a table.
public struct _TableCells<Value> {
  let layout: CellLayout
  let cells: [(Value) -> AnyView]
  /// `nil` outside an outline.
  var outline: OutlinePlace? = nil

  /// The same for a row of an outline, which is `depth` levels further in than these.
  func inOutline(depth: Int, expansion: Binding<Bool>?) -> _TableCells {
    var inner: _TableCells = self
    inner.outline = OutlinePlace(depth: (outline?.depth ?? 0) + depth, expansion: expansion)
    return inner
  }

  @MainActor
  func row(for value: Value) -> some View { CellMaker(table: self, value: value) }
}

/// Where a row is in an outline.
struct OutlinePlace {
  let depth: Int
  /// `nil` for a leaf.
  let expansion: Binding<Bool>?
}

/// Runs the columns' closures for one row. If they all give what they gave before, that is the end of the update.
private struct CellMaker<Value>: View, BuiltInView {
  let table: _TableCells<Value>
  let value: Value

  var body: some View {
    var cells: [AnyView] = table.cells.map { $0(value) }
    if let place: OutlinePlace = table.outline, let first: AnyView = cells.first {
      cells[0] = AnyView(OutlineCell(place: place, cell: first))
    }
    return CellRow(layout: table.layout, cells: cells)
  }
}

private struct CellRow: View, BuiltInView {
  private struct Cell {
    let key: String
    let place: Alignment
    let view: AnyView
  }

  let layout: CellLayout
  let cells: [AnyView]

  var body: some View {
    layout {
      ForEach(zip(layout.columns, cells).map { Cell(key: $0.key, place: $0.alignment.place, view: $1) }, id: \.key) {
        cell in
        HStack { cell.view }.frame(minWidth: 0, maxWidth: .infinity, alignment: cell.place)
      }
    }
  }
}

/// The first cell of a row of an outline. It has the indent and the arrow, so that the other columns stay in line.
private struct OutlineCell: View, BuiltInView {
  let place: OutlinePlace
  let cell: AnyView
  @Environment(\.look) var look: Look

  var body: some View {
    let indent: CGFloat = look.metrics.lists.outlineIndent
    HStack(spacing: 0) {
      ZStack(alignment: .leading) {
        if let expansion: Binding<Bool> = place.expansion {
          Chevron(isDown: expansion.wrappedValue).frame(width: indent, alignment: .leading).contentShape(.rect)
            .onTapGesture { expansion.wrappedValue.toggle() }
        }
      }
      .frame(width: indent * CGFloat(place.depth + 1), alignment: .trailing)
      HStack { cell }
    }
  }
}

extension View {
  /// Tells a table's list about a row of an outline, for its keys and its semantics.
  @MainActor
  func tableOutlineTraits(_ place: OutlinePlace?) -> some View {
    rowTraits { [isExpanded = place?.expansion?.wrappedValue] traits in
      traits.look.depth = place?.depth ?? 0
      traits.look.isExpanded = isExpanded
      traits.look.drawsOwnOutline = true
      traits.expansion = place?.expansion
    }
  }
}
