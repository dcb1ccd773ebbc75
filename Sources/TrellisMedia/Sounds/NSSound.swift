import Foundation
import TrellisGraph

/// Stands in for AppKit's sound.
public final class NSSound {
  public typealias Name = String

  /// The sounds that come with a Mac. The desktop's alert plays for each.
  private static let systemNames: Set<String> = [
    "Basso", "Blow", "Bottle", "Frog", "Funk", "Glass", "Hero", "Morse", "Ping", "Pop", "Purr", "Sosumi", "Submarine",
    "Tink",
  ]

  /// A sound plays to its end, even if the app lets go of it.
  private static let playing: Locked<[AVAudioPlayer]> = Locked([])

  private let player: AVAudioPlayer?

  public var volume: Float = 1 { didSet { player?.volume = volume } }
  public var loops: Bool = false { didSet { player?.numberOfLoops = loops ? -1 : 0 } }

  /// Finds one of the app's sounds, or one of a Mac's.
  public init?(named name: Name) {
    let url: URL? = ["", "aiff", "aif", "wav", "caf", "mp3", "m4a"].lazy
      .compactMap { Bundle.main.url(forResource: name, withExtension: $0) }.first
    player = url.flatMap { try? AVAudioPlayer(contentsOf: $0) }
    guard player != nil || Self.systemNames.contains(name) else { return nil }
  }

  public init?(contentsOf url: URL, byReference byRef: Bool) {
    player = try? AVAudioPlayer(contentsOf: url)
    guard player != nil else { return nil }
  }

  public var isPlaying: Bool { player?.isPlaying == true }

  public static func beep() { AudioServicesPlayAlertSound(kSystemSoundID_UserPreferredAlert) }

  @discardableResult
  public func play() -> Bool {
    guard let player else {
      Self.beep()
      return true
    }
    Self.playing.withValue { $0 = $0.filter(\.isPlaying) + [player] }
    return player.play()
  }

  /// Stops the sound, and returns whether it was playing.
  @discardableResult
  public func stop() -> Bool {
    let wasPlaying: Bool = isPlaying
    player?.stop()
    player?.currentTime = 0
    return wasPlaying
  }
}
