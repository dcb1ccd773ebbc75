import Foundation

/// Plays items one after another.
public class AVQueuePlayer: AVPlayer, @unchecked Sendable {
  public init(items: [AVPlayerItem]) {
    super.init()
    actionAtItemEnd = .advance
    editQueue { $0 = items }
  }

  public override convenience init() {
    self.init(items: [])
  }

  public override convenience init(playerItem item: AVPlayerItem?) {
    self.init(items: [item].compactMap { $0 })
  }

  public func items() -> [AVPlayerItem] { mediaLock.withLock { queue } }
  public func advanceToNextItem() { editQueue { $0 = Array($0.dropFirst()) } }
  public func remove(_ item: AVPlayerItem) { editQueue { $0.removeAll { $0 === item } } }
  public func removeAllItems() { editQueue { $0 = [] } }

  public func canInsert(_ item: AVPlayerItem, after afterItem: AVPlayerItem?) -> Bool {
    !items().contains(item) && afterItem.map(items().contains) != false
  }

  /// With no item to follow, it goes last.
  public func insert(_ item: AVPlayerItem, after afterItem: AVPlayerItem?) {
    precondition(canInsert(item, after: afterItem), "An item can be in a queue once, after one that is in it.")
    editQueue { queue in queue.insert(item, at: afterItem.flatMap(queue.firstIndex).map { $0 + 1 } ?? queue.count) }
  }
}

/// Has a player repeat an item for as long as the looper is kept.
public final class AVPlayerLooper: NSObject, @unchecked Sendable {
  public enum Status: Int, Sendable {
    case unknown, ready, failed, cancelled
  }

  private let item: AVPlayerItem
  private var count: Int = 0
  private var failure: AVError? = nil

  public init(player: AVQueuePlayer, templateItem itemToLoop: AVPlayerItem) {
    item = AVPlayerItem(asset: itemToLoop.asset)
    super.init()
    item.looper = self
    player.editQueue { queue in queue = [item] + queue.filter { $0 !== itemToLoop } }
  }

  public var loopingPlayerItems: [AVPlayerItem] { [item] }
  public var loopCount: Int { mediaLock.withLock { count } }
  public var error: (any Error)? { mediaLock.withLock { failure ?? item.error } }

  public var status: Status {
    mediaLock.withLock {
      guard failure == nil else { return .failed }
      return item.looper == nil ? .cancelled : Status(rawValue: item.status.rawValue) ?? .unknown
    }
  }

  public func disableLooping() { mediaLock.withLock { item.looper = nil } }

  /// Returns false for media that cannot seek, and for that of no length, which would keep a processor busy.
  func beginAgain() -> Bool {
    guard item.duration != .zero else { return false }
    guard item.playback?.seek(to: 0) == true else {
      failure = AVError(.unknown, "The media cannot go back to its start.")
      item.looper = nil
      return false
    }
    count += 1
    return true
  }
}
