import Foundation

/// How a value is written in its column.
enum StorageKind: String, Codable, Sendable {
  case integer, bool, real, text, date, uuid, url, decimal, data, json

  var columnType: String {
    switch self {
    case .integer, .bool: "INTEGER"
    case .real, .date: "REAL"
    case .text, .uuid, .url, .decimal, .json: "TEXT"
    case .data: "BLOB"
    }
  }
}

/// A type that has a plain form in SQL.
protocol StoredScalar {
  static var storageKind: StorageKind { get }
  init?(stored: SQLValue)
  var stored: SQLValue { get }
}

extension StoredScalar where Self: FixedWidthInteger {
  static var storageKind: StorageKind { .integer }

  init?(stored: SQLValue) {
    switch stored {
    case .integer(let number): self.init(exactly: number)
    case .real(let number): self.init(exactly: number)
    case .blob(let bytes) where bytes.count == 8: self.init(exactly: bytes.reduce(0) { $0 << 8 | UInt64($1) })
    default: return nil
    }
  }

  /// A number that is too large for SQLite is eight bytes, high first. Blobs sort after numbers, so the order holds.
  var stored: SQLValue {
    Int64(exactly: self).map(SQLValue.integer)
      ?? .blob(Data((0..<8).reversed().map { UInt8(truncatingIfNeeded: self >> ($0 * 8)) }))
  }
}

extension StoredScalar where Self: BinaryFloatingPoint {
  static var storageKind: StorageKind { .real }

  init?(stored: SQLValue) {
    switch stored {
    case .real(let number): self.init(number)
    case .integer(let number): self.init(exactly: number)
    case .text("NaN"): self = .nan
    default: return nil
    }
  }

  /// SQLite would turn a NaN into NULL.
  var stored: SQLValue { isNaN ? .text("NaN") : .real(Double(self)) }
}

extension Int: StoredScalar {}
extension Int8: StoredScalar {}
extension Int16: StoredScalar {}
extension Int32: StoredScalar {}
extension Int64: StoredScalar {}
extension UInt: StoredScalar {}
extension UInt8: StoredScalar {}
extension UInt16: StoredScalar {}
extension UInt32: StoredScalar {}
extension UInt64: StoredScalar {}
extension Double: StoredScalar {}
extension Float: StoredScalar {}
extension CGFloat: StoredScalar {}

extension Bool: StoredScalar {
  static var storageKind: StorageKind { .bool }

  init?(stored: SQLValue) {
    guard let number: Int64 = stored.integer, number == 0 || number == 1 else { return nil }
    self = number == 1
  }

  var stored: SQLValue { SQLValue(self) }
}

extension String: StoredScalar {
  static var storageKind: StorageKind { .text }

  init?(stored: SQLValue) {
    guard case .text(let text) = stored else { return nil }
    self = text
  }

  var stored: SQLValue { .text(self) }
}

extension Data: StoredScalar {
  static var storageKind: StorageKind { .data }

  init?(stored: SQLValue) {
    guard case .blob(let data) = stored else { return nil }
    self = data
  }

  var stored: SQLValue { .blob(self) }
}

extension Date: StoredScalar {
  static var storageKind: StorageKind { .date }

  /// Counting from 1970 would round away the last bit.
  init?(stored: SQLValue) {
    guard let seconds = Double(stored: stored) else { return nil }
    self.init(timeIntervalSinceReferenceDate: seconds)
  }

  var stored: SQLValue { timeIntervalSinceReferenceDate.stored }
}

extension URL: StoredScalar {
  static var storageKind: StorageKind { .url }

  init?(stored: SQLValue) {
    guard case .text(let text) = stored else { return nil }
    self.init(string: text)
  }

  var stored: SQLValue { .text(absoluteString) }
}

extension Decimal: StoredScalar {
  static var storageKind: StorageKind { .decimal }

  init?(stored: SQLValue) {
    switch stored {
    case .text("NaN"): self = .nan
    case .text(let text): self.init(string: text)
    case .integer(let number): self.init(number)
    default: return nil
    }
  }

  var stored: SQLValue { .text(description) }
}
