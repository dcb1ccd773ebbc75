import Foundation

/// Which unit a measurement is shown in. Trellis never converts to a locale's units, so there is one choice.
public enum MeasurementFormatUnitUsage: Codable, Hashable, Sendable {
  case asProvided
}

extension Measurement where UnitType: Dimension {
  /// Writes a measurement as a number and its unit's symbol.
  public struct FormatStyle: Foundation.FormatStyle, Sendable {
    /// Whether there is a space before the symbol.
    public enum UnitWidth: Codable, Hashable, Sendable {
      case abbreviated, narrow
    }

    fileprivate let width: UnitWidth
    fileprivate var number: FloatingPointFormatStyle<Double>

    public func format(_ value: Measurement<UnitType>) -> String {
      let isJoined: Bool = width == .narrow || value.unit.symbol.hasPrefix("°")
      return number.format(value.value) + (isJoined ? "" : " ") + value.unit.symbol
    }

    public func locale(_ locale: Locale) -> Self { Self(width: width, number: number.locale(locale)) }
  }

  /// Returns the number and its unit's symbol, as in "2.5 km".
  public func formatted() -> String { FormatStyle(width: .abbreviated, number: .number).format(self) }

  /// Returns the measurement in a format.
  public func formatted<Style: Foundation.FormatStyle>(_ style: Style) -> Style.FormatOutput
  where Style.FormatInput == Self {
    style.format(self)
  }
}

extension FormatStyle {
  /// Returns a style that writes a measurement as a number and its unit's symbol.
  public static func measurement<UnitType: Dimension>(
    width: Measurement<UnitType>.FormatStyle.UnitWidth, usage: MeasurementFormatUnitUsage = .asProvided,
    numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self where Self == Measurement<UnitType>.FormatStyle {
    Self(width: width, number: numberFormatStyle ?? .number)
  }
}
