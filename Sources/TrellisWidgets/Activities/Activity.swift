import Foundation

/// The fixed facts of a live activity, and the type of those that change.
public protocol ActivityAttributes: Codable {
  associatedtype ContentState: Codable, Hashable
}

/// What a live activity shows for now.
public struct ActivityContent<State: Codable & Hashable> {
  public let state: State
  public let staleDate: Date?
  public let relevanceScore: Double

  public init(state: State, staleDate: Date?, relevanceScore: Double = 0) {
    self.state = state
    self.staleDate = staleDate
    self.relevanceScore = relevanceScore
  }
}

extension ActivityContent: Sendable where State: Sendable {}

/// Whether a live activity is on show.
public enum ActivityState: Sendable {
  case active, ended, dismissed, stale
}

/// When an activity that has ended goes away.
public enum ActivityUIDismissalPolicy: Equatable, Sendable {
  case `default`, immediate
  case after(Date)
}

/// How a server would update an activity.
public enum PushType: Equatable, Sendable {
  case token
  case channel(String)
}

/// The alert that goes with an update.
public struct AlertConfiguration: Sendable {
  /// The sound of an alert.
  public enum AlertSound: Sendable {
    case `default`
    case named(String)
  }

  public var title: LocalizedStringResource
  public var body: LocalizedStringResource
  public var sound: AlertSound

  public init(title: LocalizedStringResource, body: LocalizedStringResource, sound: AlertSound) {
    self.title = title
    self.body = body
    self.sound = sound
  }
}

/// Why an activity could not start.
public enum ActivityAuthorizationError: LocalizedError {
  case attributesTooLarge, unsupported, denied, globalMaximumExceeded, targetMaximumExceeded, unsupportedTarget,
    visibility, persistenceFailure, missingProcessIdentifier, unentitled, malformedActivityIdentifier,
    reconnectNotPermitted

  public var errorDescription: String? { "Live activities are not available on this system." }
}

/// Whether the app may start live activities, which it may not.
public final class ActivityAuthorizationInfo: Sendable {
  public var areActivitiesEnabled: Bool { false }
  public var frequentPushesEnabled: Bool { false }
  public var activityEnablementUpdates: AsyncStream<Bool> { AsyncStream { _ in } }

  public init() {}
}

/// A live activity. None can start, so no app ever holds one.
public struct Activity<Attributes: ActivityAttributes>: Identifiable, @unchecked Sendable {
  public typealias ContentState = Attributes.ContentState

  public let id: String
  public let attributes: Attributes
  public let content: ActivityContent<ContentState>
  public let activityState: ActivityState
  public let pushToken: Data?
  public let pushTokenUpdates: AsyncStream<Data>
  public let activityStateUpdates: AsyncStream<ActivityState>
  public let contentUpdates: AsyncStream<ActivityContent<ContentState>>

  public var contentState: ContentState { content.state }

  public static var activities: [Activity] { [] }
  public static var activityUpdates: AsyncStream<Activity> { AsyncStream { _ in } }
  public static var pushToStartTokenUpdates: AsyncStream<Data> { AsyncStream { _ in } }

  public static func request(attributes: Attributes, content: ActivityContent<ContentState>, pushType: PushType? = nil)
    throws -> Activity
  { throw ActivityAuthorizationError.unsupported }

  public static func request(attributes: Attributes, contentState: ContentState, pushType: PushType? = nil) throws
    -> Activity
  { throw ActivityAuthorizationError.unsupported }

  public func update(_ content: ActivityContent<ContentState>, alertConfiguration: AlertConfiguration? = nil) async {}
  public func update(using contentState: ContentState, alertConfiguration: AlertConfiguration? = nil) async {}
  public func end(_ content: ActivityContent<ContentState>?, dismissalPolicy: ActivityUIDismissalPolicy = .default)
    async
  {}
  public func end(using contentState: ContentState? = nil, dismissalPolicy: ActivityUIDismissalPolicy = .default) async
  {}
}
