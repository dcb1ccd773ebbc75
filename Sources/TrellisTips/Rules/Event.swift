import Foundation

extension Tips {
  /// The details of an event that has none.
  public struct EmptyDonation: Codable, Sendable {
    public init() {}
  }

  /// Something that the user does, whose times rules can count. The latest thousand are kept.
  public struct Event<DonationInfo: Codable & Sendable>: Identifiable, Sendable {
    /// One time that the event happened.
    @dynamicMemberLookup
    public struct Donation: Codable, Sendable {
      public let date: Date
      fileprivate let info: DonationInfo

      public subscript<Value>(dynamicMember keyPath: KeyPath<DonationInfo, Value>) -> Value { info[keyPath: keyPath] }
    }

    public let id: String

    public init(id: String) where DonationInfo == EmptyDonation { self.id = id }
    @_disfavoredOverload public init(id: String) { self.id = id }

    public var donations: [Donation] {
      let decoder: JSONDecoder = JSONDecoder()
      return TipStore.current.state.saved.donations[id, default: []].compactMap {
        try? decoder.decode(Donation.self, from: $0)
      }
    }

    public func donate() async where DonationInfo == EmptyDonation { sendDonation() }
    public func donate(_ donation: DonationInfo) async { sendDonation(donation) }
    public func deleteDonations() async throws { TipStore.current.change { $0.saved.donations[id] = nil } }

    public func sendDonation(_ completion: (@Sendable () -> Void)? = nil) where DonationInfo == EmptyDonation {
      sendDonation(EmptyDonation(), completion)
    }

    public func sendDonation(_ donation: DonationInfo, _ completion: (@Sendable () -> Void)? = nil) {
      if let data: Data = try? JSONEncoder().encode(Donation(date: .now, info: donation)) {
        TipStore.current.change { $0.saved.donations[id] = $0.saved.donations[id, default: []].suffix(999) + [data] }
      }
      completion?()
    }
  }

  /// A length of time up to now.
  public struct DonationTimeRange: Hashable, Sendable {
    fileprivate let seconds: TimeInterval

    public static let minute: Self = minutes(1)
    public static let hour: Self = hours(1)
    public static let day: Self = days(1)
    public static let week: Self = weeks(1)

    public static func minutes(_ value: Int) -> Self { Self(seconds: Double(value) * 60) }
    public static func hours(_ value: Int) -> Self { minutes(value * 60) }
    public static func days(_ value: Int) -> Self { hours(value * 24) }
    public static func weeks(_ value: Int) -> Self { days(value * 7) }
  }
}

extension Sequence {
  public func donatedWithin<Info>(_ range: Tips.DonationTimeRange) -> [Element]
  where Element == Tips.Event<Info>.Donation {
    filter { -$0.date.timeIntervalSinceNow <= range.seconds }
  }

  public func largestSubset<Info>(groupedBy keyPath: KeyPath<Info, some Hashable>) -> [Element]
  where Element == Tips.Event<Info>.Donation {
    Dictionary(grouping: self) { $0.info[keyPath: keyPath] }.values.max { $0.count < $1.count } ?? []
  }

  public func smallestSubset<Info>(groupedBy keyPath: KeyPath<Info, some Hashable>) -> [Element]
  where Element == Tips.Event<Info>.Donation {
    Dictionary(grouping: self) { $0.info[keyPath: keyPath] }.values.min { $0.count < $1.count } ?? []
  }
}
