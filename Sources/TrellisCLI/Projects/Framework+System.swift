extension Framework {
  /// Those that stand on the system's libraries.
  static let system: [Framework] = [
    Framework(target: "TrellisLogging", modules: ["os", "OSLog"], kind: .works),
    Framework(target: "TrellisCrypto", modules: ["CryptoKit"], kind: .works, packages: ["libssl3"]),
    Framework(target: "TrellisKeychain", modules: ["Security"], kind: .works, packages: ["libsecret-1-0"]),
    Framework(target: "TrellisNotifications", modules: ["UserNotifications"], kind: .works, packages: ["libglib2.0-0"]),
    Framework(
      target: "TrellisMedia", modules: ["AVFoundation", "AVFAudio", "AVKit", "AudioToolbox", "CoreMedia"], kind: .works,
      packages: ["gstreamer1.0-plugins-good", "gstreamer1.0-libav", "sound-theme-freedesktop"]),
    Framework(target: "TrellisSpeech", modules: ["Speech"], kind: .unavailable, uses: ["TrellisMedia"]),
  ]
}
