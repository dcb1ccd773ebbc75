import Foundation

/// Collects the parts of a message.
///
/// `attributes` are notes for Apple's log viewer, and change no text.
public struct OSLogInterpolation: StringInterpolationProtocol {
  struct Part {
    let privacy: OSLogPrivacy
    let text: () -> String
  }

  private(set) var parts: [Part] = []

  public init(literalCapacity: Int, interpolationCount: Int) {}

  public mutating func appendLiteral(_ literal: String) {
    parts.append(Part(privacy: .public) { literal })
  }

  /// Adds a value's description.
  public mutating func appendInterpolation<Value>(
    _ value: @autoclosure @escaping () -> Value, align: OSLogStringAlignment = .none, privacy: OSLogPrivacy = .auto,
    attributes: String = ""
  ) {
    let isScalar: Bool = Value.self is any Numeric.Type || Value.self == Bool.self
    parts.append(Part(privacy: isScalar ? privacy.forScalar : privacy) { align.padding(String(describing: value())) })
  }

  /// Adds a number in a format.
  public mutating func appendInterpolation<Value: BinaryFloatingPoint>(
    _ value: @autoclosure @escaping () -> Value, format: OSLogFloatFormatting, align: OSLogStringAlignment = .none,
    privacy: OSLogPrivacy = .auto, attributes: String = ""
  ) {
    parts.append(Part(privacy: privacy.forScalar) { align.padding(format.text(of: Double(value()))) })
  }

  /// Adds a whole number in a format.
  public mutating func appendInterpolation<Value: FixedWidthInteger>(
    _ value: @autoclosure @escaping () -> Value, format: OSLogIntegerFormatting, align: OSLogStringAlignment = .none,
    privacy: OSLogPrivacy = .auto, attributes: String = ""
  ) {
    parts.append(Part(privacy: privacy.forScalar) { align.padding(format.text(of: value())) })
  }

  /// Adds what a whole number stands for.
  public mutating func appendInterpolation<Value: FixedWidthInteger>(
    _ value: @autoclosure @escaping () -> Value, format: OSLogInt32ExtendedFormat, privacy: OSLogPrivacy = .auto,
    attributes: String = ""
  ) {
    parts.append(Part(privacy: privacy.forScalar) { format.text(of: Int(truncatingIfNeeded: value())) })
  }

  /// Adds a Boolean in a format.
  public mutating func appendInterpolation(
    _ value: @autoclosure @escaping () -> Bool, format: OSLogBoolFormat, privacy: OSLogPrivacy = .auto
  ) {
    parts.append(Part(privacy: privacy.forScalar) { format.text(of: value()) })
  }

  /// Adds bytes in a format.
  public mutating func appendInterpolation(
    _ bytes: @autoclosure @escaping () -> UnsafeRawBufferPointer, format: OSLogPointerFormat = .none,
    privacy: OSLogPrivacy = .auto
  ) {
    parts.append(Part(privacy: privacy) { format.text(of: Array(bytes())) })
  }

  /// Adds the bytes at an address in a format.
  public mutating func appendInterpolation(
    _ pointer: @autoclosure @escaping () -> UnsafeRawPointer, bytes: @autoclosure @escaping () -> Int,
    format: OSLogPointerFormat = .none, privacy: OSLogPrivacy = .auto
  ) {
    appendInterpolation(UnsafeRawBufferPointer(start: pointer(), count: bytes()), format: format, privacy: privacy)
  }
}
