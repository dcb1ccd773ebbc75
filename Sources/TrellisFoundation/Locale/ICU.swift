import TrellisGraph

/// The parts of ICU that Foundation has no interface to. The library is the one that Foundation itself links.
///
/// Sound because each function is declared as ICU's stable C interface declares it, every buffer goes with its length,
/// and a handle is either closed by the call that opened it or used only under a lock.
package enum ICU {
  private static let pluralRules: Locked<[String: OpaquePointer]> = Locked([:])

  /// Whether ISO 639 has the code. This reads none of ICU's data files.
  static func isLanguage(_ code: String) -> Bool { localeISO3Language(code).pointee != 0 }

  /// The name of a locale's calendar, such as "gregorian".
  static func calendarName(of locale: String) -> String? {
    var status: Int32 = 0
    guard let calendar: OpaquePointer = calendarOpen(Array("GMT".utf16), 3, locale, 0, &status) else { return nil }
    defer { calendarClose(calendar) }
    return calendarType(calendar, &status).map(String.init(cString:))
  }

  /// The CLDR's name for the form that a noun takes after a number, such as "few".
  static func pluralCategory(of number: Double, in language: String) -> String? {
    pluralRules.withValue { known in
      var status: Int32 = 0
      guard let rules: OpaquePointer = known[language] ?? pluralRulesOpen(language, &status) else { return nil }
      known[language] = rules
      return string { pluralRulesSelect(rules, number, $0, $1, $2) }
    }
  }

  /// Writes a number as one of ICU's number skeletons says, such as "unit/hour unit-width-short".
  ///
  /// - Returns: The text, and the number that it shows, which a skeleton may have converted and rounded.
  package static func format(_ number: Double, skeleton: String, locale: String) -> (text: String, number: Double?)? {
    var status: Int32 = 0
    let formatter: OpaquePointer? = numberFormatterOpen(
      Array(skeleton.utf16), Int32(skeleton.utf16.count), locale, &status)
    defer { numberFormatterClose(formatter) }
    let result: OpaquePointer? = numberResultOpen(&status)
    defer { numberResultClose(result) }
    numberFormatterFormat(formatter, number, result, &status)
    guard status <= 0, let text: String = string({ numberResultString(result, $0, $1, $2) }) else { return nil }
    var digits: [UInt8] = Array(repeating: 0, count: 512)
    let count: Int32 = numberResultDecimal(result, &digits, Int32(digits.count), &status)
    return (text, status <= 0 ? Double(String(decoding: digits.prefix(Int(count)), as: UTF8.self)) : nil)
  }

  /// Joins two quantities, as in "2 hr, 5 min".
  package static func joinUnits(_ first: String, _ second: String, locale: String) -> String? {
    let unitList: Int32 = 2
    let shortWidth: Int32 = 1
    var status: Int32 = 0
    guard let formatter: OpaquePointer = listFormatterOpen(locale, unitList, shortWidth, &status) else { return nil }
    defer { listFormatterClose(formatter) }
    let lengths: [Int32] = [Int32(first.utf16.count), Int32(second.utf16.count)]
    return Array((first + second).utf16).withUnsafeBufferPointer { units in
      let starts: [UnsafePointer<UInt16>?] = [units.baseAddress, units.baseAddress?.advanced(by: Int(lengths[0]))]
      return string { listFormatterFormat(formatter, starts, lengths, 2, $0, $1, $2) }
    }
  }

  /// Writes and reads dates with "Today" and the like for the days that have names.
  struct RelativeDates {
    /// From 0 for the fullest to 3 for the shortest, or -1 for none.
    let dateStyle: Int32
    let timeStyle: Int32
    let locale: String
    let timeZone: String

    func text(forSecondsSince1970 seconds: Double) -> String? {
      withFormatter { formatter in ICU.string { dateFormatterFormat(formatter, seconds * 1000, $0, $1, nil, $2) } }
    }

    /// `nil` unless all of the text is a date.
    func secondsSince1970(in text: String) -> Double? {
      withFormatter { formatter in
        let length: Int32 = Int32(clamping: text.utf16.count)
        var position: Int32 = 0
        var status: Int32 = 0
        let milliseconds: Double = dateFormatterParse(formatter, Array(text.utf16), length, &position, &status)
        return status <= 0 && position == length ? milliseconds / 1000 : nil
      }
    }

    private func withFormatter<Result>(_ body: (OpaquePointer) -> Result?) -> Result? {
      let relative: Int32 = 1 << 7
      let startOfSentence: Int32 = 1 << 8 + 2
      var status: Int32 = 0
      let zone: [UInt16] = Array(timeZone.utf16)
      guard
        let formatter: OpaquePointer = dateFormatterOpen(
          timeStyle, dateStyle | relative, locale, zone, Int32(zone.count), nil, 0, &status)
      else { return nil }
      defer { dateFormatterClose(formatter) }
      dateFormatterSetContext(formatter, startOfSentence, &status)
      return body(formatter)
    }
  }

  /// `write` gets a buffer, its capacity and a status, and returns the length. A status above zero is a failure.
  private static func string(_ write: (UnsafeMutablePointer<UInt16>, Int32, Status) -> Int32) -> String? {
    var units: [UInt16] = Array(repeating: 0, count: 1024)
    var status: Int32 = 0
    let count: Int32 = write(&units, Int32(units.count), &status)
    return status <= 0 ? String(decoding: units.prefix(Int(count)), as: UTF16.self) : nil
  }
}

private typealias Status = UnsafeMutablePointer<Int32>

@_extern(c, "swift_uloc_getISO3Language")
private func localeISO3Language(_ locale: UnsafePointer<CChar>) -> UnsafePointer<CChar>

@_extern(c, "swift_ucal_open")
private func calendarOpen(
  _ zone: UnsafePointer<UInt16>, _ length: Int32, _ locale: UnsafePointer<CChar>, _ type: Int32, _ status: Status
) -> OpaquePointer?

@_extern(c, "swift_ucal_getType")
private func calendarType(_ calendar: OpaquePointer, _ status: Status) -> UnsafePointer<CChar>?

@_extern(c, "swift_ucal_close")
private func calendarClose(_ calendar: OpaquePointer)

@_extern(c, "swift_uplrules_open")
private func pluralRulesOpen(_ locale: UnsafePointer<CChar>, _ status: Status) -> OpaquePointer?

@_extern(c, "swift_uplrules_select")
private func pluralRulesSelect(
  _ rules: OpaquePointer, _ number: Double, _ buffer: UnsafeMutablePointer<UInt16>, _ capacity: Int32, _ status: Status
) -> Int32

@_extern(c, "swift_unumf_openForSkeletonAndLocale")
private func numberFormatterOpen(
  _ skeleton: UnsafePointer<UInt16>, _ length: Int32, _ locale: UnsafePointer<CChar>, _ status: Status
) -> OpaquePointer?

@_extern(c, "swift_unumf_formatDouble")
private func numberFormatterFormat(
  _ formatter: OpaquePointer?, _ number: Double, _ result: OpaquePointer?, _ status: Status)

@_extern(c, "swift_unumf_close")
private func numberFormatterClose(_ formatter: OpaquePointer?)

@_extern(c, "swift_unumf_openResult")
private func numberResultOpen(_ status: Status) -> OpaquePointer?

@_extern(c, "swift_unumf_resultToString")
private func numberResultString(
  _ result: OpaquePointer?, _ buffer: UnsafeMutablePointer<UInt16>, _ capacity: Int32, _ status: Status
) -> Int32

@_extern(c, "swift_unumf_resultToDecimalNumber")
private func numberResultDecimal(
  _ result: OpaquePointer?, _ buffer: UnsafeMutablePointer<UInt8>, _ capacity: Int32, _ status: Status
) -> Int32

@_extern(c, "swift_unumf_closeResult")
private func numberResultClose(_ result: OpaquePointer?)

@_extern(c, "swift_ulistfmt_openForType")
private func listFormatterOpen(_ locale: UnsafePointer<CChar>, _ type: Int32, _ width: Int32, _ status: Status)
  -> OpaquePointer?

@_extern(c, "swift_ulistfmt_format")
private func listFormatterFormat(
  _ formatter: OpaquePointer, _ strings: UnsafePointer<UnsafePointer<UInt16>?>, _ lengths: UnsafePointer<Int32>,
  _ count: Int32, _ buffer: UnsafeMutablePointer<UInt16>, _ capacity: Int32, _ status: Status
) -> Int32

@_extern(c, "swift_ulistfmt_close")
private func listFormatterClose(_ formatter: OpaquePointer)

@_extern(c, "swift_udat_open")
private func dateFormatterOpen(
  _ timeStyle: Int32, _ dateStyle: Int32, _ locale: UnsafePointer<CChar>, _ zone: UnsafePointer<UInt16>,
  _ zoneLength: Int32, _ pattern: UnsafePointer<UInt16>?, _ patternLength: Int32, _ status: Status
) -> OpaquePointer?

@_extern(c, "swift_udat_setContext")
private func dateFormatterSetContext(_ formatter: OpaquePointer, _ context: Int32, _ status: Status)

@_extern(c, "swift_udat_format")
private func dateFormatterFormat(
  _ formatter: OpaquePointer, _ milliseconds: Double, _ buffer: UnsafeMutablePointer<UInt16>, _ capacity: Int32,
  _ field: OpaquePointer?, _ status: Status
) -> Int32

@_extern(c, "swift_udat_parse")
private func dateFormatterParse(
  _ formatter: OpaquePointer, _ text: UnsafePointer<UInt16>, _ length: Int32, _ position: UnsafeMutablePointer<Int32>,
  _ status: Status
) -> Double

@_extern(c, "swift_udat_close")
private func dateFormatterClose(_ formatter: OpaquePointer)
