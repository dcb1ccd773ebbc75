import Foundation

/// Hears when a sound ends. It is called on the main actor, so an app's methods may be isolated to it or not.
public protocol AVAudioPlayerDelegate: NSObjectProtocol {
  @MainActor @preconcurrency func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool)
  @MainActor @preconcurrency func audioPlayerDecodeErrorDidOccur(_ player: AVAudioPlayer, error: (any Error)?)
}

extension AVAudioPlayerDelegate {
  public func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool) {}
  public func audioPlayerDecodeErrorDidOccur(_ player: AVAudioPlayer, error: (any Error)?) {}
}

/// The format of a file. GStreamer finds that from the contents, so as a hint it is not needed.
public struct AVFileType: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public static let aiff: Self = Self(rawValue: "public.aiff-audio")
  public static let caf: Self = Self(rawValue: "com.apple.coreaudio-format")
  public static let m4a: Self = Self(rawValue: "com.apple.m4a-audio")
  public static let mov: Self = Self(rawValue: "com.apple.quicktime-movie")
  public static let mp3: Self = Self(rawValue: "public.mp3")
  public static let mp4: Self = Self(rawValue: "public.mpeg-4")
  public static let wav: Self = Self(rawValue: "com.microsoft.waveform-audio")
}
