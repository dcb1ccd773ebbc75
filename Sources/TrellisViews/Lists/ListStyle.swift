import TrellisCore

/// A look for lists. As in SwiftUI, only the built-in ones exist.
public protocol ListStyle {
  var _kind: _ListKind { get }
  /// `nil` leaves it to `alternatingRowBackgrounds`.
  var _alternatesRows: Bool? { get }
}

extension ListStyle {
  public var _alternatesRows: Bool? { nil }
}

/// The built-in looks of a list.
public enum _ListKind: Hashable, Sendable {
  case automatic, plain, inset, grouped, insetGrouped, sidebar, bordered
}

typealias ListKind = _ListKind

extension View {
  /// Sets the look of the lists in this view.
  nonisolated public func listStyle<Style: ListStyle>(_ style: Style) -> some View {
    modifier(ListStyling(kind: style._kind, alternatesRows: style._alternatesRows))
  }
}

private struct ListStyling: Equatable {
  let kind: ListKind
  let alternatesRows: Bool?
}

extension ListStyling: EnvironmentModifier {
  func apply(to values: inout EnvironmentValues) {
    values.listOptions.kind = kind
    values.listOptions.alternatesRows = alternatesRows ?? values.listOptions.alternatesRows
  }
}

/// The style of a list that is given none, which is `inset`, or on a phone `insetGrouped`.
public struct DefaultListStyle: ListStyle {
  public init() {}
  public var _kind: _ListKind { .automatic }
}

extension ListStyle where Self == DefaultListStyle {
  public static var automatic: Self { Self() }
}

/// Rows from edge to edge, with lines between them.
public struct PlainListStyle: ListStyle {
  public init() {}
  public var _kind: _ListKind { .plain }
}

extension ListStyle where Self == PlainListStyle {
  public static var plain: Self { Self() }
}

/// Rows with a margin around them, and lines between them.
public struct InsetListStyle: ListStyle {
  public private(set) var _alternatesRows: Bool? = nil

  public init() {}

  /// Creates the style, with or without a shade on every second row.
  public init(alternatesRowBackgrounds: Bool) {
    _alternatesRows = alternatesRowBackgrounds
  }

  public var _kind: _ListKind { .inset }
}

extension ListStyle where Self == InsetListStyle {
  public static var inset: Self { Self() }

  public static func inset(alternatesRowBackgrounds: Bool) -> Self {
    Self(alternatesRowBackgrounds: alternatesRowBackgrounds)
  }
}

/// Each section is a band from edge to edge.
public struct GroupedListStyle: ListStyle {
  public init() {}
  public var _kind: _ListKind { .grouped }
}

extension ListStyle where Self == GroupedListStyle {
  public static var grouped: Self { Self() }
}

/// Each section is a card.
public struct InsetGroupedListStyle: ListStyle {
  public init() {}
  public var _kind: _ListKind { .insetGrouped }
}

extension ListStyle where Self == InsetGroupedListStyle {
  public static var insetGrouped: Self { Self() }
}

/// Rows with no lines between them, on a tinted background.
public struct SidebarListStyle: ListStyle {
  public init() {}
  public var _kind: _ListKind { .sidebar }
}

extension ListStyle where Self == SidebarListStyle {
  public static var sidebar: Self { Self() }
}

/// Plain rows in a box.
public struct BorderedListStyle: ListStyle {
  public private(set) var _alternatesRows: Bool? = nil

  public init() {}

  /// Creates the style, with or without a shade on every second row.
  public init(alternatesRowBackgrounds: Bool) {
    _alternatesRows = alternatesRowBackgrounds
  }

  public var _kind: _ListKind { .bordered }
}

extension ListStyle where Self == BorderedListStyle {
  public static var bordered: Self { Self() }

  public static func bordered(alternatesRowBackgrounds: Bool) -> Self {
    Self(alternatesRowBackgrounds: alternatesRowBackgrounds)
  }
}
