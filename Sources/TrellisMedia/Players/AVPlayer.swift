// swift-format-ignore-file: NoLeadingUnderscores

import Foundation
import TrellisCombine

/// Plays sound and video from a file or the web.
public class AVPlayer: NSObject, ObservableMedia, @unchecked Sendable {
  public enum Status: Int, Sendable {
    case unknown, readyToPlay, failed
  }

  public enum TimeControlStatus: Int, Sendable {
    case paused, waitingToPlayAtSpecifiedRate, playing
  }

  public enum ActionAtItemEnd: Int, Sendable {
    case advance, pause, none
  }

  struct Settings {
    var rate: Float = 0
    var defaultRate: Float = 1
    var volume: Float = 1
    var isMuted: Bool = false
    var actionAtItemEnd: ActionAtItemEnd = .pause
  }

  // These are about AirPlay, a phone's screen and background, and Apple's buffering. They have no effect here.
  public var allowsExternalPlayback: Bool = false
  public var preventsDisplaySleepDuringVideoPlayback: Bool = false
  public var audiovisualBackgroundPlaybackPolicy: AVPlayerAudiovisualBackgroundPlaybackPolicy = .automatic
  public var automaticallyWaitsToMinimizeStalling: Bool = true

  let changes: Changes = Changes()
  let frames: Changes = Changes()
  // These need `mediaLock`.
  var timeObservers: [TimeObserver] = []
  /// The first is the current one.
  private(set) var queue: [AVPlayerItem] = []
  private var settings: Settings = Settings()

  public override init() {}

  public init(playerItem item: AVPlayerItem?) {
    super.init()
    replaceCurrentItem(with: item)
  }

  public convenience init(url: URL) {
    self.init(playerItem: AVPlayerItem(url: url))
  }

  deinit { mediaLock.withLock { queue.first?.close() } }

  public var _changes: AnyPublisher<Void, Never> { changes.subject.eraseToAnyPublisher() }
  public var currentItem: AVPlayerItem? { mediaLock.withLock { queue.first } }
  public var error: (any Error)? { currentItem?.error }
  public var status: Status { currentItem.flatMap { Status(rawValue: $0.status.rawValue) } ?? .unknown }

  public var timeControlStatus: TimeControlStatus {
    mediaLock.withLock {
      settings.rate == 0 ? .paused : queue.first?.status == .readyToPlay ? .playing : .waitingToPlayAtSpecifiedRate
    }
  }

  /// Nothing plays backwards, so a rate below zero pauses.
  public var rate: Float {
    get { self[setting: \.rate] }
    set { self[setting: \.rate] = newValue > 0 ? min(newValue, 32) : 0 }
  }

  public var defaultRate: Float {
    get { self[setting: \.defaultRate] }
    set { self[setting: \.defaultRate] = newValue }
  }

  public var volume: Float {
    get { self[setting: \.volume] }
    set { self[setting: \.volume] = newValue }
  }

  public var isMuted: Bool {
    get { self[setting: \.isMuted] }
    set { self[setting: \.isMuted] = newValue }
  }

  public var actionAtItemEnd: ActionAtItemEnd {
    get { self[setting: \.actionAtItemEnd] }
    set { self[setting: \.actionAtItemEnd] = newValue }
  }

  public func play() { rate = defaultRate }
  public func playImmediately(atRate rate: Float) { self.rate = rate }
  public func pause() { rate = 0 }
  public func currentTime() -> CMTime { currentItem?.currentTime() ?? .zero }

  public func replaceCurrentItem(with item: AVPlayerItem?) {
    editQueue { queue in queue = [item].compactMap { $0 } + queue.dropFirst().filter { $0 !== item } }
  }

  private subscript<Value>(setting path: WritableKeyPath<Settings, Value>) -> Value {
    get { mediaLock.withLock { settings[keyPath: path] } }
    set {
      mediaLock.withLock {
        settings[keyPath: path] = newValue
        didChange()
      }
    }
  }

  func editQueue(_ edit: (inout [AVPlayerItem]) -> Void) {
    mediaLock.withLock {
      let old: AVPlayerItem? = queue.first
      edit(&queue)
      guard queue.first !== old else { return }
      old?.close()
      queue.first?.open(in: self)
      frames.announce()
      didChange(hasJumped: true)
    }
  }

  /// Passes the settings to the current item, and tells whoever watches.
  func didChange(hasJumped: Bool = false) {
    let playback: Playback? = queue.first?.playback
    let isOver: Bool = playback?.isAtEnd == true && settings.actionAtItemEnd == .pause && queue.first?.looper == nil
    if isOver || queue.first?.status == .failed && queue.count == 1 { settings.rate = 0 }
    playback?.pipeline?.setVolume(settings.isMuted ? 0 : settings.volume)
    playback?.rate = settings.rate
    // The media may have refused it.
    settings.rate = playback?.rate ?? settings.rate
    for observer in timeObservers { observer.update(from: playback, hasJumped: hasJumped) }
    changes.announce()
  }

  func itemDidEnd() {
    // A boundary at the very end is passed before the item goes.
    for observer in timeObservers { observer.update(from: queue.first?.playback, hasJumped: false) }
    if queue.first?.looper?.beginAgain() == true {
      didChange(hasJumped: true)
    } else if settings.actionAtItemEnd == .advance {
      editQueue { $0 = Array($0.dropFirst()) }
    } else {
      didChange()
    }
  }

  func itemDidFail() {
    if settings.actionAtItemEnd == .advance, queue.count > 1 { editQueue { $0.removeFirst() } } else { didChange() }
  }
}

/// Whether video plays on in a phone's background.
public enum AVPlayerAudiovisualBackgroundPlaybackPolicy: Int, Sendable {
  case automatic = 1
  case pauses, continuesIfPossible
}
