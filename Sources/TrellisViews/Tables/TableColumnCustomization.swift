import Foundation
import TrellisCore

/// The order, the widths and the visibility that the user has given to a table's columns.
///
/// It holds only the columns that have a `customizationID`. Keep it in `AppStorage` or `SceneStorage`.
public struct TableColumnCustomization<RowValue: Identifiable>: Equatable, Sendable {
  var choices: ColumnChoices = ColumnChoices()

  /// Creates a customization that changes nothing.
  public init() {}

  /// Whether the column with an id is shown. `automatic` leaves it to the column's `defaultVisibility`.
  public subscript(visibility id: String) -> Visibility {
    get { choices.isShown[id].map { $0 ? .visible : .hidden } ?? .automatic }
    set { choices.isShown[id] = newValue == .automatic ? nil : newValue == .visible }
  }

  /// Puts the columns back in the order in which they are declared.
  public mutating func resetOrder() {
    choices.order = []
  }
}

extension TableColumnCustomization: Codable {
  public init(from decoder: any Decoder) throws {
    choices = try ColumnChoices(from: decoder)
  }

  public func encode(to encoder: any Encoder) throws { try choices.encode(to: encoder) }
}

/// What the user has chosen for some columns, by their ids. Apps store this, so its keys must not change.
struct ColumnChoices: Equatable, Codable, Sendable {
  var order: [String] = []
  var isShown: [String: Bool] = [:]
  var widths: [String: CGFloat] = [:]
}

/// Ways in which the user can change a column.
public struct TableColumnCustomizationBehavior: OptionSet, Sendable {
  public static let reorder: TableColumnCustomizationBehavior = TableColumnCustomizationBehavior(rawValue: 1)
  public static let resize: TableColumnCustomizationBehavior = TableColumnCustomizationBehavior(rawValue: 2)
  public static let visibility: TableColumnCustomizationBehavior = TableColumnCustomizationBehavior(rawValue: 4)
  public static let all: TableColumnCustomizationBehavior = [.reorder, .resize, .visibility]

  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}

extension AppStorage {
  /// Creates a setting for the columns of a table.
  public init<RowValue>(
    wrappedValue: Value = TableColumnCustomization<RowValue>(), _ key: String, store: UserDefaults? = nil
  )
  where Value == TableColumnCustomization<RowValue> {
    self.init(coded: key, default: wrappedValue, store: store)
  }
}

extension SceneStorage {
  /// Creates a value of the scene for the columns of a table.
  public init<RowValue>(wrappedValue: Value = TableColumnCustomization<RowValue>(), _ key: String)
  where Value == TableColumnCustomization<RowValue> {
    self.init(coded: key, default: wrappedValue)
  }
}
