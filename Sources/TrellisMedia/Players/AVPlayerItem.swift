// swift-format-ignore-file: AlwaysUseLowerCamelCase, NoLeadingUnderscores

import Foundation
import TrellisCombine

public let AVPlayerItemFailedToPlayToEndTimeErrorKey: String = "AVPlayerItemFailedToPlayToEndTimeErrorKey"

extension Notification.Name {
  public static let AVPlayerItemDidPlayToEndTime: Self = Self("AVPlayerItemDidPlayToEndTimeNotification")
  public static let AVPlayerItemFailedToPlayToEndTime: Self = Self("AVPlayerItemFailedToPlayToEndTimeNotification")
  public static let AVPlayerItemTimeJumped: Self = Self("AVPlayerItemTimeJumpedNotification")
}

/// An asset as one player plays it. It loads when it becomes that player's current item.
public class AVPlayerItem: NSObject, ObservableMedia, @unchecked Sendable {
  public enum Status: Int, Sendable {
    case unknown, readyToPlay, failed
  }

  public static let didPlayToEndTimeNotification: Notification.Name = .AVPlayerItemDidPlayToEndTime
  public static let failedToPlayToEndTimeNotification: Notification.Name = .AVPlayerItemFailedToPlayToEndTime
  public static let timeJumpedNotification: Notification.Name = .AVPlayerItemTimeJumped

  public let asset: AVAsset
  let changes: Changes = Changes()
  // These need `mediaLock`.
  weak var looper: AVPlayerLooper? = nil
  private(set) var playback: Playback? = nil
  private weak var player: AVPlayer? = nil
  private var failure: AVError? = nil
  /// Where to start, while there is no playback.
  private var start: TimeInterval = 0

  public init(asset: AVAsset, automaticallyLoadedAssetKeys: [String]? = nil) {
    self.asset = asset
  }

  public convenience init(url: URL) {
    self.init(asset: AVURLAsset(url: url, options: nil))
  }

  public var _changes: AnyPublisher<Void, Never> { changes.subject.eraseToAnyPublisher() }
  public var error: (any Error)? { mediaLock.withLock { failure } }
  public var isPlaybackLikelyToKeepUp: Bool { status == .readyToPlay }
  public var presentationSize: CGSize { mediaLock.withLock { playback?.pipeline?.frame?.size ?? .zero } }

  public var status: Status {
    mediaLock.withLock { failure != nil ? .failed : playback?.isLoaded == true ? .readyToPlay : .unknown }
  }

  /// Indefinite until it is ready to play, and for a live stream.
  public var duration: CMTime { mediaLock.withLock { playback?.duration.map(CMTime.init(measured:)) ?? .indefinite } }

  public func currentTime() -> CMTime { mediaLock.withLock { CMTime(measured: playback?.position ?? start) } }

  /// Every seek is exact, which is within any tolerance.
  @preconcurrency
  public func seek(
    to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero,
    completionHandler: (@Sendable (Bool) -> Void)?
  ) {
    mediaLock.withLock {
      let isTime: Bool = !time.seconds.isNaN
      guard isTime, let playback else {
        if isTime { start = max(time.seconds, 0) }
        return DispatchQueue.main.async { completionHandler?(isTime) }
      }
      playback.seek(to: time.seconds, completion: completionHandler)
      player?.didChange(hasJumped: true)
    }
  }

  public func seek(to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero) {
    seek(to: time, completionHandler: nil)
  }

  @discardableResult
  public func seek(to time: CMTime, toleranceBefore: CMTime = .zero, toleranceAfter: CMTime = .zero) async -> Bool {
    await withCheckedContinuation { continuation in seek(to: time) { continuation.resume(returning: $0) } }
  }

  func open(in player: AVPlayer) {
    self.player = player
    do {
      playback = try Playback(url: asset.location, use: .soundAndVideo)
      playback?.onEvent = { [weak self] in self?.handle($0) }
      if start > 0 { playback?.seek(to: start) }
    } catch {
      fail(with: error)
    }
  }

  func close() {
    start = playback?.position ?? start
    playback?.rate = 0
    playback = nil
    player = nil
  }

  func post(_ name: Notification.Name, error: AVError? = nil) {
    DispatchQueue.main.async {
      NotificationCenter.default.post(
        name: name, object: self, userInfo: error.map { [AVPlayerItemFailedToPlayToEndTimeErrorKey: $0] })
    }
  }

  private func fail(with error: AVError) {
    failure = error
    Notices.tell(error)
    changes.announce()
    post(Self.failedToPlayToEndTimeNotification, error: error)
    DispatchQueue.main.async { mediaLock.withLock { self.player?.itemDidFail() } }
  }

  private func handle(_ event: Playback.Event) {
    switch event {
    case .newFrame:
      player?.frames.announce()
    case .failed:
      playback?.failure.map(fail)
    case .ended:
      post(Self.didPlayToEndTimeNotification)
      player?.itemDidEnd()
    case .arrived, .loaded, .newDuration:
      if event == .arrived { post(Self.timeJumpedNotification) }
      changes.announce()
      player?.didChange(hasJumped: event == .arrived)
    }
  }
}
