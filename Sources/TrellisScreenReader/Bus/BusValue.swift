/// A value in a D-Bus message.
package indirect enum BusValue: Equatable, Sendable {
  case bool(Bool)
  case int16(Int16)
  case int32(Int32)
  case uint32(UInt32)
  case double(Double)
  case string(String)
  case path(String)
  /// A path of the file system, which D-Bus sends as bytes with a zero at the end.
  case filePath(String)
  case variant(BusValue)
  case tuple([BusValue])
  /// The signature is that of the elements, which an empty array needs too.
  case array([BusValue], of: String)
  /// An element of a dictionary.
  case entry(BusValue, BusValue)
  /// A value of a type that nothing here reads.
  case other

  package static func int(_ value: Int) -> BusValue { .int32(Int32(clamping: value)) }
  package static func strings(_ values: [String]) -> BusValue { .array(values.map(BusValue.string), of: "s") }

  package static func dictionary(_ values: [String: String]) -> BusValue {
    .array(values.sorted { $0.key < $1.key }.map { .entry(.string($0.key), .string($0.value)) }, of: "{ss}")
  }

  package static func properties(_ values: [String: BusValue]) -> BusValue {
    .array(values.sorted { $0.key < $1.key }.map { .entry(.string($0.key), .variant($0.value)) }, of: "{sv}")
  }

  // These look through variants, since senders differ in how deep they wrap a value.

  package var bool: Bool? { if case .bool(let value) = unwrapped { value } else { nil } }
  package var double: Double? { if case .double(let value) = unwrapped { value } else { nil } }

  package var int: Int? {
    switch unwrapped {
    case .int16(let value): Int(value)
    case .int32(let value): Int(value)
    case .uint32(let value): Int(value)
    default: nil
    }
  }

  package var string: String? {
    switch unwrapped {
    case .string(let value), .path(let value): value
    default: nil
    }
  }

  /// What is in a tuple, an array or an entry.
  package var members: [BusValue] {
    switch unwrapped {
    case .tuple(let values), .array(let values, _): values
    case .entry(let key, let value): [key, value]
    default: []
    }
  }

  /// Looks a key up in a dictionary.
  package subscript(key: String) -> BusValue? { members.first { $0.members.first?.string == key }?.members.last }

  private var unwrapped: BusValue { if case .variant(let inner) = self { inner.unwrapped } else { self } }
}
