import Foundation
import TrellisGraph

/// Whether a signpost marks a moment, or which end of an interval.
public struct OSSignpostType: RawRepresentable, Hashable, Sendable {
  public let rawValue: UInt8

  public init(rawValue: UInt8) {
    self.rawValue = rawValue
  }

  public static let event: OSSignpostType = OSSignpostType(rawValue: 0)
  public static let begin: OSSignpostType = OSSignpostType(rawValue: 1)
  public static let end: OSSignpostType = OSSignpostType(rawValue: 2)
}

/// Tells apart intervals of one name that overlap.
public struct OSSignpostID: Comparable, Hashable, Sendable {
  private static let last: Locked<UInt64> = Locked(0)

  public static let exclusive: OSSignpostID = OSSignpostID(0xEEEE_B0B5_B2B2_EEEE)
  public static let invalid: OSSignpostID = OSSignpostID(.max)
  public static let null: OSSignpostID = OSSignpostID(0)

  public let rawValue: UInt64

  public init(_ value: UInt64) {
    rawValue = value
  }

  /// Creates one that no other has been.
  public init(log: OSLog) {
    rawValue = Self.last.withValue { last in
      last += 1
      return last
    }
  }

  /// Creates the one that belongs to an object.
  public init(log: OSLog, object: AnyObject) {
    rawValue = UInt64(UInt(bitPattern: ObjectIdentifier(object).hashValue))
  }

  public static func < (first: OSSignpostID, second: OSSignpostID) -> Bool { first.rawValue < second.rawValue }
}

extension OSLog {
  func mark(_ type: OSSignpostType, _ name: StaticString, _ id: OSSignpostID, _ message: OSLogMessage?) {
    guard signpostsEnabled, id != .invalid, id != .null else { return }
    let seconds: Double = Double(DispatchTime.now().uptimeNanoseconds) / 1e9
    write(OSLogMessage(signpost: type, name: name, id: id, seconds: seconds, message: message), at: .debug)
  }
}

extension OSLogMessage {
  init(signpost type: OSSignpostType, name: StaticString, id: OSSignpostID, seconds: Double, message: OSLogMessage?) {
    let kind: String = type == .begin ? "begin" : type == .end ? "end" : "event"
    let number: String = id == .exclusive ? "" : " #\(id.rawValue)"
    let heading: String = "\(kind) \(name)\(number) at \(String(format: "%.6f", seconds)) s"
    self.init(parts: OSLogMessage(stringLiteral: heading + (message == nil ? "" : ": ")).parts + (message?.parts ?? []))
  }
}
