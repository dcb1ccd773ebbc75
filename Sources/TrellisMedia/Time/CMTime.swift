import Foundation

public typealias CMTimeValue = Int64
public typealias CMTimeScale = Int32
public typealias CMTimeEpoch = Int64

/// Which kind of time a `CMTime` is.
public struct CMTimeFlags: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) {
    self.rawValue = rawValue
  }

  public static let valid: Self = Self(rawValue: 1)
  public static let hasBeenRounded: Self = Self(rawValue: 2)
  public static let positiveInfinity: Self = Self(rawValue: 4)
  public static let negativeInfinity: Self = Self(rawValue: 8)
  public static let indefinite: Self = Self(rawValue: 16)
}

/// A time in media, as an exact fraction of seconds.
public struct CMTime: Sendable {
  public var value: CMTimeValue
  public var timescale: CMTimeScale
  public var flags: CMTimeFlags
  public var epoch: CMTimeEpoch

  public static let zero: CMTime = CMTime(value: 0, timescale: 1)
  public static let invalid: CMTime = CMTime()
  public static let indefinite: CMTime = CMTime(value: 0, timescale: 0, flags: [.valid, .indefinite], epoch: 0)
  public static let positiveInfinity: CMTime = CMTime(
    value: 0, timescale: 0, flags: [.valid, .positiveInfinity], epoch: 0)
  public static let negativeInfinity: CMTime = CMTime(
    value: 0, timescale: 0, flags: [.valid, .negativeInfinity], epoch: 0)

  public init(value: CMTimeValue, timescale: CMTimeScale, flags: CMTimeFlags, epoch: CMTimeEpoch) {
    self.value = value
    self.timescale = timescale
    self.flags = flags
    self.epoch = epoch
  }

  public init() {
    self.init(value: 0, timescale: 0, flags: [], epoch: 0)
  }

  public init(value: CMTimeValue, timescale: CMTimeScale) {
    self = timescale > 0 ? CMTime(value: value, timescale: timescale, flags: .valid, epoch: 0) : CMTime()
  }

  /// What is finer than the timescale is cut off, and a timescale that would overflow is halved.
  public init(seconds: Double, preferredTimescale: CMTimeScale) {
    guard !seconds.isNaN, preferredTimescale > 0 else {
      self.init()
      return
    }
    var timescale: CMTimeScale = preferredTimescale
    while timescale > 1, abs(seconds * Double(timescale)) >= 0x1p63 { timescale /= 2 }
    let value: Int64? = Int64(exactly: (seconds * Double(timescale)).rounded(.towardZero))
    self =
      value.map { CMTime(value: $0, timescale: timescale) } ?? (seconds > 0 ? .positiveInfinity : .negativeInfinity)
  }

  /// A time that GStreamer gave.
  init(measured seconds: TimeInterval) {
    self.init(value: Int64(min(seconds * 1e9, 1e18).rounded()), timescale: 1_000_000_000)
  }

  public var isValid: Bool { flags.contains(.valid) }
  public var isIndefinite: Bool { flags.contains([.valid, .indefinite]) }
  public var isPositiveInfinity: Bool { flags.contains([.valid, .positiveInfinity]) }
  public var isNegativeInfinity: Bool { flags.contains([.valid, .negativeInfinity]) }
  public var isNumeric: Bool { flags.subtracting(.hasBeenRounded) == .valid && timescale > 0 }

  public var seconds: Double {
    if isNumeric { return Double(value) / Double(timescale) }
    return isPositiveInfinity ? .infinity : isNegativeInfinity ? -.infinity : .nan
  }
}

extension CMTime: Comparable, Hashable {
  /// Apple's order of the kinds.
  private var rank: Int { isNegativeInfinity ? 0 : isNumeric ? 1 : isIndefinite ? 2 : isPositiveInfinity ? 3 : 4 }

  public static func < (first: CMTime, second: CMTime) -> Bool {
    guard first.isNumeric, second.isNumeric else { return first.rank < second.rank }
    return Int128(first.value) * Int128(second.timescale) < Int128(second.value) * Int128(first.timescale)
  }

  public static func == (first: CMTime, second: CMTime) -> Bool { !(first < second || second < first) }

  public func hash(into hasher: inout Hasher) {
    hasher.combine(isNumeric ? value / Int64(timescale) : Int64(rank))
  }
}

extension CMTime {
  public static func + (first: CMTime, second: CMTime) -> CMTime {
    guard first.isValid, second.isValid else { return .invalid }
    guard first.isNumeric, second.isNumeric else {
      if first.isIndefinite || second.isIndefinite { return .indefinite }
      return CMTime(seconds: first.seconds + second.seconds, preferredTimescale: 1)
    }
    let (one, other): (Int128, Int128) = (Int128(first.timescale), Int128(second.timescale))
    var (divisor, rest): (Int128, Int128) = (one, other)
    while rest != 0 { (divisor, rest) = (rest, divisor % rest) }
    let sum: Int128 = Int128(first.value) * other + Int128(second.value) * one
    return CMTime(sum / divisor, over: one * other / divisor)
  }

  public static func - (first: CMTime, second: CMTime) -> CMTime { first + second.multiplied(by: -1) }

  func multiplied(by factor: Int32) -> CMTime {
    guard isValid, !isIndefinite else { return self }
    guard isNumeric else { return CMTime(seconds: seconds * Double(factor), preferredTimescale: 1) }
    return CMTime(Int128(value) * Int128(factor), over: Int128(timescale))
  }

  /// Exact if both numbers fit.
  private init(_ value: Int128, over timescale: Int128) {
    if let value = Int64(exactly: value), let timescale = Int32(exactly: timescale) {
      self.init(value: value, timescale: timescale)
    } else {
      self.init(seconds: Double(value) / Double(timescale), preferredTimescale: 1_000_000_000)
    }
  }
}

extension NSValue {
  /// Foundation's values hold only its own types here, so the fraction is kept as a range.
  public convenience init(time: CMTime) {
    self.init(range: NSRange(location: Int(time.value), length: time.isNumeric ? Int(time.timescale) : 0))
  }

  public var timeValue: CMTime {
    CMTime(value: Int64(rangeValue.location), timescale: Int32(clamping: rangeValue.length))
  }
}
