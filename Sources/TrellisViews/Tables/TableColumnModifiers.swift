import Foundation
import TrellisCore

/// Where the content of a column goes within its width.
public struct TableColumnAlignment: Hashable, Sendable {
  private let fraction: CGFloat

  /// The same as `leading`.
  public static let automatic: TableColumnAlignment = .leading
  public static let leading: TableColumnAlignment = TableColumnAlignment(fraction: 0)
  public static let center: TableColumnAlignment = TableColumnAlignment(fraction: 0.5)
  public static let trailing: TableColumnAlignment = TableColumnAlignment(fraction: 1)
  /// The same as `trailing`.
  public static let numeric: TableColumnAlignment = .trailing

  /// The same as `trailing`.
  public static func numeric(_ numberingSystem: Locale.NumberingSystem) -> TableColumnAlignment { .numeric }

  var place: Alignment { self == .leading ? .leading : self == .center ? .center : .trailing }
}

// A lone column keeps its type, from which the table's builder tells whether it sorts.
extension TableColumn {
  /// Sets where the heading and the cells go within the width of the column.
  public func alignment(_ alignment: TableColumnAlignment) -> TableColumn {
    changing { $0.alignment = alignment }
  }

  /// Names the column, so that a table's customization can keep what the user does to it.
  public func customizationID(_ id: String) -> TableColumn {
    changing { $0.customizationID = id }
  }

  /// Says whether the column is shown until the user chooses otherwise.
  public func defaultVisibility(_ visibility: Visibility) -> TableColumn {
    changing { $0.isShownByDefault = visibility != .hidden }
  }

  /// Stops the user from changing the column in some ways.
  public func disabledCustomizationBehavior(_ behavior: TableColumnCustomizationBehavior) -> TableColumn {
    changing { $0.disabled = behavior }
  }
}

extension TableColumnContent {
  /// Sets where the heading and the cells go within the width of each column.
  public func alignment(_ alignment: TableColumnAlignment) -> _TableColumns<TableRowValue, TableColumnSortComparator> {
    _columns.changing { $0.alignment = alignment }
  }

  /// Names each column, so that a table's customization can keep what the user does to it.
  public func customizationID(_ id: String) -> _TableColumns<TableRowValue, TableColumnSortComparator> {
    _columns.changing { $0.customizationID = id }
  }

  /// Says whether each column is shown until the user chooses otherwise.
  public func defaultVisibility(_ visibility: Visibility) -> _TableColumns<TableRowValue, TableColumnSortComparator> {
    _columns.changing { $0.isShownByDefault = visibility != .hidden }
  }

  /// Stops the user from changing each column in some ways.
  public func disabledCustomizationBehavior(_ behavior: TableColumnCustomizationBehavior) -> _TableColumns<
    TableRowValue, TableColumnSortComparator
  > {
    _columns.changing { $0.disabled = behavior }
  }
}
