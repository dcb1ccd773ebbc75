import SwiftUI

/// An action of an app's. A button can perform one; no assistant here does.
public protocol AppIntent: Sendable {
  associatedtype PerformResult: IntentResult

  static var title: LocalizedStringResource { get }
  static var description: IntentDescription? { get }
  static var openAppWhenRun: Bool { get }
  static var isDiscoverable: Bool { get }

  init()

  func perform() async throws -> PerformResult
}

extension AppIntent {
  public typealias Parameter = IntentParameter
  public typealias Dependency = AppDependency
  public typealias Summary = IntentParameterSummary<Self>
  public typealias When = ParameterSummaryWhenCondition<Self>
  public typealias Switch = ParameterSummarySwitchCondition<Self>
  public typealias Case = ParameterSummaryCaseCondition<Self>
  public typealias DefaultCase = ParameterSummaryDefaultCaseCondition<Self>

  public static var description: IntentDescription? { nil }
  public static var openAppWhenRun: Bool { false }
  public static var isDiscoverable: Bool { true }

  /// Throws, since there is no assistant to ask the user.
  public func requestConfirmation(dialog: IntentDialog? = nil) async throws { throw IntentsUnavailableError() }

  /// Throws, since there is no assistant to learn from it.
  public func donate() async throws { throw IntentsUnavailableError() }
}

/// What a call that needs the system's assistant throws.
package struct IntentsUnavailableError: LocalizedError {
  package var errorDescription: String? { "Siri and Shortcuts are not available on this system." }
}

/// An error whose description is a resource.
public protocol CustomLocalizedStringResourceConvertible {
  var localizedStringResource: LocalizedStringResource { get }
}

/// Whether the device must be unlocked for an intent.
public enum IntentAuthenticationPolicy: Sendable {
  case alwaysAllowed, requiresAuthentication, requiresLocalDeviceAuthentication
}

/// Whether an intent runs with the app in front.
public struct IntentModes: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let background: Self = Self(rawValue: 1)
  public static let foreground: Self = Self(rawValue: 2)
}
