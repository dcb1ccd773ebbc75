import Foundation
import TrellisCore
import TrellisViews
import UniformTypeIdentifiers

// What only Apple's hardware or services give a meaning. docs/compatibility/accepted.md lists each, with the reason.

/// The controls for a Mac's Touch Bar.
public struct TouchBar<Content: View> {
  public init(@ViewBuilder content: () -> Content) {}
  public init(id: String, @ViewBuilder content: () -> Content) {}
}

/// Whether the user can take a control out of a Touch Bar.
public enum TouchBarItemPresence: Sendable {
  case required(String)
  case `default`(String)
  case optional(String)
}

/// What starts dictation.
public enum TextInputDictationActivation: Hashable, Sendable {
  case onSelect, onLook
}

/// How dictation starts in a search field.
public enum TextInputDictationBehavior: Equatable, Sendable {
  case automatic, preventDictation
  case inline(activation: TextInputDictationActivation)
}

/// How much of Apple's help with writing a field offers.
public enum WritingToolsBehavior: Hashable, Sendable {
  case automatic, complete, limited, disabled
}

extension Image {
  /// How much brighter than white an image may be. Here it never is.
  public enum DynamicRange: Hashable, Sendable {
    case standard, constrainedHigh, high
  }

  /// Accepted, with no meaning here.
  public func allowedDynamicRange(_ range: DynamicRange?) -> Image { self }
}

/// Work for which Apple's systems wake an app that is not running. Nothing wakes one here.
public struct BackgroundTask<Request, Response>: Sendable {
  public static var urlSession: BackgroundTask<String, Void> { BackgroundTask<String, Void>() }

  public static func urlSession(_ identifier: String) -> BackgroundTask<Void, Void> { BackgroundTask<Void, Void>() }
  public static func appRefresh(_ identifier: String) -> BackgroundTask<Void, Void> { BackgroundTask<Void, Void>() }
}

extension Scene {
  /// Accepted, with no meaning here: `action` is never called.
  nonisolated public func backgroundTask<Request: Sendable, Response: Sendable>(
    _ task: BackgroundTask<Request, Response>, action: @escaping @Sendable (Request) async -> Response
  ) -> some Scene { self }
}

/// What an app is doing, for Handoff, Siri and Spotlight to pass on. None is here, so an app never receives one.
public final class NSUserActivity {
  public let activityType: String
  public var title: String? = nil
  public var userInfo: [AnyHashable: Any]? = nil
  public var webpageURL: URL? = nil
  public var targetContentIdentifier: String? = nil
  public var persistentIdentifier: String? = nil
  public var keywords: Set<String> = []
  public var isEligibleForHandoff: Bool = true
  public var isEligibleForSearch: Bool = false
  public var isEligibleForPrediction: Bool = false

  public init(activityType: String) {
    self.activityType = activityType
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The type of the activity by which Apple's systems pass on a link to a website.
public let NSUserActivityTypeBrowsingWeb: String = "NSUserActivityTypeBrowsingWeb"

extension View {
  /// Accepted, with no meaning here but for the value in the environment.
  nonisolated public func allowedDynamicRange(_ range: Image.DynamicRange?) -> some View {
    environment(\.allowedDynamicRange, range)
  }

  /// Accepted, with no meaning here.
  nonisolated public func touchBar(_ touchBar: TouchBar<some View>) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func touchBar(@ViewBuilder content: () -> some View) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func touchBarCustomizationLabel(_ label: Text) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func touchBarItemPresence(_ presence: TouchBarItemPresence) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func touchBarItemPrincipal(_ principal: Bool = true) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func searchDictationBehavior(_ dictationBehavior: TextInputDictationBehavior) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func writingToolsBehavior(_ behavior: WritingToolsBehavior) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func exportableToServices<Item: Transferable>(
    _ payload: @autoclosure @escaping () -> [Item], onEdit: @escaping ([Item]) -> Bool = { _ in false }
  ) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func importableFromServices<Item: Transferable>(
    for payloadType: Item.Type = Item.self, action: @escaping ([Item]) -> Bool
  ) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func exportsItemProviders(
    _ contentTypes: [UTType], onExport: @escaping () -> [NSItemProvider],
    onEdit: @escaping ([NSItemProvider]) -> Bool = { _ in false }
  ) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func importsItemProviders(_ contentTypes: [UTType], onImport: @escaping ([NSItemProvider]) -> Bool)
    -> some View
  { self }

  /// Accepted, with no meaning here.
  nonisolated public func userActivity(
    _ activityType: String, isActive: Bool = true, _ update: @escaping (NSUserActivity) -> Void
  ) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func userActivity<Element>(
    _ activityType: String, element: Element?, _ update: @escaping (Element, NSUserActivity) -> Void
  ) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func onContinueUserActivity(
    _ activityType: String, perform action: @escaping (NSUserActivity) -> Void
  ) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func interactionActivityTrackingTag(_ tag: String) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func fileDialogImportsUnresolvedAliases(_ imports: Bool) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func handlesExternalEvents(preferring: Set<String>, allowing: Set<String>) -> some View { self }

}

extension EnvironmentValues {
  private enum AllowedDynamicRangeKey: EnvironmentKey {
    static var defaultValue: Image.DynamicRange? { nil }
  }

  /// Nothing here follows it.
  public var allowedDynamicRange: Image.DynamicRange? {
    get { self[AllowedDynamicRangeKey.self] }
    set { self[AllowedDynamicRangeKey.self] = newValue }
  }
}
