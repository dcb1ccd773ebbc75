import Foundation

/// The types of most attributes. A fetch reads these without their codecs, whose calls are a third of its time.
enum CommonType {
  case string, optionalString, int, double, date, bool

  init?(_ type: Any.Type) {
    let types: [(Any.Type, CommonType)] = [
      (String.self, .string), (String?.self, .optionalString), (Int.self, .int), (Double.self, .double),
      (Date.self, .date), (Bool.self, .bool),
    ]
    guard let match: (Any.Type, CommonType) = types.first(where: { $0.0 == type }) else { return nil }
    self = match.1
  }

  /// Adds a value that is stored in the usual way, and returns whether it was. Any other is left to the codec.
  @inline(__always)
  func append(_ stored: consuming SQLValue, to slots: inout [Slot]) -> Bool {
    switch (self, stored) {
    case (.string, .text(let text)): slots.append(.value(text))
    case (.optionalString, .text(let text)): slots.append(.value(String?.some(text) as Any))
    case (.optionalString, .null): slots.append(.value(String?.none as Any))
    case (.int, .integer(let number)): slots.append(.value(Int(truncatingIfNeeded: number)))
    case (.double, .real(let number)): slots.append(.value(number))
    case (.date, .real(let seconds)): slots.append(.value(Date(timeIntervalSinceReferenceDate: seconds)))
    case (.bool, .integer(let number)) where number == 0 || number == 1: slots.append(.value(number == 1))
    default: return false
    }
    return true
  }
}
