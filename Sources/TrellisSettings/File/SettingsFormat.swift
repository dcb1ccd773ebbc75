import Foundation

/// The contents of a settings file: an XML property list, as Foundation's own `UserDefaults` reads and writes.
///
/// Its dates have whole seconds only. So one more key holds, for each setting with a date that needs it, the exact
/// values of all its dates. An entry counts only while it agrees with the date beside it, which another program may
/// have changed.
package enum SettingsFormat {
  package static let exactDatesKey: String = "TrellisExactDates"

  /// Returns `nil` if the data is not a property list with a dictionary at the top.
  package static func decode(_ data: Data) -> [String: StoredValue]? {
    guard case .dictionary(var values) = PropertyListReader.value(in: data) ?? valueInOtherFormat(data) else {
      return nil
    }
    guard case .dictionary(let exactDates) = values.removeValue(forKey: exactDatesKey) else { return values }
    for case (let key, .array(var exacts)) in exactDates {
      exacts.reverse()
      values[key] = values[key]?.mapDates { date in
        let exact: Date? = exacts.popLast().flatMap(Double.init(stored:)).map(
          Date.init(timeIntervalSinceReferenceDate:))
        return exact.flatMap { $0.rounded == date ? $0 : nil } ?? date
      }
    }
    return values
  }

  package static func encode(_ values: [String: StoredValue]) -> Data {
    var contents: [String: StoredValue] = values
    var exactDates: [String: StoredValue] = [:]
    for (key, value) in values where value.hasDates {
      var exacts: [StoredValue] = []
      contents[key] = value.mapDates { date in
        exacts.append(.real(date.timeIntervalSinceReferenceDate))
        return date.rounded
      }
      if contents[key] != value { exactDates[key] = .array(exacts) }
    }
    contents[exactDatesKey] = exactDates.isEmpty ? nil : .dictionary(exactDates)
    return PropertyListWriter.data(for: .dictionary(contents))
  }

  /// For a file from elsewhere, such as the binary one that a Mac keeps.
  private static func valueInOtherFormat(_ data: Data) -> StoredValue? {
    // The old text format takes nothing but blanks for an empty dictionary, and that is a lost file.
    guard data.contains(where: { $0 > UInt8(ascii: " ") }),
      let object: Any = try? PropertyListSerialization.propertyList(from: data, format: nil)
    else { return nil }
    return StoredValue(object, depth: -1)
  }
}

extension Date {
  /// The nearest date at or before this one that the format can spell.
  fileprivate var rounded: Date {
    let seconds: Double = timeIntervalSinceReferenceDate
    let date: Date = Date(timeIntervalSinceReferenceDate: seconds.isNaN ? 0 : seconds.rounded(.down))
    return min(max(date, .distantPast), .distantFuture)
  }
}
