import Foundation

/// Writes a length of time, as in "1:05:00" or "1 hour, 5 minutes". Foundation's own is unavailable on Linux.
public final class DateComponentsFormatter: Formatter {
  /// How units are written.
  public enum UnitsStyle: Sendable {
    case positional, abbreviated, short, full, brief
  }

  /// What becomes of units whose value is zero.
  public struct ZeroFormattingBehavior: OptionSet, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }

    public static let `default`: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 1)
    public static let dropLeading: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 2)
    public static let dropMiddle: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 4)
    public static let dropTrailing: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 8)
    public static let dropAll: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 14)
    public static let pad: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 1 << 16)
  }

  /// A month and a year have no `unit`, and their `seconds` only tell them apart.
  private typealias Part = (unit: Duration.UnitsFormatStyle.Unit?, seconds: Int, count: Int)

  private static let month: Int = 30 * 86400
  private static let year: Int = 365 * 86400

  /// How units are written.
  public var unitsStyle: UnitsStyle = .positional
  /// The units to use. With none, they are those from days to seconds.
  public var allowedUnits: NSCalendar.Unit = []
  /// What becomes of units whose value is zero.
  public var zeroFormattingBehavior: ZeroFormattingBehavior = .default
  /// The most units to show, or 0 for no limit. What is left over is dropped.
  public var maximumUnitCount: Int = 0
  /// Whether what is left over becomes a fraction of the last unit, of up to two digits. A clock's face has none.
  public var allowsFractionalUnits: Bool = false
  /// Its locale gives the language of the words.
  public var calendar: Calendar? = nil

  /// Returns components in a style, in all the units that they have.
  public static func localizedString(from components: DateComponents, unitsStyle: UnitsStyle) -> String? {
    let formatter: DateComponentsFormatter = DateComponentsFormatter()
    formatter.unitsStyle = unitsStyle
    formatter.allowedUnits = [.year, .month, .day, .hour, .minute, .second]
    return formatter.string(from: components)
  }

  /// Returns a number of seconds in the allowed units, or `nil` if it is not finite. Months count from the start of 2001.
  public func string(from interval: TimeInterval) -> String? {
    string(from: interval, after: Date(timeIntervalSinceReferenceDate: 0), in: .gmt)
  }

  /// Returns the time from one date to another.
  public func string(from startDate: Date, to endDate: Date) -> String? {
    string(
      from: endDate.timeIntervalSince(startDate), after: min(startDate, endDate), in: calendar?.timeZone ?? .current)
  }

  private func string(from whole: TimeInterval, after start: Date, in zone: TimeZone) -> String? {
    guard Int(exactly: whole.rounded(.down)) != nil else { return nil }
    let (long, interval): ([Part], TimeInterval) = longParts(of: abs(whole), after: start, in: zone)
    let parts: [Part] = parts(of: Int(interval), after: long)
    // On a clock's face, only hours, minutes and seconds go without a name.
    let clock: [Part] = unitsStyle == .positional ? parts.filter { $0.seconds <= 3600 } : []
    let digits: String = clock.enumerated().map { index, part in
      (part.count < 10 && (index > 0 || zeroFormattingBehavior.contains(.pad)) ? "0" : "") + String(part.count)
    }.joined(separator: ":")
    let face: String = FormatContext.outsideViews(locale: calendar?.locale ?? .current).localizingDigits(in: digits)
    let rest: TimeInterval = allowsFractionalUnits && clock.isEmpty ? remainder(of: interval, after: parts) : 0
    let named: String = words(for: parts.dropLast(clock.count), rest: rest)
    let text: String = [named, face].filter { !$0.isEmpty }.joined(separator: " ")
    return whole < 0 && (rest > 0 || parts.contains { $0.count > 0 }) ? "-" + text : text
  }

  /// Returns the time that components add up to, counted from the start of 2001.
  public func string(from components: DateComponents) -> String? {
    var calendar: Calendar = calendar ?? .current
    calendar.timeZone = .gmt
    let start: Date = Date(timeIntervalSinceReferenceDate: 0)
    return calendar.date(byAdding: components, to: start).flatMap { string(from: $0.timeIntervalSince(start)) }
  }

  /// Returns the text for date components, or `nil` for anything else.
  public override func string(for obj: Any) -> String? { (obj as? DateComponents).flatMap { string(from: $0) } }

  public override func copy(with zone: NSZone? = nil) -> Any {
    let copy: DateComponentsFormatter = DateComponentsFormatter()
    copy.unitsStyle = unitsStyle
    copy.allowedUnits = allowedUnits
    copy.zeroFormattingBehavior = zeroFormattingBehavior
    copy.maximumUnitCount = maximumUnitCount
    copy.allowsFractionalUnits = allowsFractionalUnits
    copy.calendar = calendar
    return copy
  }

  /// The years and months, whose lengths only a calendar knows, and the time that they leave.
  private func longParts(of interval: TimeInterval, after start: Date, in zone: TimeZone) -> ([Part], TimeInterval) {
    var calendar: Calendar = calendar ?? .current
    calendar.timeZone = zone
    let end: Date = start + interval
    var (parts, reached): ([Part], Date) = ([], start)
    let all: [(flag: NSCalendar.Unit, component: Calendar.Component, seconds: Int)] = [
      (.year, .year, Self.year), (.month, .month, Self.month),
    ]
    for row in all where allowedUnits.contains(row.flag) {
      let count: Int = calendar.dateComponents([row.component], from: reached, to: end).value(for: row.component) ?? 0
      reached = calendar.date(byAdding: row.component, value: count, to: reached) ?? reached
      parts.append((nil, row.seconds, count))
    }
    return (parts, parts.isEmpty ? interval : max(0, end.timeIntervalSince(reached)))
  }

  private func parts(of total: Int, after long: [Part]) -> [Part] {
    let all: [(flag: NSCalendar.Unit, unit: Duration.UnitsFormatStyle.Unit, seconds: Int)] = [
      (.weekOfMonth, .weeks, 604_800), (.day, .days, 86400), (.hour, .hours, 3600), (.minute, .minutes, 60),
      (.second, .seconds, 1),
    ]
    let allowed: NSCalendar.Unit = allowedUnits.isEmpty ? [.day, .hour, .minute, .second] : allowedUnits
    var (parts, rest): ([Part], Int) = (long, total)
    for row in all where allowed.contains(row.flag) {
      parts.append((row.unit, row.seconds, rest / row.seconds))
      rest %= row.seconds
    }
    let (zeros, last): (ZeroFormattingBehavior, [Part]) = (zeroFormattingBehavior, parts.suffix(1))
    if !zeros.isDisjoint(with: [.default, .dropLeading]) { parts = Array(parts.drop { $0.count == 0 }) }
    if unitsStyle != .positional {
      let counted: [Int] = parts.indices.filter { parts[$0].count > 0 }
      parts = parts.enumerated().filter { index, part in
        let rule: ZeroFormattingBehavior = index > counted.last ?? -1 ? .dropTrailing : .dropMiddle
        return part.count > 0 || index < counted.first ?? 0 || zeros.isDisjoint(with: [.default, rule])
      }.map(\.element)
    }
    return parts.isEmpty ? last : Array(parts.prefix(maximumUnitCount > 0 ? maximumUnitCount : parts.count))
  }

  /// What the parts leave over, in whole hundredths of the last, so that it cannot round up to one more of that unit.
  private func remainder(of interval: TimeInterval, after parts: [Part]) -> TimeInterval {
    guard let last: Part = parts.last, last.unit != nil else { return 0 }
    let rest: TimeInterval =
      interval - TimeInterval(parts.filter { $0.unit != nil }.reduce(0) { $0 + $1.count * $1.seconds })
    let hundredth: TimeInterval = TimeInterval(last.seconds) / 100
    return min(max((rest / hundredth + 1e-6).rounded(.down), 0), 99) * hundredth
  }

  private func words(for parts: [Part], rest: TimeInterval) -> String {
    guard unitsStyle == .brief else { return phrase(for: parts, rest: rest) }
    // Foundation has no such width. It is the short one, with each number joined to its unit.
    return parts.indices.map { index in
      phrase(for: [parts[index]], rest: index == parts.count - 1 ? rest : 0).filter { !$0.isWhitespace }
    }.joined(separator: " ")
  }

  private func phrase(for parts: [Part], rest: TimeInterval) -> String {
    guard let first: Part = parts.first else { return "" }
    if first.unit == nil { return phrase(forLong: first, before: phrase(for: Array(parts.dropFirst()), rest: rest)) }
    let style: Duration.UnitsFormatStyle = Duration.UnitsFormatStyle(
      allowedUnits: Set(parts.compactMap(\.unit)),
      width: unitsStyle == .full ? .wide : unitsStyle == .short || unitsStyle == .brief ? .abbreviated : .narrow,
      zeroValueUnits: .show(length: 1), fractionalPart: rest > 0 ? .init(lengthLimits: 0...2) : .hide)
    let whole: Duration = .seconds(parts.reduce(0) { $0 + $1.count * $1.seconds })
    return style.locale(calendar?.locale ?? .current).format(whole + .seconds(rest))
  }

  private func phrase(forLong part: Part, before rest: String) -> String {
    let width: String = unitsStyle == .full ? "full-name" : [.short, .brief].contains(unitsStyle) ? "short" : "narrow"
    let skeleton: String = "unit/\(part.seconds == Self.year ? "year" : "month") unit-width-\(width)"
    let locale: String = (calendar?.locale ?? .current).identifier
    let text: String = ICU.format(Double(part.count), skeleton: skeleton, locale: locale)?.text ?? ""
    guard !rest.isEmpty else { return text }
    return (width == "narrow" ? nil : ICU.joinUnits(text, rest, locale: locale)) ?? text + " " + rest
  }
}
