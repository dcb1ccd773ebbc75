import Foundation

// Moves values to and from SQLite's memory. This is sound because bytes are always copied at once, in both directions,
// and each pointer goes with its length.
extension SQLValue {
  /// Stands in for a destructor, and tells SQLite to make its own copy.
  private static var transient: UnsafeRawPointer? { UnsafeRawPointer(bitPattern: -1) }

  @inline(__always)
  init(_ value: Handle) {
    switch SQLite.valueType(value) {
    case SQLite.integer: self = .integer(SQLite.valueInteger(value))
    case SQLite.float: self = .real(SQLite.valueReal(value))
    case SQLite.text: self = .text(String(decoding: Self.bytes(of: value), as: UTF8.self))
    case SQLite.blob: self = .blob(Data(Self.bytes(of: value)))
    default: self = .null
    }
  }

  func bind(to statement: Handle, at index: Int32) -> Int32 {
    switch self {
    case .null:
      return SQLite.bindNull(statement, index)
    case .integer(let number):
      return SQLite.bindInteger(statement, index, number)
    case .real(let number):
      return SQLite.bindReal(statement, index, number)
    case .text(let text):
      return Self.withBytes(of: text) { SQLite.bindText(statement, index, $0, $1, Self.transient, UInt8(SQLite.utf8)) }
    case .blob(let data):
      return Self.withBytes(of: data) { SQLite.bindBlob(statement, index, $0, $1, Self.transient) }
    }
  }

  /// Makes this the result of a call of an SQL function.
  func answer(_ call: Handle?) {
    switch self {
    case .null:
      break
    case .integer(let number):
      SQLite.resultInteger(call, number)
    case .real(let number):
      SQLite.resultReal(call, number)
    case .text(let text):
      Self.withBytes(of: text) { SQLite.resultText(call, $0, $1, Self.transient, UInt8(SQLite.utf8)) }
    case .blob(let data):
      Self.withBytes(of: data) { SQLite.resultBlob(call, $0, $1, Self.transient) }
    }
  }

  private static func bytes(of value: Handle) -> UnsafeRawBufferPointer {
    let start: UnsafeRawPointer? = SQLite.valueBytes(value)
    return UnsafeRawBufferPointer(start: start, count: start == nil ? 0 : Int(SQLite.valueLength(value)))
  }

  private static func withBytes<Result>(of text: String, _ body: (UnsafeRawPointer, UInt64) -> Result) -> Result {
    text.withCString { body($0, UInt64(text.utf8.count)) }
  }

  /// SQLite takes a null pointer for NULL, so empty data needs some address.
  private static func withBytes<Result>(of data: Data, _ body: (UnsafeRawPointer, UInt64) -> Result) -> Result {
    data.withUnsafeBytes { bytes in
      bytes.baseAddress.map { body($0, UInt64(bytes.count)) } ?? withBytes(of: "", body)
    }
  }
}
