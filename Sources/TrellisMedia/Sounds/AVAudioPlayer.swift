import Foundation

/// Plays one sound from a file or from memory.
public class AVAudioPlayer: NSObject, @unchecked Sendable {
  private struct Settings {
    weak var delegate: (any AVAudioPlayerDelegate)? = nil
    var isPlaying: Bool = false
    /// False while it waits for the time that it was told to start at.
    var isDue: Bool = true
    var volume: Float = 1
    var pan: Float = 0
    var rate: Float = 1
    var enableRate: Bool = false
    var numberOfLoops: Int = 0
    var isMeteringEnabled: Bool = false
  }

  /// In decibels.
  private static let silence: Float = -160

  public let url: URL?
  public let data: Data?
  private let file: MemoryFile?
  /// `nil` for the empty player with which some apps fill a property.
  private let playback: Playback?
  // These need `mediaLock`.
  private var settings: Settings = Settings()
  private var loopsDone: Int = 0
  private var levels: (average: [Float], peak: [Float]) = ([], [])
  private var fade: Alarm? = nil
  private var start: Alarm? = nil

  public override init() {
    (url, data, file, playback) = (nil, nil, nil, nil)
  }

  public convenience init(contentsOf url: URL, fileTypeHint utiString: String? = nil) throws {
    guard url.isFileURL else { throw AVError(.fileFormatNotRecognized, "An AVAudioPlayer plays only files.") }
    try self.init(playing: url, data: nil, file: nil)
  }

  public convenience init(data: Data, fileTypeHint utiString: String? = nil) throws {
    let file: MemoryFile = try MemoryFile(data)
    try self.init(playing: file.url, data: data, file: file)
  }

  private init(playing location: URL, data: Data?, file: MemoryFile?) throws {
    url = file == nil ? location : nil
    self.data = data
    self.file = file
    do {
      let playback: Playback = try mediaLock.withLock { Result { try Playback(url: location, use: .sound) } }.get()
      try playback.load()
      self.playback = playback
    } catch {
      (error as? AVError).map(Notices.tell)
      throw error
    }
    super.init()
    mediaLock.withLock { playback?.onEvent = { [weak self] in self?.handle($0) } }
  }

  deinit { mediaLock.withLock { playback?.rate = 0 } }

  public var isPlaying: Bool { self[setting: \.isPlaying] }
  public var duration: TimeInterval { mediaLock.withLock { playback?.duration ?? 0 } }
  public var deviceCurrentTime: TimeInterval { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }

  public var currentTime: TimeInterval {
    get { mediaLock.withLock { playback?.position ?? 0 } }
    set { mediaLock.withLock { _ = playback?.seek(to: newValue) } }
  }

  /// It is held weakly.
  public var delegate: (any AVAudioPlayerDelegate)? {
    get { self[setting: \.delegate] }
    set { self[setting: \.delegate] = newValue }
  }

  public var volume: Float {
    get { self[setting: \.volume] }
    set { setVolume(newValue, fadeDuration: 0) }
  }

  public var pan: Float {
    get { self[setting: \.pan] }
    set { self[setting: \.pan] = newValue > -1 ? min(newValue, 1) : -1 }
  }

  /// It counts only with `enableRate`.
  public var rate: Float {
    get { self[setting: \.rate] }
    set { self[setting: \.rate] = newValue > 0.1 ? min(newValue, 32) : 0.1 }
  }

  public var enableRate: Bool {
    get { self[setting: \.enableRate] }
    set { self[setting: \.enableRate] = newValue }
  }

  /// How often it plays again. Below zero, it plays until it is stopped.
  public var numberOfLoops: Int {
    get { self[setting: \.numberOfLoops] }
    set { self[setting: \.numberOfLoops] = newValue }
  }

  public var isMeteringEnabled: Bool {
    get { self[setting: \.isMeteringEnabled] }
    set { self[setting: \.isMeteringEnabled] = newValue }
  }

  /// The sound was loaded when the player was made.
  @discardableResult
  public func prepareToPlay() -> Bool { mediaLock.withLock { playback != nil && playback?.failure == nil } }

  @discardableResult
  public func play() -> Bool { play(atTime: 0) }

  /// - Parameter time: By the clock of `deviceCurrentTime`.
  @discardableResult
  public func play(atTime time: TimeInterval) -> Bool {
    mediaLock.withLock {
      let delay: TimeInterval = time - deviceCurrentTime
      start = delay > 0 ? Alarm(after: delay) { [weak self] in self?[setting: \.isDue] = true } : nil
      settings.isDue = start == nil
      self[setting: \.isPlaying] = prepareToPlay()
      return isPlaying
    }
  }

  public func pause() { self[setting: \.isPlaying] = false }

  /// It keeps its place, as Apple's does.
  public func stop() {
    mediaLock.withLock { loopsDone = 0 }
    pause()
  }

  public func setVolume(_ volume: Float, fadeDuration duration: TimeInterval) {
    mediaLock.withLock { fade(from: settings.volume, to: volume, since: deviceCurrentTime, over: duration) }
  }

  public func updateMeters() {
    mediaLock.withLock { levels = (isPlaying && isMeteringEnabled ? playback?.pipeline?.news.levels : nil) ?? ([], []) }
  }

  public func averagePower(forChannel channelNumber: Int) -> Float { power(\.average, channelNumber) }
  public func peakPower(forChannel channelNumber: Int) -> Float { power(\.peak, channelNumber) }

  private func power(_ kind: KeyPath<(average: [Float], peak: [Float]), [Float]>, _ channel: Int) -> Float {
    let powers: [Float] = mediaLock.withLock { levels[keyPath: kind] }
    return powers.indices.contains(channel) ? max(powers[channel], Self.silence) : Self.silence
  }

  private subscript<Value>(setting path: WritableKeyPath<Settings, Value>) -> Value {
    get { mediaLock.withLock { settings[keyPath: path] } }
    set {
      mediaLock.withLock {
        settings[keyPath: path] = newValue
        playback?.pipeline?.setVolume(settings.volume)
        playback?.pipeline?.set("panorama", of: "pan", to: String(settings.pan))
        playback?.pipeline?.set("post-messages", of: "meter", to: String(settings.isMeteringEnabled))
        playback?.rate = !settings.isPlaying || !settings.isDue ? 0 : settings.enableRate ? settings.rate : 1
      }
    }
  }

  private func fade(from first: Float, to last: Float, since start: TimeInterval, over duration: TimeInterval) {
    let part: Float = duration > 0 ? Float((deviceCurrentTime - start) / duration) : 1
    self[setting: \.volume] = part < 1 ? first + (last - first) * part : last
    fade = nil
    guard part < 1 else { return }
    fade = Alarm(after: 0.02) { [weak self] in self?.fade(from: first, to: last, since: start, over: duration) }
  }

  private func handle(_ event: Playback.Event) {
    guard event == .ended || event == .failed else { return }
    let failure: AVError? = playback?.failure
    let playsAgain: Bool = failure == nil && duration > 0 && (numberOfLoops < 0 || loopsDone < numberOfLoops)
    if playsAgain, playback?.seek(to: 0) == true {
      loopsDone += 1
      return
    }
    stop()
    playback?.seek(to: 0)
    failure.map(Notices.tell)
    DispatchQueue.main.async {
      if let failure { self.delegate?.audioPlayerDecodeErrorDidOccur(self, error: failure) }
      self.delegate?.audioPlayerDidFinishPlaying(self, successfully: failure == nil && !playsAgain)
    }
  }
}
