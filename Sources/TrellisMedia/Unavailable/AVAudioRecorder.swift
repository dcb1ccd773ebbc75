// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public typealias AudioFormatID = UInt32

public let kAudioFormatLinearPCM: AudioFormatID = 0x6C70_636D
public let kAudioFormatMPEG4AAC: AudioFormatID = 0x6161_6320
public let kAudioFormatAppleLossless: AudioFormatID = 0x616C_6163
public let kAudioFormatAppleIMA4: AudioFormatID = 0x696D_6134
public let kAudioFormatFLAC: AudioFormatID = 0x666C_6163

public let AVFormatIDKey: String = "AVFormatIDKey"
public let AVSampleRateKey: String = "AVSampleRateKey"
public let AVNumberOfChannelsKey: String = "AVNumberOfChannelsKey"
public let AVEncoderAudioQualityKey: String = "AVEncoderQualityKey"
public let AVEncoderBitRateKey: String = "AVEncoderBitRateKey"
public let AVLinearPCMBitDepthKey: String = "AVLinearPCMBitDepthKey"
public let AVLinearPCMIsBigEndianKey: String = "AVLinearPCMIsBigEndianKey"
public let AVLinearPCMIsFloatKey: String = "AVLinearPCMIsFloatKey"
public let AVLinearPCMIsNonInterleaved: String = "AVLinearPCMIsNonInterleaved"

/// How well a recording would be encoded.
public enum AVAudioQuality: Int, Sendable {
  case min = 0
  case low = 32
  case medium = 64
  case high = 96
  case max = 127
}

/// Would hear when a recording ends. None starts.
public protocol AVAudioRecorderDelegate: NSObjectProtocol {}

/// A recorder that has no leave to use the microphone, so it never starts and writes no file.
public class AVAudioRecorder: NSObject, @unchecked Sendable {
  public let url: URL
  public let settings: [String: Any]
  public weak var delegate: (any AVAudioRecorderDelegate)? = nil
  public var isMeteringEnabled: Bool = false

  public init(url: URL, settings: [String: Any]) throws {
    self.url = url
    self.settings = settings
  }

  public var isRecording: Bool { false }
  public var currentTime: TimeInterval { 0 }

  @discardableResult public func prepareToRecord() -> Bool { false }
  @discardableResult public func record(forDuration duration: TimeInterval) -> Bool { record() }
  @discardableResult public func deleteRecording() -> Bool { false }

  @discardableResult
  public func record() -> Bool {
    Notices.tell(AVError.denied.description, hint: "The app is told that it may not use the microphone.")
    return false
  }

  public func pause() {}
  public func stop() {}
  public func updateMeters() {}
  /// Silence, in decibels.
  public func averagePower(forChannel channelNumber: Int) -> Float { -160 }
  public func peakPower(forChannel channelNumber: Int) -> Float { -160 }
}

/// The app's leave to record, which is denied.
public final class AVAudioApplication: NSObject, Sendable {
  public static let shared: AVAudioApplication = AVAudioApplication()

  public var recordPermission: AVAudioSession.RecordPermission { .denied }

  public static func requestRecordPermission() async -> Bool { false }

  @preconcurrency
  public static func requestRecordPermission(completionHandler response: @escaping @Sendable (Bool) -> Void) {
    DispatchQueue.global().async { response(false) }
  }
}
