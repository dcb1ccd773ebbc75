import Foundation
import TrellisCore

/// A calendar in which any number of days can be chosen.
public struct MultiDatePicker<Label: View> {
  @Binding private var selection: Set<DateComponents>
  private let bounds: Range<Date>
  private let label: Label
  /// The day that the keys are on, once the user has moved.
  @State private var cursor: Date? = nil
  @Environment(\.formatContext) private var context: FormatContext
  @Environment(\.controlLook) private var look: ControlLook

  private init(_ selection: Binding<Set<DateComponents>>, _ bounds: Range<Date>, _ label: Label) {
    _selection = selection
    self.bounds = bounds
    self.label = label
  }

  /// Creates a picker with any view as its label.
  public init(selection: Binding<Set<DateComponents>>, @ViewBuilder label: () -> Label) {
    self.init(selection, Date.distantPast..<Date.distantFuture, label())
  }

  /// Creates a picker with any view as its label.
  public init(selection: Binding<Set<DateComponents>>, in bounds: Range<Date>, @ViewBuilder label: () -> Label) {
    self.init(selection, bounds, label())
  }

  /// Creates a picker with any view as its label.
  public init(
    selection: Binding<Set<DateComponents>>, in bounds: PartialRangeFrom<Date>, @ViewBuilder label: () -> Label
  ) {
    self.init(selection, bounds.lowerBound..<max(bounds.lowerBound, .distantFuture), label())
  }

  /// Creates a picker with any view as its label.
  public init(
    selection: Binding<Set<DateComponents>>, in bounds: PartialRangeUpTo<Date>, @ViewBuilder label: () -> Label
  ) {
    self.init(selection, min(bounds.upperBound, .distantPast)..<bounds.upperBound, label())
  }
}

extension MultiDatePicker where Label == Text {
  /// Creates a picker, with a localized title.
  public init(_ titleKey: LocalizedStringKey, selection: Binding<Set<DateComponents>>) {
    self.init(selection: selection) { Text(titleKey) }
  }

  /// Creates a picker, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<Set<DateComponents>>) {
    self.init(selection: selection) { Text(title) }
  }

  /// Creates a picker, with a localized title.
  public init(_ titleKey: LocalizedStringKey, selection: Binding<Set<DateComponents>>, in bounds: Range<Date>) {
    self.init(selection: selection, in: bounds) { Text(titleKey) }
  }

  /// Creates a picker, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<Set<DateComponents>>, in bounds: Range<Date>) {
    self.init(selection: selection, in: bounds) { Text(title) }
  }

  /// Creates a picker, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Set<DateComponents>>, in bounds: PartialRangeFrom<Date>
  ) {
    self.init(selection: selection, in: bounds) { Text(titleKey) }
  }

  /// Creates a picker, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<Set<DateComponents>>, in bounds: PartialRangeFrom<Date>)
  {
    self.init(selection: selection, in: bounds) { Text(title) }
  }

  /// Creates a picker, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, selection: Binding<Set<DateComponents>>, in bounds: PartialRangeUpTo<Date>
  ) {
    self.init(selection: selection, in: bounds) { Text(titleKey) }
  }

  /// Creates a picker, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, selection: Binding<Set<DateComponents>>, in bounds: PartialRangeUpTo<Date>)
  {
    self.init(selection: selection, in: bounds) { Text(title) }
  }
}

extension MultiDatePicker: View, BuiltInView {
  public var body: some View {
    let calendar: Calendar = context.calendar
    let chosen: [Date] = selection.compactMap(calendar.date(from:))
    let start: Date = chosen.min() ?? calendar.startOfDay(for: Date())
    let date: EditedDate = EditedDate(
      binding: Binding(get: { cursor ?? start }, set: { cursor = $0 }),
      range: bounds.lowerBound...max(bounds.lowerBound, bounds.upperBound - 1),
      calendar: calendar, locale: context.dateLocale)
    VStack(alignment: .leading, spacing: look.metrics.pickers.dateSpacing) {
      ControlLabel(label: label, isOptional: true)
      MonthView(
        date: date, isMarked: { day in chosen.contains { calendar.isDate($0, inSameDayAs: day) } },
        didChoose: { toggle(date.value, in: calendar) })
    }
  }

  private func toggle(_ day: Date, in calendar: Calendar) {
    cursor = day
    // The app's own components may have other fields than ours.
    let others: Set<DateComponents> = selection.filter {
      calendar.date(from: $0).map { calendar.isDate($0, inSameDayAs: day) } != true
    }
    let wasChosen: Bool = others.count < selection.count
    selection =
      wasChosen ? others : others.union([calendar.dateComponents([.calendar, .era, .year, .month, .day], from: day)])
  }
}
