import Foundation
import TrellisFoundation

/// Writes measurements in a locale's units and words. Foundation's own is unavailable on Linux.
open class MeasurementFormatter: Formatter {
  /// Which unit a measurement is shown in.
  public struct UnitOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The measurement's own.
    public static let providedUnit: UnitOptions = UnitOptions(rawValue: 1)
    /// One that suits the amount, as metres do for a short way.
    public static let naturalScale: UnitOptions = UnitOptions(rawValue: 2)
    /// A temperature has only a degree sign.
    public static let temperatureWithoutUnit: UnitOptions = UnitOptions(rawValue: 4)
  }

  open var unitOptions: UnitOptions = []
  open var unitStyle: Formatter.UnitStyle = .medium
  open var locale: Locale! = .current
  /// Its limits on digits apply to the number.
  open var numberFormatter: NumberFormatter! = {
    let formatter: NumberFormatter = NumberFormatter()
    formatter.numberStyle = .decimal
    return formatter
  }()

  /// Returns a measurement as text.
  public func string<UnitType: Unit>(from measurement: Measurement<UnitType>) -> String {
    guard let unit: Dimension = measurement.unit as? Dimension else {
      return number.format(measurement.value) + " " + measurement.unit.symbol
    }
    var shown: Measurement<Dimension> = Measurement(value: measurement.value, unit: unit)
    if unitOptions.contains(.temperatureWithoutUnit), unit is UnitTemperature {
      return number.format(shown.value) + "°"
    }
    let keepsUnit: Bool = unitOptions.contains(.providedUnit)
    if unitOptions.contains(.naturalScale), !keepsUnit { return style(usage: .general).format(shown) }
    if !keepsUnit, let usual: Dimension = usualUnit(like: unit) { shown.convert(to: usual) }
    return style(usage: .asProvided).format(shown)
  }

  /// Returns a unit's name.
  open func string(from unit: Unit) -> String {
    guard let dimension: Dimension = unit as? Dimension else { return unit.symbol }
    return style(usage: .asProvided).format(Measurement(value: 2, unit: dimension))
      .replacing(number.format(2), with: "", maxReplacements: 1).trimmingCharacters(in: .whitespaces)
  }

  private var number: FloatingPointFormatStyle<Double> {
    let least: Int = numberFormatter.minimumFractionDigits
    let precision: NumberFormatStyleConfiguration.Precision =
      numberFormatter.usesSignificantDigits
      ? .significantDigits(1...max(1, numberFormatter.maximumSignificantDigits))
      : .fractionLength(least...max(least, numberFormatter.maximumFractionDigits))
    return .number.precision(precision).grouping(numberFormatter.usesGroupingSeparator ? .automatic : .never)
      .locale(locale ?? .current)
  }

  private func style(usage: MeasurementFormatUnitUsage<Dimension>) -> Measurement<Dimension>.FormatStyle {
    Measurement<Dimension>.FormatStyle(
      width: unitStyle == .long ? .wide : unitStyle == .short ? .narrow : .abbreviated, locale: locale ?? .current,
      usage: usage, numberFormatStyle: number)
  }

  /// The locale's one unit for such amounts, however small they are.
  private func usualUnit(like unit: Dimension) -> Dimension? {
    let system: Locale.MeasurementSystem = (locale ?? .current).measurementSystem
    return switch unit {
    case is UnitLength: system == .metric ? UnitLength.kilometers : UnitLength.miles
    case is UnitSpeed: system == .metric ? UnitSpeed.kilometersPerHour : UnitSpeed.milesPerHour
    case is UnitMass: system == .us ? UnitMass.pounds : UnitMass.kilograms
    case is UnitTemperature: system == .us ? UnitTemperature.fahrenheit : UnitTemperature.celsius
    default: nil
    }
  }
}
