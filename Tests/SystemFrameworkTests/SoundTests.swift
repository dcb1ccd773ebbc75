import Testing

@testable import TrellisMedia

@MainActor
private final class Listener: NSObject, AVAudioPlayerDelegate {
  var endings: [Bool] = []

  func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool) { endings.append(flag) }
}

@MainActor @Suite struct SoundTests {
  @Test func aSoundPlaysToItsEndAndCanPlayAgain() async throws {
    let player: AVAudioPlayer = try AVAudioPlayer(contentsOf: MediaSamples.toneFile(seconds: 0.25))
    let listener: Listener = Listener()
    player.delegate = listener
    #expect(player.duration == 0.25)
    for count in 1...3 {
      #expect(player.play())
      #expect(player.isPlaying)
      try await eventually { listener.endings.count == count }
      #expect(!player.isPlaying)
      #expect(player.currentTime == 0)
    }
    #expect(listener.endings == [true, true, true])
  }

  @Test func aSoundInMemoryLoopsUntilItIsToldToEnd() async throws {
    let player: AVAudioPlayer = try AVAudioPlayer(data: MediaSamples.tone(seconds: 0.3))
    let listener: Listener = Listener()
    player.delegate = listener
    player.numberOfLoops = -1
    player.play()
    for _ in 1...2 {
      try await eventually { player.currentTime > 0.15 }
      try await eventually { player.currentTime < 0.15 }
    }
    #expect(listener.endings == [])
    player.numberOfLoops = 0
    try await eventually { listener.endings == [true] }
  }

  @Test func aSoundSeeksFadesAndIsMetered() async throws {
    let player: AVAudioPlayer = try AVAudioPlayer(data: MediaSamples.tone(seconds: 60))
    player.currentTime = 20
    #expect(player.currentTime == 20)
    player.isMeteringEnabled = true
    player.pan = -1
    player.enableRate = true
    player.rate = 2
    player.play(atTime: player.deviceCurrentTime + 0.05)
    try await eventually {
      player.updateMeters()
      return player.peakPower(forChannel: 0).rounded() == -6 && player.currentTime > 20
    }
    #expect(player.averagePower(forChannel: 5) == -160)
    player.setVolume(0, fadeDuration: 0.1)
    #expect(player.volume > 0)
    try await eventually { player.volume == 0 }
    player.stop()
    #expect(player.currentTime > 20)
  }

  @Test func aSoundInMemoryIsOnNoDisk() throws {
    let file: MemoryFile = try MemoryFile(Data([1, 2]))
    #expect(try FileManager.default.destinationOfSymbolicLink(atPath: file.url.path).hasPrefix("/memfd:"))
    #expect(try Data(contentsOf: file.url) == Data([1, 2]))
    withExtendedLifetime(file) {}
  }

  @Test func aCoreAudioFilePlays() async throws {
    let file: Data = MediaSamples.coreAudioTone(seconds: 30)
    let player: AVAudioPlayer = try AVAudioPlayer(data: file)
    #expect(player.duration == 30)
    player.isMeteringEnabled = true
    player.play()
    try await eventually {
      player.updateMeters()
      return player.averagePower(forChannel: 0).rounded() == -6
    }
    #expect(throws: AVError.self) { try AVAudioPlayer(data: MediaSamples.coreAudioTone(seconds: 1, format: "aac ")) }
    #expect(throws: AVError.self) { try AVAudioPlayer(data: file.prefix(30)) }
  }

  @Test func whatIsNoSoundThrows() throws {
    #expect(throws: AVError.self) { try AVAudioPlayer(contentsOf: URL.temporaryDirectory.appending(path: "none.wav")) }
    #expect(throws: AVError.self) { try AVAudioPlayer(data: Data("Not a sound.".utf8)) }
    #expect(throws: AVError.self) { try AVAudioPlayer(data: Data()) }
    #expect(!AVAudioPlayer().play())
  }

  @Test func systemSoundsPlayByNumber() async throws {
    var sound: SystemSoundID = 0
    let url: URL = try MediaSamples.toneFile(seconds: 0.05)
    #expect(AudioServicesCreateSystemSoundID(url as CFURL, &sound) == kAudioServicesNoError)
    #expect(SystemSounds.file(for: sound) == url)
    #expect(SystemSounds.file(for: 1108)?.lastPathComponent == "camera-shutter.oga")
    #expect(SystemSounds.file(for: kSystemSoundID_Vibrate) == nil)
    var count: Int = 0
    for sound in [sound, 1104, kSystemSoundID_Vibrate] {
      AudioServicesPlaySystemSoundWithCompletion(sound) { count += 1 }
    }
    try await eventually { count == 3 }
    #expect(AudioServicesDisposeSystemSoundID(sound) == kAudioServicesNoError)
    #expect(AudioServicesCreateSystemSoundID(url.appending(path: "none"), &sound) != kAudioServicesNoError)
  }
}
