import Foundation
import TrellisCore

/// The days of a month. They are one stop for Tab, in which the arrows, Page Up and Page Down move the date.
struct MonthView {
  let date: EditedDate
  var takesFocus: Bool = false
  /// For choosing many days, in place of the one that `date` is. That is then only where the keys are.
  var isMarked: ((Date) -> Bool)? = nil
  var didChoose: @MainActor () -> Void = {}
  /// How many months the one on show is after the date's.
  @State var offset: Int = 0
  @FocusState var isFocused: Bool
  @Environment(\.controlLook) var look: ControlLook
  @Environment(\.layoutDirection) var direction: LayoutDirection
}

extension MonthView: View, BuiltInView {
  private var calendar: Calendar { date.calendar }
  private var metrics: LookMetrics.Month { look.metrics.calendar }
  private var cell: CGSize { metrics.daySize }

  var body: some View {
    let shown: Date = calendar.date(byAdding: .month, value: offset, to: date.value) ?? date.value
    let month: DateInterval = calendar.dateInterval(of: .month, for: shown) ?? DateInterval(start: shown, duration: 0)
    let weekdays: [String] = weekdays
    VStack(spacing: metrics.spacing) {
      HStack(spacing: metrics.buttonSpacing) {
        Text(shown.formatted(date.style.year().month(.wide))).bold().lineLimit(1)
          .padding(.leading, metrics.titleIndent)
        Spacer(minLength: 0)
        turn(.own("Previous month"), by: -1, .back).disabled(month.start <= date.range.lowerBound)
        turn(.own("Next month"), by: 1, .onward).disabled(month.end > date.range.upperBound)
      }
      HStack(spacing: 0) {
        ForEach(0..<7) { column in
          Text(weekdays[(column + calendar.firstWeekday - 1) % 7])
            .font(.subheadline).foregroundStyle(.secondary).frame(width: cell.width).decorative()
        }
      }
      days(of: month)
        .opacity(look.opacity)
        .focusable().focused($isFocused).focusEffectDisabled()
        .onKeyPress(action: press)
    }
    .frame(width: 7 * cell.width)
    .onChange(of: date.value) { offset = 0 }
    .onAppear { if takesFocus { isFocused = true } }
  }

  /// From Sunday on. Two letters tell the days apart in most alphabets. In other scripts the names may all begin alike.
  private var weekdays: [String] {
    let short: [String] = date.names.shortStandaloneWeekdaySymbols.map { String($0.prefix(2)) }
    let areClear: Bool = Set(short).count == 7 && short.allSatisfy { $0.first?.isCased == true }
    return areClear ? short : date.names.veryShortStandaloneWeekdaySymbols
  }

  @MainActor
  private func turn(_ name: LocalizedStringKey, by months: Int, _ mark: Mark.Kind) -> some View {
    ButtonFace(kind: .borderless, label: Mark(kind: mark).frame(width: 24, height: metrics.buttonHeight)) {
      offset += months
    }
    .environment(\.isInRow, false).accessibilityLabel(name)
  }

  /// Always six weeks, so that nothing moves from month to month.
  @MainActor
  private func days(of month: DateInterval) -> some View {
    let blanks: Int = (calendar.component(.weekday, from: month.start) - calendar.firstWeekday + 7) % 7
    return VStack(spacing: 0) {
      ForEach(0..<6) { week in
        HStack(spacing: 0) {
          ForEach(0..<7) { column in
            ZStack {
              if let day = calendar.date(byAdding: .day, value: week * 7 + column - blanks, to: month.start),
                day >= month.start, day < month.end
              {
                number(of: day)
              }
            }
            .frame(width: cell.width, height: cell.height)
          }
        }
      }
    }
  }

  @MainActor
  private func number(of day: Date) -> some View {
    let (isChosen, isAllowed): (Bool, Bool) = (calendar.isDate(day, inSameDayAs: date.value), date.allows(dayOf: day))
    let isFilled: Bool = isMarked?(day) ?? isChosen
    let isToday: Bool = calendar.isDateInToday(day)
    return Text(calendar.component(.day, from: day).formatted(.number.locale(date.locale)))
      .bold(isToday || isFilled).underline(isChosen && isFocused && metrics.focusMark == .underline)
      .foregroundStyle(
        isFilled
          ? AnyShapeStyle(.white) : isToday ? AnyShapeStyle(.tint) : AnyShapeStyle(isAllowed ? .primary : .tertiary)
      )
      .frame(width: metrics.numberWidth, alignment: .trailing)
      .frame(width: cell.width - 2 * metrics.dayMargin.width, height: cell.height - 2 * metrics.dayMargin.height)
      .background(
        isFilled ? AnyShapeStyle(.tint) : AnyShapeStyle(.clear),
        in: .rect(cornerRadius: metrics.dayCornerRadius)
      )
      .highlighted(isChosen && isFocused && metrics.focusMark == .focusEffect ? .focused : nil)
      .contentShape(.rect)
      .onTapGesture {
        date.move(toDayOf: day)
        didChoose()
      }
      .semanticsRole(.option)
      .accessibilityAddTraits(isFilled ? .isSelected : [])
      .disabled(!isAllowed)
  }

  @MainActor
  private func press(_ press: KeyPress) -> KeyPress.Result {
    guard isFocused else { return .ignored }
    switch press.key {
    case .leftArrow, .rightArrow: date.add((press.key == .rightArrow) == (direction == .leftToRight) ? 1 : -1, .day)
    case .upArrow, .downArrow: date.add(press.key == .downArrow ? 7 : -7, .day)
    case .pageUp, .pageDown:
      date.add(press.key == .pageDown ? 1 : -1, press.modifiers.contains(.shift) ? .year : .month)
    case .return where takesFocus, .space where takesFocus || isMarked != nil: didChoose()
    default: return .ignored
    }
    return .handled
  }
}
