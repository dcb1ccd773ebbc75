// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public let AVAudioSessionInterruptionTypeKey: String = "AVAudioSessionInterruptionTypeKey"
public let AVAudioSessionInterruptionOptionKey: String = "AVAudioSessionInterruptionOptionKey"
public let AVAudioSessionRouteChangeReasonKey: String = "AVAudioSessionRouteChangeReasonKey"

extension AVAudioSession {
  // No call interrupts an app here, and the sound server moves its sound unseen, so these are never posted.
  public static let interruptionNotification: Notification.Name = .init("AVAudioSessionInterruptionNotification")
  public static let routeChangeNotification: Notification.Name = .init("AVAudioSessionRouteChangeNotification")

  public struct Category: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let ambient: Self = Self(rawValue: "AVAudioSessionCategoryAmbient")
    public static let soloAmbient: Self = Self(rawValue: "AVAudioSessionCategorySoloAmbient")
    public static let playback: Self = Self(rawValue: "AVAudioSessionCategoryPlayback")
    public static let record: Self = Self(rawValue: "AVAudioSessionCategoryRecord")
    public static let playAndRecord: Self = Self(rawValue: "AVAudioSessionCategoryPlayAndRecord")
    public static let multiRoute: Self = Self(rawValue: "AVAudioSessionCategoryMultiRoute")
  }

  public struct Mode: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let `default`: Self = Self(rawValue: "AVAudioSessionModeDefault")
    public static let gameChat: Self = Self(rawValue: "AVAudioSessionModeGameChat")
    public static let measurement: Self = Self(rawValue: "AVAudioSessionModeMeasurement")
    public static let moviePlayback: Self = Self(rawValue: "AVAudioSessionModeMoviePlayback")
    public static let spokenAudio: Self = Self(rawValue: "AVAudioSessionModeSpokenAudio")
    public static let videoChat: Self = Self(rawValue: "AVAudioSessionModeVideoChat")
    public static let videoRecording: Self = Self(rawValue: "AVAudioSessionModeVideoRecording")
    public static let voiceChat: Self = Self(rawValue: "AVAudioSessionModeVoiceChat")
    public static let voicePrompt: Self = Self(rawValue: "AVAudioSessionModeVoicePrompt")
  }

  public struct CategoryOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    public static let mixWithOthers: Self = Self(rawValue: 1)
    public static let duckOthers: Self = Self(rawValue: 2)
    public static let allowBluetooth: Self = Self(rawValue: 4)
    public static let allowBluetoothHFP: Self = Self(rawValue: 4)
    public static let defaultToSpeaker: Self = Self(rawValue: 8)
    public static let interruptSpokenAudioAndMixWithOthers: Self = Self(rawValue: 17)
    public static let allowBluetoothA2DP: Self = Self(rawValue: 32)
    public static let allowAirPlay: Self = Self(rawValue: 64)
  }

  public struct SetActiveOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    public static let notifyOthersOnDeactivation: Self = Self(rawValue: 1)
  }

  public struct InterruptionOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) {
      self.rawValue = rawValue
    }

    public static let shouldResume: Self = Self(rawValue: 1)
  }

  public enum InterruptionType: UInt, Sendable {
    case ended, began
  }

  public enum RouteChangeReason: UInt, Sendable {
    case unknown, newDeviceAvailable, oldDeviceUnavailable, categoryChange, override
    case wakeFromSleep = 6
    case noSuitableRouteForCategory, routeConfigurationChange
  }

  public enum RouteSharingPolicy: UInt, Sendable {
    case `default`, longFormAudio, independent, longFormVideo
  }

  public enum PortOverride: UInt, Sendable {
    case none, speaker
  }

  public enum RecordPermission: UInt, Sendable {
    case undetermined, denied, granted
  }
}
