import Foundation
import TrellisGraph

/// Turns the values of one Swift type into SQL values and back.
///
/// A model's properties have types that only the app knows, so the values pass as `Any`. Each holds just that type.
final class ValueCodec: Sendable {
  /// A stored value is not one of the type.
  struct Mismatch: Error, CustomStringConvertible {
    let description: String
  }

  let kind: StorageKind
  let isOptional: Bool
  /// Whether SQL's `=` gives what Swift's `==` does.
  let isEquatable: Bool
  /// Whether SQL's `<` gives what Swift's does.
  let isOrdered: Bool
  let encode: @Sendable (Any) throws -> SQLValue
  let decode: @Sendable (SQLValue) throws -> Any

  fileprivate init(
    kind: StorageKind, isOptional: Bool = false, isEquatable: Bool = true, isOrdered: Bool = false,
    encode: @escaping @Sendable (Any) throws -> SQLValue, decode: @escaping @Sendable (SQLValue) throws -> Any
  ) {
    self.kind = kind
    self.isOptional = isOptional
    self.isEquatable = isEquatable
    self.isOrdered = isOrdered
    self.encode = encode
    self.decode = decode
  }

  /// `nil` for a type that cannot be stored.
  static func of(_ type: Any.Type) -> ValueCodec? {
    if let known: ValueCodec = scalars[ObjectIdentifier(type)] { return known }
    if let optional = type as? any OptionalValue.Type { return of(optional.wrappedType).map(optional.codec) }
    // Apps make arrays and structs representable for `@AppStorage`, and that must not change how they are stored.
    if TypeKind(of: type) == .enumeration, let raw = type as? any RawRepresentable.Type, let codec = rawValued(raw) {
      return codec
    }
    return (type as? any Codable.Type).map { json($0) }
  }

  /// Zero, or something empty, if the type has such a value.
  var blank: Any? {
    let noUUID: String = "00000000-0000-0000-0000-000000000000"
    let blanks: [SQLValue] = [.integer(0), .text(""), .blob(Data()), .text(noUUID), .text("[]"), .text("{}")]
    return blanks.compactMap { try? decode($0) }.first
  }

  private static let scalars: [ObjectIdentifier: ValueCodec] = {
    var codecs: [ObjectIdentifier: ValueCodec] = [:]
    add(String.self, to: &codecs)
    add(Bool.self, to: &codecs)
    add(Int.self, to: &codecs)
    add(Double.self, to: &codecs)
    add(Date.self, to: &codecs)
    add(UUID.self, to: &codecs)
    let rarer: [any (StoredScalar & SendableMetatype).Type] = [
      Int8.self, Int16.self, Int32.self, Int64.self, UInt.self, UInt8.self, UInt16.self, UInt32.self, UInt64.self,
      Float.self, CGFloat.self, Data.self, URL.self, Decimal.self,
    ]
    for type in rarer { add(type, to: &codecs) }
    return codecs
  }()

  /// Inlined so that the closures are specialised for the commonest types.
  @inline(__always)
  private static func add<Value: StoredScalar & SendableMetatype>(
    _ type: Value.Type, to codecs: inout [ObjectIdentifier: ValueCodec]
  ) {
    let kind: StorageKind = Value.storageKind
    let isOrdered: Bool = [.integer, .real, .text, .date, .uuid].contains(kind)
    codecs[ObjectIdentifier(Value.self)] = ValueCodec(
      kind: kind, isEquatable: kind != .decimal, isOrdered: isOrdered, encode: { cast($0, to: Value.self).stored },
      decode: { try scalar(Value.self, from: $0) })
    codecs[ObjectIdentifier(Value?.self)] = ValueCodec(
      kind: kind, isOptional: true, isEquatable: kind != .decimal, isOrdered: isOrdered,
      encode: { cast($0, to: Value?.self)?.stored ?? .null },
      decode: { stored in
        let value: Value? = stored.isNull ? nil : try scalar(Value.self, from: stored)
        return value as Any
      })
  }

  @inline(__always)
  private static func scalar<Value: StoredScalar>(_ type: Value.Type, from stored: SQLValue) throws -> Value {
    guard let value = Value(stored: stored) else { throw Mismatch(description: "the value is no \(Value.self)") }
    return value
  }

  private static func rawValued<Value: RawRepresentable>(_ type: Value.Type) -> ValueCodec? {
    guard let raw: ValueCodec = scalars[ObjectIdentifier(Value.RawValue.self)] else { return nil }
    nonisolated(unsafe) let rawValue: (Any) -> Any = { cast($0, to: Value.self).rawValue }
    nonisolated(unsafe) let make: (Any) throws -> Any = { rawValue in
      guard let value = Value(rawValue: cast(rawValue, to: Value.RawValue.self)) else {
        throw Mismatch(description: "\(Value.self) has no case for \(String(reflecting: rawValue))")
      }
      return value
    }
    return ValueCodec(kind: raw.kind, encode: { try raw.encode(rawValue($0)) }, decode: { try make(raw.decode($0)) })
  }

  static let encoder: JSONEncoder = {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    encoder.nonConformingFloatEncodingStrategy = .convertToString(
      positiveInfinity: "Infinity", negativeInfinity: "-Infinity", nan: "NaN")
    return encoder
  }()

  static let decoder: JSONDecoder = {
    let decoder: JSONDecoder = JSONDecoder()
    decoder.nonConformingFloatDecodingStrategy = .convertFromString(
      positiveInfinity: "Infinity", negativeInfinity: "-Infinity", nan: "NaN")
    return decoder
  }()

  private static func json<Value: Codable>(_ type: Value.Type) -> ValueCodec {
    nonisolated(unsafe) let encode: (Any) throws -> Data = { try encoder.encode(cast($0, to: Value.self)) }
    nonisolated(unsafe) let decode: (Data) throws -> Any = { try decoder.decode(Value.self, from: $0) }
    return ValueCodec(
      kind: .json, isEquatable: false, encode: { .text(String(decoding: try encode($0), as: UTF8.self)) },
      decode: { try decode(Data(scalar(String.self, from: $0).utf8)) })
  }
}

/// Opens a value whose type is known.
@inline(__always)
func cast<Value>(_ value: Any, to type: Value.Type) -> Value {
  // It nearly always is of just that type, and then the runtime's search for a conversion can be spared.
  func open<Held>(_ held: Held) -> Value {
    if Held.self == Value.self { return _identityCast(held, to: Value.self) }
    guard let converted = held as? Value else { preconditionFailure("\(Held.self) is no \(Value.self).") }
    return converted
  }
  return _openExistential(value, do: open)
}

/// An optional of any type.
protocol OptionalValue {
  static var wrappedType: Any.Type { get }
  static func codec(wrapping codec: ValueCodec) -> ValueCodec
  var wrapped: Any? { get }
}

extension Optional: OptionalValue {
  static var wrappedType: Any.Type { Wrapped.self }
  var wrapped: Any? { map { $0 } }

  static func codec(wrapping codec: ValueCodec) -> ValueCodec {
    ValueCodec(
      kind: codec.kind, isOptional: true, isEquatable: codec.isEquatable, isOrdered: codec.isOrdered,
      encode: { try cast($0, to: Self.self).map(codec.encode) ?? .null },
      decode: { try ($0.isNull ? Self.none : .some(cast(codec.decode($0), to: Wrapped.self))) as Any })
  }
}
