import Foundation

/// A value that a property list can hold. It stands in for Foundation's `Any` everywhere but at the border.
package enum StoredValue: Sendable {
  case bool(Bool)
  case integer(Int128)
  case real(Double)
  case string(String)
  case data(Data)
  case date(Date)
  case array([StoredValue])
  case dictionary([String: StoredValue])

  /// How deep collections may lie inside one setting. Everything that walks a value does so on the stack.
  static let depthLimit: Int = 512

  /// Converts what Foundation takes or gives. Fails for anything else, for a collection that has `nil` in it, and for
  /// one that is too deep.
  package init?(_ object: Any) {
    self.init(object, depth: 0)
  }

  init?(_ object: Any, depth: Int) {
    guard depth <= Self.depthLimit else { return nil }
    // A cast to `NSNumber` first bridges the whole of any value, so collections and large values must come before it.
    switch object {
    case let string as String: self = .string(string)
    case let data as Data: self = .data(data)
    case let date as Date: self = .date(date)
    case let array as [Any]:
      var values: [StoredValue] = []
      for element in array {
        guard let value = StoredValue(element, depth: depth + 1) else { return nil }
        values.append(value)
      }
      self = .array(values)
    case let dictionary as [String: Any]:
      var values: [String: StoredValue] = [:]
      for (key, element) in dictionary {
        guard let value = StoredValue(element, depth: depth + 1) else { return nil }
        values[key] = value
      }
      self = .dictionary(values)
    case let substring as Substring: self = .string(String(substring))
    // Cast to Swift's types, 1, 1.0 and true would pass for one another.
    case let number as NSNumber:
      guard let decimal = number as? NSDecimalNumber else {
        self.init(number)
        return
      }
      self.init(exactly: decimal.decimalValue)
    default: return nil
    }
  }

  /// A decimal may have more digits than a property list keeps.
  private init?(exactly decimal: Decimal) {
    guard let real = Double(decimal.description), Decimal(string: real.description) == decimal else { return nil }
    self = .real(real)
  }

  private init(_ number: NSNumber) {
    if number === NSNumber(value: true) || number === NSNumber(value: false) {
      self = .bool(number.boolValue)
      return
    }
    switch String(cString: number.objCType) {
    case "f", "d": self = .real(number.doubleValue)
    case "Q": self = .integer(Int128(number.uint64Value))
    default: self = .integer(Int128(number.int64Value))
    }
  }

  /// The value as Foundation takes it. A number is an `NSNumber`, which casts to any type that holds it exactly.
  package var object: Any {
    switch self {
    case .bool(let bool): NSNumber(value: bool)
    case .integer(let integer):
      Int(exactly: integer).map(NSNumber.init(value:)) ?? NSNumber(value: UInt64(clamping: integer))
    case .real(let real): NSNumber(value: real)
    case .string(let string): string
    case .data(let data): data
    case .date(let date): date
    case .array(let array): array.map(\.object)
    case .dictionary(let dictionary): dictionary.mapValues(\.object)
    }
  }

  var hasDates: Bool {
    switch self {
    case .date: true
    case .array(let array): array.contains(where: \.hasDates)
    case .dictionary(let dictionary): dictionary.values.contains(where: \.hasDates)
    default: false
    }
  }

  /// Transforms every date inside the value: depth first, and a dictionary's keys in the order of their UTF-8 bytes.
  func mapDates(_ transform: (Date) -> Date) -> StoredValue {
    switch self {
    case .date(let date): return .date(transform(date))
    case .array(let array): return .array(array.map { $0.mapDates(transform) })
    case .dictionary(var dictionary):
      for key in dictionary.keys.sorted(by: { $0.utf8.lexicographicallyPrecedes($1.utf8) }) {
        dictionary[key] = dictionary[key]?.mapDates(transform)
      }
      return .dictionary(dictionary)
    default: return self
    }
  }
}

extension StoredValue: Equatable {
  /// NaN equals itself here, or it would count as changed for ever. Zero differs from minus zero.
  package static func == (lhs: StoredValue, rhs: StoredValue) -> Bool {
    switch (lhs, rhs) {
    case (.bool(let a), .bool(let b)): a == b
    case (.integer(let a), .integer(let b)): a == b
    case (.real(let a), .real(let b)): a.bitPattern == b.bitPattern || (a.isNaN && b.isNaN)
    case (.string(let a), .string(let b)): a == b
    case (.data(let a), .data(let b)): a == b
    case (.date(let a), .date(let b)): .real(a.timeIntervalSinceReferenceDate) == real(b.timeIntervalSinceReferenceDate)
    case (.array(let a), .array(let b)): a == b
    case (.dictionary(let a), .dictionary(let b)): a == b
    default: false
    }
  }
}

extension StoredValue: Encodable {
  package func encode(to encoder: any Encoder) throws {
    var container: any SingleValueEncodingContainer = encoder.singleValueContainer()
    switch self {
    case .bool(let bool): try container.encode(bool)
    case .integer(let integer): try container.encode(integer)
    case .real(let real): try container.encode(real)
    case .string(let string): try container.encode(string)
    case .data(let data): try container.encode(data)
    case .date(let date): try container.encode(date)
    case .array(let array): try container.encode(array)
    case .dictionary(let dictionary): try container.encode(dictionary)
    }
  }
}
