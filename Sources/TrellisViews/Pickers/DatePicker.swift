import Foundation
import TrellisCore

/// The parts of a date that a picker shows.
public struct DatePickerComponents: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  public static let hourAndMinute: DatePickerComponents = DatePickerComponents(rawValue: 1)
  public static let date: DatePickerComponents = DatePickerComponents(rawValue: 2)
}

/// A control for a date and a time, in the environment's locale, calendar and time zone.
public struct DatePicker<Label: View> {
  public typealias Components = DatePickerComponents

  @ControlBinding private var selection: Date
  private let range: ClosedRange<Date>
  private let components: Components
  private let label: Label

  @Styles private var styles: Styles<DatePickerStyleConfiguration>

  private init(_ selection: Binding<Date>, _ range: ClosedRange<Date>, _ components: Components, _ label: Label) {
    _selection = ControlBinding(selection)
    (self.range, self.components, self.label) = (range, components, label)
  }

  /// Creates a picker for any date.
  public init(
    selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    self.init(selection, Date.distantPast...Date.distantFuture, displayedComponents, label())
  }

  /// Creates a picker for a date in a range.
  public init(
    selection: Binding<Date>, in range: ClosedRange<Date>, displayedComponents: Components = [.hourAndMinute, .date],
    @ViewBuilder label: () -> Label
  ) {
    self.init(selection, range, displayedComponents, label())
  }

  /// Creates a picker for a date from some date on.
  public init(
    selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    self.init(selection, range.lowerBound...max(range.lowerBound, .distantFuture), displayedComponents, label())
  }

  /// Creates a picker for a date up to some date.
  public init(
    selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date], @ViewBuilder label: () -> Label
  ) {
    self.init(selection, min(range.upperBound, .distantPast)...range.upperBound, displayedComponents, label())
  }
}

extension DatePicker where Label == Text {
  /// Creates a picker for any date, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, displayedComponents: displayedComponents) { Text(titleKey) }
  }

  /// Creates a picker for any date, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<Date>, displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, displayedComponents: displayedComponents) { Text(title) }
  }

  /// Creates a picker for a date in a range, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: ClosedRange<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(titleKey) }
  }

  /// Creates a picker for a date in a range, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: ClosedRange<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
  }

  /// Creates a picker for a date from some date on, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(titleKey) }
  }

  /// Creates a picker for a date from some date on, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: PartialRangeFrom<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
  }

  /// Creates a picker for a date up to some date, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(titleKey) }
  }

  /// Creates a picker for a date up to some date, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, selection: Binding<Date>, in range: PartialRangeThrough<Date>,
    displayedComponents: Components = [.hourAndMinute, .date]
  ) {
    self.init(selection: selection, in: range, displayedComponents: displayedComponents) { Text(title) }
  }
}

extension DatePicker: View, BuiltInView {
  public var body: some View {
    styles.view(for: configuration) {
      DatePickerFace(
        selection: ControlBinding($selection), range: range, components: components, label: label, showsCalendar: false)
    }
  }

  @MainActor private var configuration: DatePickerStyleConfiguration {
    DatePickerStyleConfiguration(
      label: _StyledPart(label), selection: $selection,
      minimumDate: range.lowerBound > .distantPast ? range.lowerBound : nil,
      maximumDate: range.upperBound < .distantFuture ? range.upperBound : nil, displayedComponents: components)
  }
}

/// A date picker in one of the built-in styles.
struct DatePickerFace<Label: View> {
  @ControlBinding var selection: Date
  let range: ClosedRange<Date>
  let components: DatePickerComponents
  let label: Label
  let showsCalendar: Bool
  @State var isOpen: Bool = false
  @Environment(\.formatContext) var context: FormatContext
  @Environment(\.controlLook) var look: ControlLook
}

extension DatePickerFace: View, BuiltInView {
  var body: some View {
    let date: EditedDate = EditedDate(
      binding: $selection, range: range, calendar: context.calendar, locale: context.dateLocale)
    if showsCalendar, components.contains(.date) {
      VStack(alignment: .leading, spacing: look.metrics.pickers.dateSpacing) {
        ControlLabel(label: label, isOptional: true)
        MonthView(date: date)
        if components.contains(.hourAndMinute) { TimeField(date: date) }
      }
    } else {
      Captioned(label: label) {
        HStack(spacing: look.gap) {
          if components.contains(.date) { dayButton(date) }
          if components.contains(.hourAndMinute) { TimeField(date: date) }
        }
      }
    }
  }

  @MainActor
  private func dayButton(_ date: EditedDate) -> some View {
    Control(role: .picker, action: { isOpen = true }) { phase, _ in
      Well(isHovered: phase.isHovered) { Text(date.value.formatted(date.style.year().month().day())).fixedSize() }
    }
    .fixedPopover(isPresented: $isOpen) {
      MonthView(date: date, takesFocus: true, didChoose: { isOpen = false }).padding(
        look.metrics.calendar.popoverPadding)
    }
  }
}

/// A picker's date, and the arithmetic that keeps it in range.
struct EditedDate {
  let binding: Binding<Date>
  let range: ClosedRange<Date>
  let calendar: Calendar
  let locale: Locale

  /// A date out of range, or not a number, is shown as the nearest that is in range.
  var value: Date {
    get { clamped(binding.wrappedValue) }
    nonmutating set { binding.wrappedValue = clamped(newValue) }
  }

  var style: Date.FormatStyle {
    Date.FormatStyle(locale: locale, calendar: calendar, timeZone: calendar.timeZone)
  }

  /// A calendar whose symbols are in the locale's language, even if the weeks are another's.
  var names: Calendar {
    var names: Calendar = calendar
    names.locale = locale
    return names
  }

  func add(_ count: Int, _ unit: Calendar.Component) {
    value = calendar.date(byAdding: unit, value: count, to: value) ?? value
  }

  /// Keeps the time of day.
  func move(toDayOf day: Date) {
    // Noon exists on every day, which midnight does not.
    func noon(_ date: Date) -> Date { calendar.startOfDay(for: date) + 12 * 3600 }
    add(Int((noon(day).timeIntervalSince(noon(value)) / 86400).rounded()), .day)
  }

  func allows(dayOf day: Date) -> Bool {
    calendar.dateInterval(of: .day, for: day).map { $0.end > range.lowerBound && $0.start <= range.upperBound } ?? false
  }

  private func clamped(_ date: Date) -> Date {
    date.timeIntervalSince1970.isNaN ? range.lowerBound : min(max(date, range.lowerBound), range.upperBound)
  }
}
