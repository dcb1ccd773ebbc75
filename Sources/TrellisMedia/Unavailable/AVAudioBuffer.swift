import Foundation

public typealias AVAudioFrameCount = UInt32
public typealias AVAudioChannelCount = UInt32
public typealias AVAudioFramePosition = Int64

/// The rate and the channels of some sound.
public final class AVAudioFormat: NSObject, Sendable {
  public let sampleRate: Double
  public let channelCount: AVAudioChannelCount

  public override init() {
    (sampleRate, channelCount) = (0, 0)
  }

  public init?(standardFormatWithSampleRate sampleRate: Double, channels: AVAudioChannelCount) {
    guard (1...2).contains(channels) else { return nil }
    self.sampleRate = sampleRate
    channelCount = channels
  }
}

/// What a tap would be given. None is ever made.
public final class AVAudioPCMBuffer: NSObject {
  private override init() {}

  public var format: AVAudioFormat { AVAudioFormat() }
  public var frameLength: AVAudioFrameCount { 0 }
  public var frameCapacity: AVAudioFrameCount { 0 }
  public var stride: Int { 1 }
  public var floatChannelData: UnsafePointer<UnsafeMutablePointer<Float>>? { nil }
  public var int16ChannelData: UnsafePointer<UnsafeMutablePointer<Int16>>? { nil }
}

/// When a tap's sound would have been heard. None is ever made.
public final class AVAudioTime: NSObject, Sendable {
  private override init() {}

  public var sampleTime: AVAudioFramePosition { 0 }
  public var sampleRate: Double { 0 }
  public var hostTime: UInt64 { 0 }
}
