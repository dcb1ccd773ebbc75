import Foundation

/// What has happened to one tip.
struct TipRecord: Codable, Equatable {
  var displays: Int = 0
  var secondsShown: TimeInterval = 0
  var invalidation: Tips.InvalidationReason? = nil
}

/// All that is known of an app's tips.
struct TipState: Equatable {
  /// The part that is kept between runs. Values are JSON.
  struct Saved: Codable, Equatable {
    var tips: [String: TipRecord] = [:]
    var parameters: [String: Data] = [:]
    var donations: [String: [Data]] = [:]
    var lastNewTip: Date? = nil
  }

  var saved: Saved = Saved()
  var transientParameters: [String: Data] = [:]
  var isConfigured: Bool = false
  /// The least time between the first showings of two tips.
  var interval: TimeInterval = 0
  /// How many views show each tip.
  var onScreen: [String: Int] = [:]
  var appearanceTimes: [String: Date] = [:]
  /// The tips that the user has closed in this run.
  var closed: Set<String> = []
  /// For testing: whether tips are shown or hidden, whatever their rules say.
  var forcesAll: Bool? = nil
  var forcedTypes: [ObjectIdentifier: Bool] = [:]

  var allowsNewTip: Bool { interval == 0 || saved.lastNewTip.map { $0 + interval <= .now } ?? true }

  mutating func noteAppearance(of id: String) {
    onScreen[id, default: 0] += 1
    guard onScreen[id] == 1 else { return }
    if saved.tips[id, default: TipRecord()].displays == 0 { saved.lastNewTip = .now }
    saved.tips[id, default: TipRecord()].displays += 1
    appearanceTimes[id] = .now
  }

  mutating func noteDisappearance(of id: String) {
    onScreen[id] = max(onScreen[id, default: 0] - 1, 0)
    guard onScreen[id] == 0, let start: Date = appearanceTimes.removeValue(forKey: id) else { return }
    saved.tips[id]?.secondsShown += Date.now.timeIntervalSince(start)
  }
}
