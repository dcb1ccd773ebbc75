import TrellisCore

/// A look for tables. Only the built-in ones exist.
public protocol TableStyle {
  var _options: _TableLook { get }
}

/// What a style says about a table.
public struct _TableLook: Equatable, Sendable {
  let isBordered: Bool
  /// `nil` leaves it to `alternatingRowBackgrounds`.
  let alternatesRows: Bool?
}

/// What a table takes from its environment.
struct TableOptions: Equatable {
  var style: _TableLook = AutomaticTableStyle()._options
  var showsHeadings: Bool = true

  var isBordered: Bool { style.isBordered }
  var alternatesRows: Bool? { style.alternatesRows }
}

extension View {
  /// Sets the look of the tables in this view.
  nonisolated public func tableStyle<Style: TableStyle>(_ style: Style) -> some View {
    environment(\.tableOptions.style, style._options)
  }

  /// Shows or hides the headings of the tables in this view.
  nonisolated public func tableColumnHeaders(_ visibility: Visibility) -> some View {
    environment(\.tableOptions.showsHeadings, visibility != .hidden)
  }
}

extension EnvironmentValues {
  private enum TableOptionsKey: EnvironmentKey {
    static var defaultValue: TableOptions { TableOptions() }
  }

  var tableOptions: TableOptions {
    get { self[TableOptionsKey.self] }
    set { self[TableOptionsKey.self] = newValue }
  }
}

/// The style of a table that is given none, which is `inset`.
public struct AutomaticTableStyle: TableStyle {
  public let _options: _TableLook

  public init() {
    _options = _TableLook(isBordered: false, alternatesRows: nil)
  }
}

extension TableStyle where Self == AutomaticTableStyle {
  public static var automatic: Self { Self() }
}

/// Rows with a margin around them.
public struct InsetTableStyle: TableStyle {
  public let _options: _TableLook

  public init() {
    _options = _TableLook(isBordered: false, alternatesRows: nil)
  }

  /// Creates the style, with or without a shade on every second row.
  public init(alternatesRowBackgrounds: Bool) {
    _options = _TableLook(isBordered: false, alternatesRows: alternatesRowBackgrounds)
  }
}

extension TableStyle where Self == InsetTableStyle {
  public static var inset: Self { Self() }

  public static func inset(alternatesRowBackgrounds: Bool) -> Self {
    Self(alternatesRowBackgrounds: alternatesRowBackgrounds)
  }
}

/// Rows from edge to edge, in a box.
public struct BorderedTableStyle: TableStyle {
  public let _options: _TableLook

  public init() {
    _options = _TableLook(isBordered: true, alternatesRows: nil)
  }

  /// Creates the style, with or without a shade on every second row.
  public init(alternatesRowBackgrounds: Bool) {
    _options = _TableLook(isBordered: true, alternatesRows: alternatesRowBackgrounds)
  }
}

extension TableStyle where Self == BorderedTableStyle {
  public static var bordered: Self { Self() }

  public static func bordered(alternatesRowBackgrounds: Bool) -> Self {
    Self(alternatesRowBackgrounds: alternatesRowBackgrounds)
  }
}
