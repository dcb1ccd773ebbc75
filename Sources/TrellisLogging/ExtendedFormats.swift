import Foundation

/// The words for a Boolean in a message.
public enum OSLogBoolFormat: Sendable {
  case truth, answer

  func text(of value: Bool) -> String { self == .truth ? String(value) : value ? "YES" : "NO" }
}

public typealias OSLogIntExtendedFormat = OSLogInt32ExtendedFormat

/// What a whole number in a message stands for.
public enum OSLogInt32ExtendedFormat: Sendable {
  case ipv4Address, secondsSince1970, darwinErrno, darwinMode, darwinSignal
  case bitrate, bitrateIEC, byteCount, byteCountIEC, truth, answer

  func text(of value: Int) -> String {
    let code: Int32 = Int32(truncatingIfNeeded: value)
    switch self {
    case .ipv4Address: return withUnsafeBytes(of: code) { $0.map { String($0) }.joined(separator: ".") }
    case .secondsSince1970: return Date(timeIntervalSince1970: TimeInterval(value)).description
    case .darwinErrno: return "[\(code): \(String(cString: strerror(code)))]"
    case .darwinSignal: return "[\(code): \(String(cString: strsignal(code)))]"
    case .darwinMode:
      let kind: String = value & Int(S_IFMT) == S_IFDIR ? "d" : value & Int(S_IFMT) == S_IFLNK ? "l" : "-"
      return kind + "rwxrwxrwx".enumerated().map { value & (0o400 >> $0.offset) == 0 ? "-" : $0.element }
    case .bitrate: return Self.scaled(value, by: 1000, units: ["bps", "kbps", "Mbps", "Gbps", "Tbps"])
    case .bitrateIEC: return Self.scaled(value, by: 1024, units: ["bps", "Kibps", "Mibps", "Gibps", "Tibps"])
    case .byteCount: return Self.scaled(value, by: 1000, units: ["B", "kB", "MB", "GB", "TB"])
    case .byteCountIEC: return Self.scaled(value, by: 1024, units: ["B", "KiB", "MiB", "GiB", "TiB"])
    case .truth: return OSLogBoolFormat.truth.text(of: value != 0)
    case .answer: return OSLogBoolFormat.answer.text(of: value != 0)
    }
  }

  private static func scaled(_ value: Int, by step: Double, units: [String]) -> String {
    let power: Int = units.indices.last { abs(Double(value)) >= pow(step, Double($0)) } ?? 0
    return String(format: "%.4g ", Double(value) / pow(step, Double(power))) + units[power]
  }
}

/// What some bytes in a message stand for.
public enum OSLogPointerFormat: Sendable {
  case none, uuid, ipv6Address

  /// Bytes of the wrong length for the format are written plainly.
  func text(of bytes: [UInt8]) -> String {
    if self == .uuid, bytes.count == 16 {
      return bytes.withUnsafeBytes { UUID(uuid: $0.loadUnaligned(as: uuid_t.self)) }.uuidString
    }
    guard self == .ipv6Address, bytes.count == 16 else {
      return bytes.map { String(format: "%02X", $0) }.joined(separator: " ")
    }
    var text: [CChar] = Array(repeating: 0, count: Int(INET6_ADDRSTRLEN))
    inet_ntop(AF_INET6, bytes, &text, socklen_t(INET6_ADDRSTRLEN))
    return String(decoding: text.prefix { $0 != 0 }.map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
  }
}
