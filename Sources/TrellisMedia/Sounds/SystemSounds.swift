import Foundation
import TrellisGraph

/// The short sounds that an app knows by number: its own, and the desktop's in place of Apple's.
enum SystemSounds {
  /// Keeps its player until the sound is over.
  private final class Voice: NSObject, AVAudioPlayerDelegate, @unchecked Sendable {
    let player: AVAudioPlayer
    private let completion: @Sendable () -> Void

    init(_ player: AVAudioPlayer, completion: @escaping @Sendable () -> Void) {
      self.player = player
      self.completion = completion
    }

    func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool) {
      _ = voices.withValue { $0.remove(self) }
      completion()
    }
  }

  /// Apple's vibrations, of which a computer has none.
  private static let vibrations: Set<SystemSoundID> = [1011, 1311, 1350, 1351, 1352, 1519, 1520, 1521, 4095]
  private static let files: Locked<(last: SystemSoundID, urls: [SystemSoundID: URL])> = Locked((4096, [:]))
  private static let voices: Locked<Set<Voice>> = Locked([])
  /// Loading a sound must not hold up the tap that asked for it.
  private static let queue: DispatchQueue = DispatchQueue(label: "system sounds")

  static func add(_ url: URL) -> SystemSoundID {
    files.withValue { files in
      files.last += 1
      files.urls[files.last] = url
      return files.last
    }
  }

  static func remove(_ sound: SystemSoundID) -> Bool { files.withValue { $0.urls.removeValue(forKey: sound) != nil } }

  /// - Parameter completion: Is called whether or not there was anything to play.
  static func play(_ sound: SystemSoundID, completion: @escaping @Sendable () -> Void) {
    let url: URL? = file(for: sound)
    queue.async {
      guard let url, let player = try? AVAudioPlayer(contentsOf: url) else {
        return DispatchQueue.main.async(execute: completion)
      }
      let voice: Voice = Voice(player, completion: completion)
      _ = voices.withValue { $0.insert(voice) }
      player.delegate = voice
      if !player.play() { DispatchQueue.main.async { voice.audioPlayerDidFinishPlaying(player, successfully: false) } }
    }
  }

  static func file(for sound: SystemSoundID) -> URL? {
    guard (1000...4096).contains(sound), !vibrations.contains(sound) else { return files.withValue { $0.urls[sound] } }
    let folders: String = ProcessInfo.processInfo.environment["XDG_DATA_DIRS"] ?? ""
    let paths: [String] = (folders.split(separator: ":") + ["/usr/share"]).map {
      "\($0)/sounds/freedesktop/stereo/\(nearestName(to: sound)).oga"
    }
    if let path: String = paths.first(where: FileManager.default.fileExists) { return URL(filePath: path) }
    Notices.tell("System sounds are unavailable.", hint: "Install the package sound-theme-freedesktop.")
    return nil
  }

  private static func nearestName(to sound: SystemSoundID) -> String {
    switch sound {
    case 1005, 1304: "alarm-clock-elapsed"
    case 1001, 1004, 1020...1036, 1054, 1111, 1320...1336, 1394, 1407: "complete"
    case 1000...1016, 1300...1315: "message-new-instant"
    case 1053, 1073, 1112: "dialog-warning"
    case 1057, 1103...1105, 1123, 1155...1157, 1200...1211: "audio-volume-change"
    case 1108: "camera-shutter"
    default: "bell"
    }
  }
}
