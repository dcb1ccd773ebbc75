import Foundation

extension Dimension {
  /// The unit's identifier in the CLDR, which has its name in every language. `nil` for rare units and an app's own.
  var icuName: String? { Self.names(for: self).first { $0.key == self }?.value }

  private static func names(for unit: Dimension) -> KeyValuePairs<Dimension, String> {
    switch unit {
    case is UnitLength:
      [
        UnitLength.kilometers: "kilometer", UnitLength.meters: "meter", UnitLength.centimeters: "centimeter",
        UnitLength.millimeters: "millimeter", UnitLength.micrometers: "micrometer", UnitLength.nanometers: "nanometer",
        UnitLength.inches: "inch", UnitLength.feet: "foot", UnitLength.yards: "yard", UnitLength.miles: "mile",
        UnitLength.nauticalMiles: "nautical-mile", UnitLength.lightyears: "light-year",
      ]
    case is UnitMass:
      [
        UnitMass.kilograms: "kilogram", UnitMass.grams: "gram", UnitMass.milligrams: "milligram",
        UnitMass.micrograms: "microgram", UnitMass.ounces: "ounce", UnitMass.pounds: "pound", UnitMass.stones: "stone",
        UnitMass.metricTons: "tonne",
      ]
    case is UnitTemperature:
      [UnitTemperature.celsius: "celsius", UnitTemperature.fahrenheit: "fahrenheit", UnitTemperature.kelvin: "kelvin"]
    case is UnitSpeed:
      [
        UnitSpeed.metersPerSecond: "meter-per-second", UnitSpeed.kilometersPerHour: "kilometer-per-hour",
        UnitSpeed.milesPerHour: "mile-per-hour", UnitSpeed.knots: "knot",
      ]
    case is UnitDuration:
      [
        UnitDuration.hours: "hour", UnitDuration.minutes: "minute", UnitDuration.seconds: "second",
        UnitDuration.milliseconds: "millisecond",
      ]
    case is UnitArea:
      [
        UnitArea.squareKilometers: "square-kilometer", UnitArea.squareMeters: "square-meter",
        UnitArea.squareCentimeters: "square-centimeter", UnitArea.squareFeet: "square-foot",
        UnitArea.squareMiles: "square-mile", UnitArea.acres: "acre", UnitArea.hectares: "hectare",
      ]
    case is UnitVolume:
      [
        UnitVolume.liters: "liter", UnitVolume.milliliters: "milliliter", UnitVolume.cubicMeters: "cubic-meter",
        UnitVolume.gallons: "gallon", UnitVolume.quarts: "quart", UnitVolume.pints: "pint", UnitVolume.cups: "cup",
        UnitVolume.fluidOunces: "fluid-ounce", UnitVolume.tablespoons: "tablespoon", UnitVolume.teaspoons: "teaspoon",
      ]
    case is UnitEnergy:
      [
        UnitEnergy.joules: "joule", UnitEnergy.kilojoules: "kilojoule", UnitEnergy.calories: "calorie",
        UnitEnergy.kilocalories: "kilocalorie", UnitEnergy.kilowattHours: "kilowatt-hour",
      ]
    case is UnitPower:
      [UnitPower.watts: "watt", UnitPower.kilowatts: "kilowatt", UnitPower.horsepower: "horsepower"]
    case is UnitPressure:
      [
        UnitPressure.newtonsPerMetersSquared: "pascal", UnitPressure.hectopascals: "hectopascal",
        UnitPressure.millibars: "millibar", UnitPressure.inchesOfMercury: "inch-ofhg",
        UnitPressure.poundsForcePerSquareInch: "pound-force-per-square-inch",
      ]
    case is UnitAngle: [UnitAngle.degrees: "degree", UnitAngle.radians: "radian"]
    default: [:]
    }
  }
}
