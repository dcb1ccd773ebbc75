import Foundation

/// What a measurement is of, which decides the unit that a locale shows it in.
public struct MeasurementFormatUnitUsage<UnitType: Dimension>: Codable, Hashable, Sendable {
  /// The CLDR's name, or `nil` to keep the unit.
  fileprivate let name: String?

  /// In the unit that the locale has for most purposes.
  public static var general: Self { Self(name: "default") }
  /// In the measurement's own unit.
  public static var asProvided: Self { Self(name: nil) }
}

extension MeasurementFormatUnitUsage where UnitType == UnitLength {
  public static var person: Self { Self(name: "person") }
  public static var personHeight: Self { Self(name: "person-height") }
  public static var road: Self { Self(name: "road") }
  public static var rainfall: Self { Self(name: "rainfall") }
  public static var snowfall: Self { Self(name: "snowfall") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitTemperature {
  public static var weather: Self { Self(name: "weather") }
  public static var person: Self { Self(name: "person") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitMass {
  public static var personWeight: Self { Self(name: "person") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitEnergy {
  public static var food: Self { Self(name: "food") }
}

extension MeasurementFormatUnitUsage where UnitType == UnitSpeed {
  public static var wind: Self { Self(name: "wind") }
}

/// The format of a measurement, whatever its unit.
protocol MeasurementFormat {
  func following(_ context: FormatContext) -> Self
}

extension Measurement where UnitType: Dimension {
  /// Writes a measurement in a locale's units and words.
  public struct FormatStyle: Foundation.FormatStyle, MeasurementFormat, Sendable {
    /// How long the unit's name is.
    public enum UnitWidth: String, Codable, Hashable, Sendable {
      case wide = "full-name"
      case abbreviated = "short"
      case narrow
    }

    /// How long the unit's name is.
    public var width: UnitWidth
    /// The locale of the words, the number and the unit.
    public var locale: Locale
    /// What the measurement is of.
    public var usage: MeasurementFormatUnitUsage<UnitType>
    /// How the number is written. With `nil`, a converted number is rounded as is usual for its purpose.
    public var numberFormatStyle: FloatingPointFormatStyle<Double>?

    /// Creates a format.
    public init(
      width: UnitWidth, locale: Locale = .autoupdatingCurrent, usage: MeasurementFormatUnitUsage<UnitType> = .general,
      numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) {
      self.width = width
      self.locale = locale
      self.usage = usage
      self.numberFormatStyle = numberFormatStyle
    }

    public func format(_ value: Measurement<UnitType>) -> String {
      // A unit that ICU has no name for can still be converted, by way of its base unit.
      let known: Measurement<UnitType> =
        value.unit.icuName == nil && usage.name != nil ? value.converted(to: type(of: value.unit).baseUnit()) : value
      return known.unit.icuName.flatMap { text(for: known.value, unit: $0) }
        ?? (numberFormatStyle ?? .number).locale(locale).format(value.value) + " " + value.unit.symbol
    }

    public func locale(_ locale: Locale) -> Self {
      Self(width: width, locale: locale, usage: usage, numberFormatStyle: numberFormatStyle)
    }

    /// The words and numbers are those of the current locale, which has the user's system of measurement too.
    func following(_ context: FormatContext) -> Self {
      locale(context.chosenLocale ?? Locale(identifier: context.user.identifier))
    }

    private func text(for number: Double, unit: String) -> String? {
      let skeleton: String = "unit/\(unit) unit-width-\(width.rawValue)" + (usage.name.map { " usage/" + $0 } ?? "")
      func write(_ number: Double, _ skeleton: String) -> (text: String, number: Double?)? {
        ICU.format(number, skeleton: skeleton, locale: locale.identifier)
      }
      guard let style: FloatingPointFormatStyle<Double> = numberFormatStyle else {
        return write(number, skeleton)?.text
      }
      // ICU writes as many decimal places as the style would, to choose the plural. Then the style writes the number.
      guard let converted: Double = write(number, skeleton + " .############")?.number else { return nil }
      let plain: String = style.locale(Locale(identifier: "en_US_POSIX")).format(converted)
      let places: Int = plain.drop { $0 != "." }.dropFirst().prefix(while: \.isNumber).count
      let precision: String = places == 0 ? "precision-integer" : "." + String(repeating: "0", count: places)
      guard var text: String = write(number, skeleton + " " + precision)?.text else { return nil }
      if let digits: String = write(converted, precision)?.text, let range = text.range(of: digits, options: .backwards)
      {
        text.replaceSubrange(range, with: style.locale(locale).format(converted))
      }
      return text
    }
  }

  /// Returns the measurement in the user's units, as in "2.5 km" or "1.6 mi".
  public func formatted() -> String { FormatStyle(width: .abbreviated).format(self) }

  /// Returns the measurement in a format.
  public func formatted<Style: Foundation.FormatStyle>(_ style: Style) -> Style.FormatOutput
  where Style.FormatInput == Self {
    style.format(self)
  }
}

extension FormatStyle {
  /// Returns a style that writes a measurement in a locale's units and words.
  public static func measurement<UnitType: Dimension>(
    width: Measurement<UnitType>.FormatStyle.UnitWidth, usage: MeasurementFormatUnitUsage<UnitType> = .general,
    numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
  ) -> Self where Self == Measurement<UnitType>.FormatStyle {
    Self(width: width, usage: usage, numberFormatStyle: numberFormatStyle)
  }
}
