import TrellisCore

/// A look for tables. Only the built-in ones exist.
public protocol TableStyle {
  var _isBordered: Bool { get }
}

extension View {
  /// Sets the look of the tables in this view.
  nonisolated public func tableStyle<Style: TableStyle>(_ style: Style) -> some View {
    environment(\.isTableBordered, style._isBordered)
  }
}

extension EnvironmentValues {
  private enum BorderedKey: EnvironmentKey {
    static let defaultValue: Bool = false
  }

  var isTableBordered: Bool {
    get { self[BorderedKey.self] }
    set { self[BorderedKey.self] = newValue }
  }
}

/// The style of a table that is given none, which is `inset`.
public struct AutomaticTableStyle: TableStyle {
  public init() {}
  public var _isBordered: Bool { false }
}

extension TableStyle where Self == AutomaticTableStyle {
  public static var automatic: Self { Self() }
}

/// Rows with a margin around them.
public struct InsetTableStyle: TableStyle {
  public init() {}
  public var _isBordered: Bool { false }
}

extension TableStyle where Self == InsetTableStyle {
  public static var inset: Self { Self() }
}

/// Rows from edge to edge, in a box.
public struct BorderedTableStyle: TableStyle {
  public init() {}
  public var _isBordered: Bool { true }
}

extension TableStyle where Self == BorderedTableStyle {
  public static var bordered: Self { Self() }
}
