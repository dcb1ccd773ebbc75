import Foundation
import TrellisCore

/// A look for date pickers. Like a view, it may have dynamic properties.
@MainActor @preconcurrency
public protocol DatePickerStyle: DynamicProperty {
  associatedtype Body: View
  typealias Configuration = DatePickerStyleConfiguration

  /// Returns the view for a configuration.
  @ViewBuilder func makeBody(configuration: Configuration) -> Body
}

/// What a style of date pickers is given.
public struct DatePickerStyleConfiguration {
  public typealias Label = _StyledPart

  public let label: Label
  @Binding public var selection: Date
  public var minimumDate: Date?
  public var maximumDate: Date?
  public var displayedComponents: DatePickerComponents

  @MainActor
  fileprivate func face(showsCalendar: Bool) -> some View {
    let first: Date = minimumDate ?? min(.distantPast, maximumDate ?? .distantPast)
    return DatePickerFace(
      selection: ControlBinding($selection), range: first...max(first, maximumDate ?? .distantFuture),
      components: displayedComponents,
      label: label, showsCalendar: showsCalendar)
  }
}

extension View {
  /// Sets the look of the date pickers in this view.
  nonisolated public func datePickerStyle<Style: DatePickerStyle>(_ style: Style) -> some View {
    modifier(StyleSetter(styling: DatePickerStyling(style: style)))
  }
}

private struct DatePickerStyling<Style: DatePickerStyle> {
  let style: Style
}

extension DatePickerStyling: Styling {
  func view(for configuration: Style.Configuration) -> some View { style.makeBody(configuration: configuration) }
}

/// The same as `compact`.
public struct DefaultDatePickerStyle: DatePickerStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.face(showsCalendar: false) }
}

extension DatePickerStyle where Self == DefaultDatePickerStyle {
  public static var automatic: Self { Self() }
}

/// A button that opens a calendar, and a field for the time.
public struct CompactDatePickerStyle: DatePickerStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.face(showsCalendar: false) }
}

extension DatePickerStyle where Self == CompactDatePickerStyle {
  public static var compact: Self { Self() }
}

/// The same as `compact`.
public struct FieldDatePickerStyle: DatePickerStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.face(showsCalendar: false) }
}

extension DatePickerStyle where Self == FieldDatePickerStyle {
  public static var field: Self { Self() }
}

/// The same as `compact`.
public struct StepperFieldDatePickerStyle: DatePickerStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.face(showsCalendar: false) }
}

extension DatePickerStyle where Self == StepperFieldDatePickerStyle {
  public static var stepperField: Self { Self() }
}

/// A calendar.
public struct GraphicalDatePickerStyle: DatePickerStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.face(showsCalendar: true) }
}

extension DatePickerStyle where Self == GraphicalDatePickerStyle {
  public static var graphical: Self { Self() }
}

/// A calendar, since there are no wheels for dates.
public struct WheelDatePickerStyle: DatePickerStyle {
  nonisolated public init() {}

  public func makeBody(configuration: Configuration) -> some View { configuration.face(showsCalendar: true) }
}

extension DatePickerStyle where Self == WheelDatePickerStyle {
  public static var wheel: Self { Self() }
}
