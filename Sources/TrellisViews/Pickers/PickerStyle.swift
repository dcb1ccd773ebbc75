import TrellisCore

/// One of the built-in looks of a picker.
public enum _PickerKind: Sendable {
  case automatic, menu, segmented, inline, radioGroup, wheel, navigationLink
}

/// A look for pickers.
public protocol PickerStyle {
  var _kind: _PickerKind { get }
}

extension View {
  /// Sets the look of the pickers in this view.
  nonisolated public func pickerStyle(_ style: some PickerStyle) -> some View {
    environment(\.pickerKind, style._kind)
  }
}

extension EnvironmentValues {
  private enum PickerKindKey: EnvironmentKey {
    static let defaultValue: _PickerKind = .automatic
  }

  var pickerKind: _PickerKind {
    get { self[PickerKindKey.self] }
    set { self[PickerKindKey.self] = newValue }
  }
}

/// Shows a button that opens a menu, or inside a menu the options themselves.
public struct DefaultPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .automatic }
}

extension PickerStyle where Self == DefaultPickerStyle {
  public static var automatic: Self { Self() }
}

/// Shows a button that opens a menu, or inside a menu a submenu.
public struct MenuPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .menu }
}

extension PickerStyle where Self == MenuPickerStyle {
  public static var menu: Self { Self() }
}

/// Shows the options side by side.
public struct SegmentedPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .segmented }
}

extension PickerStyle where Self == SegmentedPickerStyle {
  public static var segmented: Self { Self() }
}

/// Shows the options side by side.
public struct PalettePickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .segmented }
}

extension PickerStyle where Self == PalettePickerStyle {
  public static var palette: Self { Self() }
}

/// Shows the options as rows of the list or the menu around them, or else as radio buttons.
public struct InlinePickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .inline }
}

extension PickerStyle where Self == InlinePickerStyle {
  public static var inline: Self { Self() }
}

/// Shows a column of radio buttons.
public struct RadioGroupPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .radioGroup }
}

extension PickerStyle where Self == RadioGroupPickerStyle {
  public static var radioGroup: Self { Self() }
}

/// On a phone, shows the options around the chosen one in a column. Elsewhere it is a menu.
public struct WheelPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .wheel }
}

extension PickerStyle where Self == WheelPickerStyle {
  public static var wheel: Self { Self() }
}

/// On a phone, pushes a page of the options. Elsewhere it is a menu.
public struct NavigationLinkPickerStyle: PickerStyle {
  public init() {}
  public var _kind: _PickerKind { .navigationLink }
}

extension PickerStyle where Self == NavigationLinkPickerStyle {
  public static var navigationLink: Self { Self() }
}

/// The older name of `menu`.
public struct PopUpButtonPickerStyle: PickerStyle {
  public init() {}

  public var _kind: _PickerKind { .menu }
}

extension View {
  /// Puts the buttons of the radio groups in this view side by side.
  nonisolated public func horizontalRadioGroupLayout() -> some View { environment(\.hasRadioRows, true) }
}

extension EnvironmentValues {
  private enum HasRadioRowsKey: EnvironmentKey {
    static var defaultValue: Bool { false }
  }

  var hasRadioRows: Bool {
    get { self[HasRadioRowsKey.self] }
    set { self[HasRadioRowsKey.self] = newValue }
  }
}
