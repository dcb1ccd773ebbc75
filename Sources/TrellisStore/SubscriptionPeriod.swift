import Foundation

extension Product {
  /// How long a subscription lasts before it renews.
  public struct SubscriptionPeriod: Hashable, Sendable {
    /// What a period is counted in.
    public enum Unit: Hashable, Comparable, Sendable {
      case day, week, month, year

      /// Writes a unit's name, in English.
      public struct FormatStyle: Foundation.FormatStyle, Sendable {
        public func format(_ value: Unit) -> String { "\(value)" }
      }

      public var localizedDescription: String { "\(self)".capitalized }

      public func formatted<Style: Foundation.FormatStyle>(_ format: Style) -> Style.FormatOutput
      where Style.FormatInput == Unit {
        format.format(self)
      }
    }

    public let unit: Unit
    public let value: Int

    public static let everyThreeDays: Self = Self(unit: .day, value: 3)
    public static let weekly: Self = Self(unit: .week, value: 1)
    public static let everyTwoWeeks: Self = Self(unit: .week, value: 2)
    public static let monthly: Self = Self(unit: .month, value: 1)
    public static let everyTwoMonths: Self = Self(unit: .month, value: 2)
    public static let everyThreeMonths: Self = Self(unit: .month, value: 3)
    public static let everySixMonths: Self = Self(unit: .month, value: 6)
    public static let yearly: Self = Self(unit: .year, value: 1)

    public func dateRange(referenceDate: Date = .now) -> Range<Date> {
      let length: DateComponents =
        switch unit {
        case .day: DateComponents(day: value)
        case .week: DateComponents(day: 7 * value)
        case .month: DateComponents(month: value)
        case .year: DateComponents(year: value)
        }
      return referenceDate..<(Calendar.current.date(byAdding: length, to: referenceDate) ?? referenceDate)
    }

    public func formatted<Style: FormatStyle>(_ format: Style, referenceDate: Date = .now) -> Style.FormatOutput
    where Style.FormatInput == Range<Date> {
      format.format(dateRange(referenceDate: referenceDate))
    }
  }
}
