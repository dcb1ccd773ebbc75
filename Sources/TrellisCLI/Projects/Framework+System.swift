extension Framework {
  /// Those that stand on the system's libraries.
  static let system: [Framework] = [
    Framework(target: "TrellisLogging", modules: ["os", "OSLog"], kind: .works),
    Framework(target: "TrellisCrypto", modules: ["CryptoKit"], kind: .works),
    Framework(target: "TrellisKeychain", modules: ["Security"], kind: .works),
    Framework(target: "TrellisNotifications", modules: ["UserNotifications"], kind: .works),
    Framework(
      target: "TrellisMedia", modules: ["AVFoundation", "AVFAudio", "AVKit", "AudioToolbox", "CoreMedia"], kind: .works),
    Framework(target: "TrellisSpeech", modules: ["Speech"], kind: .unavailable, uses: ["TrellisMedia"]),
  ]
}
