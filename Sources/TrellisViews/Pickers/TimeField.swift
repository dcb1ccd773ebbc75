import Foundation
import TrellisCore

/// An hour and a minute, on a 24-hour clock. Each takes digits, Up and Down, and opens a menu for a click.
struct TimeField: View, BuiltInView {
  let date: EditedDate

  var body: some View {
    Well(isHovered: false) {
      HStack(spacing: 0) {
        TimePart(name: "Hour", unit: .hour, limit: 24, date: date)
        Text(verbatim: ":").decorative()
        TimePart(name: "Minute", unit: .minute, limit: 60, date: date)
      }
      .monospacedDigit().fixedSize()
    }
  }
}

private struct TimePart {
  let name: LocalizedStringKey
  let unit: Calendar.Component
  let limit: Int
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

  var body: some View {
    Control(role: .picker, action: { isOpen = true }) { phase, _ in
      Text(String(format: "%02d", number)).underline(phase.isHovered).spokenAsValue()
    }
    .accessibilityLabel(name)
    .accessibilityAdjustableAction { step(by: $0 == .increment ? 1 : -1) }
    .focused($isFocused)
    .onChange(of: isFocused) { tens = nil }
    .onKeyPress(action: press)
    .dropDown(isOpen: $isOpen) {
      ForEach(0..<limit, id: \.self) { option in
        MenuItem(semantics: .option, isChecked: option == number, label: Text(String(format: "%02d", option))) {
          number = option
        }
      }
    }
  }

  private func step(by distance: Int) {
    let (old, wanted): (Int, Int) = (number, (number + distance + limit) % limit)
    // One unit at a time gets past an hour that a change of the clocks skips or repeats.
    if wanted == old + distance { date.add(distance, unit) } else { number = wanted }
    tens = nil
  }

  @MainActor
  private func press(_ press: KeyPress) -> KeyPress.Result {
    guard isFocused, press.modifiers.isDisjoint(with: [.control, .option, .command]) else { return .ignored }
    if press.key == .upArrow || press.key == .downArrow {
      step(by: press.key == .upArrow ? 1 : -1)
    } else if press.key.character.isASCII, let digit = press.key.character.wholeNumberValue {
      let both: Int? = tens.map { $0 * 10 + digit }.flatMap { $0 < limit ? $0 : nil }
      (number, tens) = (both ?? digit, both == nil ? digit : nil)
    } else {
      return .ignored
    }
    return .handled
  }
}
