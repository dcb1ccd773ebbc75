import Foundation

/// Guards the state of every player and item, which Apple lets any thread use. No code of the app's runs under it.
let mediaLock: NSRecursiveLock = NSRecursiveLock()

/// Brings a pipeline to the rate and place that a player wants. Its members need `mediaLock`.
///
/// GStreamer can seek only once the media has loaded, and changes its rate only by seeking. So wishes are kept, and are
/// looked at again whenever the pipeline has news.
final class Playback: @unchecked Sendable {
  enum Event {
    case loaded, arrived, ended, failed, newFrame, newDuration
  }

  private struct Seek {
    let target: TimeInterval
    var isSent: Bool = false
    let completion: (@Sendable (Bool) -> Void)?
  }

  private(set) var pipeline: Pipeline? = nil
  private(set) var failure: AVError? = nil
  private(set) var isLoaded: Bool = false
  private(set) var isAtEnd: Bool = false
  private(set) var duration: TimeInterval? = nil
  /// Is called on the main queue, with the lock held.
  var onEvent: (Event) -> Void = { _ in }
  /// Zero pauses. It goes back to the rate in force if the media cannot change to another.
  var rate: Float = 0 {
    didSet { if rate != oldValue { apply() } }
  }

  private var seek: Seek? = nil
  private var pipelineRate: Float = 1
  private var isPipelinePlaying: Bool = false
  private var lastPosition: TimeInterval = 0
  private var frameCount: Int = 0

  init(url: URL, use: Pipeline.Use) throws(AVError) {
    pipeline = try Pipeline(url: url, use: use) { [weak self] in mediaLock.withLock { self?.readNews() } }
  }

  deinit { finishSeek(false) }

  var isMoving: Bool { rate > 0 && isLoaded && !isAtEnd && failure == nil }

  var position: TimeInterval {
    lastPosition = seek?.target ?? (isAtEnd ? duration : nil) ?? pipeline?.position ?? lastPosition
    return min(lastPosition, duration ?? .infinity)
  }

  /// For a player that must know at once. Call it without the lock.
  func load() throws(AVError) {
    try pipeline?.load()
    mediaLock.withLock {
      isLoaded = true
      duration = pipeline?.duration
    }
  }

  /// - Parameter completion: Gets false if another seek comes first, or the media cannot seek.
  /// - Returns: False if it has failed at once.
  @discardableResult
  func seek(to seconds: TimeInterval, completion: (@Sendable (Bool) -> Void)? = nil) -> Bool {
    finishSeek(false)
    seek = Seek(target: seconds > 0 ? seconds : 0, completion: completion)
    if failure != nil { finishSeek(false) }
    apply()
    return seek != nil
  }

  private func apply() {
    guard isLoaded, failure == nil, let pipeline else { return }
    if rate > 0, rate != pipelineRate, seek == nil, !isAtEnd { seek = Seek(target: position, completion: nil) }
    if let target: TimeInterval = seek?.target, seek?.isSent == false {
      seek?.isSent = true
      let newRate: Float = rate > 0 ? rate : pipelineRate
      if pipeline.seek(to: min(target, duration ?? .infinity), rate: newRate) {
        pipelineRate = newRate
        isAtEnd = false
      } else {
        finishSeek(false)
        Notices.tell(
          "A stream cannot seek, loop or change its rate.", hint: "It is live, or its server takes no range requests.")
        if rate > 0 { rate = pipelineRate }
      }
    }
    guard isMoving != isPipelinePlaying else { return }
    isPipelinePlaying = isMoving
    pipeline.setPlaying(isMoving)
  }

  private func finishSeek(_ hasArrived: Bool) {
    guard let completion: @Sendable (Bool) -> Void = seek.take()?.completion else { return }
    DispatchQueue.main.async { completion(hasArrived) }
  }

  private func readNews() {
    guard failure == nil, let pipeline else { return }
    let news: PipelineListener.News = pipeline.news
    if let reason: String = news.failure {
      failure = AVError(.unknown, reason)
      pipeline.setPlaying(false)
      finishSeek(false)
      return onEvent(.failed)
    }
    var events: [Event] = exchange(&frameCount, with: news.frameCount) == news.frameCount ? [] : [.newFrame]
    if pipeline.isSettled() {
      if let new = pipeline.duration, exchange(&duration, with: new) != new { events.append(.newDuration) }
      if !exchange(&isLoaded, with: true) { events.append(.loaded) }
      if let seek, seek.isSent {
        lastPosition = seek.target
        finishSeek(true)
        events.append(.arrived)
      }
    }
    if news.hasEnded, seek == nil, !exchange(&isAtEnd, with: true) { events.append(.ended) }
    apply()
    for event in events { onEvent(event) }
  }
}
