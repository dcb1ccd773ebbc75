import TrellisCore

/// Two parts of a table's rows, either of which may be absent.
public struct _TableRowPair<First: TableRowContent, Second: TableRowContent>: _PrimitiveTableRows
where First.TableRowValue == Second.TableRowValue {
  public typealias TableRowValue = First.TableRowValue

  fileprivate let first: First?
  fileprivate let second: Second?

  @ViewBuilder
  public func _rows(_ cells: _TableCells<First.TableRowValue>) -> some View {
    first?._rows(cells)
    second?._rows(cells)
  }
}

/// Gathers the rows of a table from the statements of a closure.
@resultBuilder
public struct TableRowBuilder<Value: Identifiable> {
  public static func buildExpression<Rows: TableRowContent<Value>>(_ rows: Rows) -> Rows { rows }
  /// Without it, an empty branch in any `ForEach` is an error, even one of views.
  public static func buildBlock() -> EmptyTableRowContent<Value> { EmptyTableRowContent() }
  public static func buildPartialBlock<Rows: TableRowContent<Value>>(first: Rows) -> Rows { first }

  public static func buildPartialBlock<First: TableRowContent<Value>, Second: TableRowContent<Value>>(
    accumulated: First, next: Second
  ) -> _TableRowPair<First, Second> {
    _TableRowPair(first: accumulated, second: next)
  }

  public static func buildLimitedAvailability<Rows: TableRowContent<Value>>(_ rows: Rows) -> Rows { rows }

  public static func buildIf<Rows: TableRowContent<Value>>(_ rows: Rows?) -> _TableRowPair<Rows, Rows> {
    _TableRowPair(first: rows, second: nil)
  }

  public static func buildEither<First: TableRowContent<Value>, Second: TableRowContent<Value>>(first: First)
    -> _TableRowPair<First, Second>
  {
    _TableRowPair(first: first, second: nil)
  }

  public static func buildEither<First: TableRowContent<Value>, Second: TableRowContent<Value>>(second: Second)
    -> _TableRowPair<First, Second>
  {
    _TableRowPair(first: nil, second: second)
  }
}
