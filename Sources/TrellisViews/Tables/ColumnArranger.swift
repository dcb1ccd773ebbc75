import Foundation
import TrellisCore

/// All about a column but its cells and its sorting.
struct ColumnTraits: Equatable {
  let label: Text
  var width: CellWidth = CellWidth(minimum: nil, ideal: nil, maximum: nil)
  var alignment: TableColumnAlignment = .automatic
  var customizationID: String? = nil
  var isShownByDefault: Bool = true
  var disabled: TableColumnCustomizationBehavior = []
  /// Tells it from the other columns while the app runs. Until the table gives it one, it may be empty.
  var key: String = ""
}

/// A column as the user has arranged it.
struct ShownColumn: Equatable {
  /// Its place among those that the app declares.
  let index: Int
  let key: String
  let width: CellWidth
  let alignment: TableColumnAlignment
  let canMove: Bool
}

/// Applies the user's choices to a table's columns, and records new ones.
struct ColumnArranger {
  private let columns: [ColumnTraits]
  /// For the columns that have a customization id.
  private let stored: Binding<ColumnChoices>?
  /// For the widths of the others.
  private let own: Binding<ColumnChoices>

  init(_ columns: [ColumnTraits], stored: Binding<ColumnChoices>?, own: Binding<ColumnChoices>) {
    self.columns = columns.enumerated().map { index, column in
      var named: ColumnTraits = column
      named.key = column.customizationID ?? (column.key.isEmpty ? "#\(index)" : column.key)
      return named
    }
    self.stored = stored
    self.own = own
  }

  var shown: [ShownColumn] {
    order.filter { isShown(columns[$0]) }.map { index in
      let column: ColumnTraits = columns[index]
      let chosen: CGFloat? =
        column.disabled.contains(.resize) ? nil : choices(for: column).wrappedValue.widths[column.key]
      return ShownColumn(
        index: index, key: column.key, width: chosen.map(column.width.fixed) ?? column.width,
        alignment: column.alignment,
        canMove: allows(.reorder, of: column))
    }
  }

  var hideable: [ColumnTraits] { order.map { columns[$0] }.filter { allows(.visibility, of: $0) } }

  func show(_ column: ColumnTraits, _ isShown: Bool) { stored?.wrappedValue.isShown[column.key] = isShown }

  /// Resizes the last of some columns. Those before it keep the widths that they have, so its edge follows the pointer.
  func resize(_ widths: [(column: ShownColumn, width: CGFloat)]) {
    guard let last: Int = widths.last?.column.index, !columns[last].disabled.contains(.resize) else { return }
    for (shown, width) in widths {
      let column: ColumnTraits = columns[shown.index]
      let allowed: CGFloat = column.width.fixed(width).ideal
      let choices: Binding<ColumnChoices> = choices(for: column)
      if choices.wrappedValue.widths[column.key] != allowed { choices.wrappedValue.widths[column.key] = allowed }
    }
  }

  /// Puts a column where another is.
  func move(_ column: ShownColumn, to other: ShownColumn) {
    var keys: [String] = order.map { columns[$0] }.filter { allows(.reorder, of: $0) }.map(\.key)
    guard let from: Int = keys.firstIndex(of: column.key), let to: Int = keys.firstIndex(of: other.key) else { return }
    keys.insert(keys.remove(at: from), at: to)
    stored?.wrappedValue.order = keys
  }

  private var order: [Int] {
    let movable: [String?] = columns.map { allows(.reorder, of: $0) ? $0.key : nil }
    return movable.indices(rearrangedTo: stored?.wrappedValue.order ?? [])
  }

  private func isShown(_ column: ColumnTraits) -> Bool {
    column.customizationID.flatMap { stored?.wrappedValue.isShown[$0] } ?? column.isShownByDefault
  }

  private func allows(_ behavior: TableColumnCustomizationBehavior, of column: ColumnTraits) -> Bool {
    stored != nil && column.customizationID != nil && !column.disabled.contains(behavior)
  }

  private func choices(for column: ColumnTraits) -> Binding<ColumnChoices> {
    column.customizationID == nil ? own : stored ?? own
  }
}

extension [String?] {
  /// The indices, with those of the ids that are in `order` changing places to follow it. The others stay put.
  func indices(rearrangedTo order: [String]) -> [Int] {
    let ranks: [String: Int] = Dictionary(zip(order, 0...), uniquingKeysWith: Swift.min)
    let ranked: [(index: Int, rank: Int)] = indices.compactMap { index in
      self[index].flatMap { ranks[$0] }.map { (index, $0) }
    }
    var result: [Int] = [Int](indices)
    for (place, item) in zip(ranked, ranked.sorted { $0.rank < $1.rank }) { result[place.index] = item.index }
    return result
  }
}
