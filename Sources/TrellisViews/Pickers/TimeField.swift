import Foundation
import TrellisCore

/// An hour and a minute, on the locale's clock. Each takes digits, Up and Down, and opens a menu for a click.
struct TimeField: View, BuiltInView {
  let date: EditedDate
  @Environment(\.controlLook) private var look: ControlLook

  var body: some View {
    let clock: ClockFace = ClockFace(locale: date.locale)
    Well(isHovered: false) {
      HStack(spacing: look.metrics.pickers.periodSpacing) {
        if clock.period == .before { PeriodPart(date: date) }
        HStack(spacing: 0) {
          TimePart(name: .own("Hour"), unit: .hour, limit: 24, clock: clock, date: date)
          Text(verbatim: clock.separator).decorative()
          TimePart(name: .own("Minute"), unit: .minute, limit: 60, clock: clock, date: date)
        }
        // The hour is on the left in every script.
        .environment(\.layoutDirection, .leftToRight)
        if clock.period == .after { PeriodPart(date: date) }
      }
      .monospacedDigit().fixedSize()
    }
  }
}

/// How a locale lays out a time.
private struct ClockFace: Equatable {
  enum Side {
    case before, after
  }

  /// Where AM or PM goes, or `nil` on a clock of 24 hours.
  let period: Side?
  let separator: String
  /// Whether noon is 0, as on Japan's clock of 12 hours.
  let startsAtZero: Bool

  init(locale: Locale) {
    let cycle: Locale.HourCycle = locale.hourCycle
    let hasPeriod: Bool = cycle == .oneToTwelve || cycle == .zeroToEleven
    let sample: String = Date(timeIntervalSince1970: 0)
      .formatted(Date.FormatStyle(locale: locale, timeZone: .gmt).hour().minute())
    period = hasPeriod ? TypedText.normalized(sample).first?.isASCIIDigit == true ? .after : .before : nil
    separator = sample.drop { !$0.isNumber }.first { !$0.isNumber } == "." ? "." : ":"
    startsAtZero = cycle == .zeroToEleven
  }
}

private struct TimePart {
  let name: LocalizedStringKey
  let unit: Calendar.Component
  let limit: Int
  let clock: ClockFace
  let date: EditedDate
  @State var isOpen: Bool = false
  /// A digit that the next one may follow.
  @State var tens: Int? = nil
  @FocusState var isFocused: Bool
}

extension TimePart: View, BuiltInView {
  private var number: Int {
    get { date.calendar.component(unit, from: date.value) }
    nonmutating set { date.add(newValue - number, unit) }
  }

  /// On a clock of 12 hours, the first of this half of the day.
  private var firstHour: Int? { unit == .hour && clock.period != nil ? number / 12 * 12 : nil }

  var body: some View {
    Control(role: .picker, action: { isOpen = true }) { phase, _ in
      label(for: number).underline(phase.isHovered).spokenAsValue()
    }
    .accessibilityLabel(name)
    .accessibilityAdjustableAction { step(by: $0 == .increment ? 1 : -1) }
    .focused($isFocused)
    .onChange(of: isFocused) { tens = nil }
    .onKeyPress(action: press)
    .dropDown(isOpen: $isOpen) {
      ForEach(firstHour.map { $0..<$0 + 12 } ?? 0..<limit, id: \.self) { option in
        MenuItem(semantics: .option, isChecked: option == number, label: label(for: option)) { number = option }
      }
    }
  }

  private func label(for value: Int) -> Text {
    let style: IntegerFormatStyle<Int> = IntegerFormatStyle(locale: date.locale)
    guard firstHour != nil else { return Text(style.precision(.integerLength(2)).format(value)) }
    return Text(style.format(value % 12 == 0 && !clock.startsAtZero ? 12 : value % 12))
  }

  private func step(by distance: Int) {
    let old: Int = number
    let wanted: Int = (old + distance + limit) % limit
    // One unit at a time gets past an hour that a change of the clocks skips or repeats.
    if wanted == old + distance { date.add(distance, unit) } else { number = wanted }
    tens = nil
  }

  @MainActor
  private func press(_ press: KeyPress) -> KeyPress.Result {
    guard isFocused, press.modifiers.isDisjoint(with: [.control, .option, .command]) else { return .ignored }
    if press.key == .upArrow || press.key == .downArrow {
      step(by: press.key == .upArrow ? 1 : -1)
    } else if let digit: Int = Int(TypedText.normalized(String(press.key.character))) {
      let both: Int? = tens.map { $0 * 10 + digit }.flatMap { $0 < limit ? $0 : nil }
      let typed: Int = both ?? digit
      // An hour up to 12 stays in its half of the day. A later one can mean only the afternoon.
      number = firstHour.map { typed <= 12 ? $0 + typed % 12 : typed } ?? typed
      tens = both == nil ? digit : nil
    } else {
      return .ignored
    }
    return .handled
  }
}

/// AM or PM. A click, Up and Down change it, and so does the first letter of either.
private struct PeriodPart {
  let date: EditedDate
  @FocusState var isFocused: Bool
}

extension PeriodPart: View, BuiltInView {
  private var hour: Int { date.calendar.component(.hour, from: date.value) }

  var body: some View {
    Control(role: .picker, action: toggle) { phase, _ in
      Text(symbol(isAfternoon: hour >= 12)).underline(phase.isHovered).spokenAsValue()
    }
    .accessibilityLabel(.own("AM/PM"))
    .accessibilityAdjustableAction { _ in toggle() }
    .focused($isFocused)
    .onKeyPress(action: press)
  }

  private func symbol(isAfternoon: Bool) -> String { isAfternoon ? date.names.pmSymbol : date.names.amSymbol }

  @MainActor
  private func toggle() {
    let wanted: Int = (hour + 12) % 24
    date.add(wanted - hour, .hour)
    // The clocks may have changed in between.
    date.add(wanted - hour, .hour)
  }

  @MainActor
  private func press(_ press: KeyPress) -> KeyPress.Result {
    guard isFocused, press.modifiers.isDisjoint(with: [.control, .option, .command]) else { return .ignored }
    let letter: String = press.key.character.lowercased()
    if symbol(isAfternoon: hour >= 12).lowercased().hasPrefix(letter) { return .handled }
    guard
      press.key == .upArrow || press.key == .downArrow || symbol(isAfternoon: hour < 12).lowercased().hasPrefix(letter)
    else { return .ignored }
    toggle()
    return .handled
  }
}
