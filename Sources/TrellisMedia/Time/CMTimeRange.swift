/// A stretch of time in media.
public struct CMTimeRange: Hashable, Sendable {
  public var start: CMTime
  public var duration: CMTime

  public static let zero: CMTimeRange = CMTimeRange(start: .zero, duration: .zero)
  public static let invalid: CMTimeRange = CMTimeRange(start: .invalid, duration: .invalid)

  public init(start: CMTime, duration: CMTime) {
    self.start = start
    self.duration = duration
  }

  public init(start: CMTime, end: CMTime) {
    self.init(start: start, duration: end - start)
  }

  public var end: CMTime { start + duration }
  public var isValid: Bool { start.isValid && duration.isValid && duration >= .zero }
  public var isEmpty: Bool { isValid && duration == .zero }

  public func containsTime(_ time: CMTime) -> Bool { isValid && start <= time && time < end }
}
