import SwiftUI

/// An intent that starts or changes a live activity.
public protocol LiveActivityIntent: AppIntent {}

/// An intent that plays or pauses sound.
public protocol AudioPlaybackIntent: AppIntent {}

/// An intent that may go on with the app in front.
public protocol ForegroundContinuableIntent: AppIntent {}

/// An intent that sets one value.
public protocol SetValueIntent: AppIntent {
  associatedtype ValueType

  var value: ValueType { get set }
}

/// An intent that opens something in the app.
public protocol OpenIntent: AppIntent {
  associatedtype Value

  var target: Value { get set }
}

extension OpenIntent {
  public static var openAppWhenRun: Bool { true }

  /// The app is open already.
  public func perform() async throws -> IntentResultContainer<Never> { .result() }
}

/// An intent whose parameters are a widget's settings.
public protocol WidgetConfigurationIntent: AppIntent {}

extension WidgetConfigurationIntent {
  /// It only holds settings.
  public func perform() async throws -> IntentResultContainer<Never> { throw IntentsUnavailableError() }
}

/// An intent that adapts the app to the user's Focus. None is ever on.
public protocol SetFocusFilterIntent: AppIntent, InstanceDisplayRepresentable {}

extension SetFocusFilterIntent {
  public static var current: Self { get async throws { throw IntentsUnavailableError() } }
}
