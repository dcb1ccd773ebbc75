import Foundation
import TrellisCore

/// A look for date pickers.
public protocol DatePickerStyle {
  var _showsCalendar: Bool { get }
}

extension View {
  /// Sets the look of the date pickers in this view.
  nonisolated public func datePickerStyle(_ style: some DatePickerStyle) -> some View {
    environment(\.showsCalendars, style._showsCalendar)
  }
}

extension EnvironmentValues {
  private enum ShowsCalendarsKey: EnvironmentKey {
    static let defaultValue: Bool = false
  }

  var showsCalendars: Bool {
    get { self[ShowsCalendarsKey.self] }
    set { self[ShowsCalendarsKey.self] = newValue }
  }
}

/// The same as `compact`.
public struct DefaultDatePickerStyle: DatePickerStyle {
  public init() {}
  public var _showsCalendar: Bool { false }
}

extension DatePickerStyle where Self == DefaultDatePickerStyle {
  public static var automatic: Self { Self() }
}

/// Shows a button that opens a calendar, and a field for the time.
public struct CompactDatePickerStyle: DatePickerStyle {
  public init() {}
  public var _showsCalendar: Bool { false }
}

extension DatePickerStyle where Self == CompactDatePickerStyle {
  public static var compact: Self { Self() }
}

/// Shows a calendar.
public struct GraphicalDatePickerStyle: DatePickerStyle {
  public init() {}
  public var _showsCalendar: Bool { true }
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
  public static var graphical: Self { Self() }
}

/// Stands for a phone's wheels, with a calendar.
public struct WheelDatePickerStyle: DatePickerStyle {
  public init() {}
  public var _showsCalendar: Bool { true }
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
  public static var wheel: Self { Self() }
}
