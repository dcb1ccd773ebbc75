import SwiftUI

/// What performing an intent gives.
public protocol IntentResult: Sendable {
  associatedtype Value = Never

  var value: Value? { get }
}

/// A result with a value.
public protocol ReturnsValue<Value>: IntentResult {}

/// A result with words for an assistant to say.
public protocol ProvidesDialog: IntentResult {}

/// A result with a view for an assistant to show.
public protocol ShowsSnippetView: IntentResult {}

/// A result that leads to another intent.
public protocol OpensIntent: IntentResult {}

/// The result that `.result(…)` makes.
public struct IntentResultContainer<Value: Sendable>: ReturnsValue, ProvidesDialog, ShowsSnippetView, OpensIntent {
  public let value: Value?
  public let dialog: IntentDialog?
  let next: (any AppIntent)?
}

extension IntentResult {
  public static func result(opensIntent: (any AppIntent)? = nil, dialog: IntentDialog? = nil, view: (any View)? = nil)
    -> Self where Self == IntentResultContainer<Never>
  {
    Self(value: nil, dialog: dialog, next: opensIntent)
  }

  public static func result<Given>(
    value: Given, opensIntent: (any AppIntent)? = nil, dialog: IntentDialog? = nil, view: (any View)? = nil
  ) -> Self where Self == IntentResultContainer<Given> {
    Self(value: value, dialog: dialog, next: opensIntent)
  }

  public static func result(dialog: IntentDialog? = nil, @ViewBuilder content: () -> some View) -> Self
  where Self == IntentResultContainer<Never> {
    result(dialog: dialog)
  }

  public static func result<Given>(value: Given, dialog: IntentDialog? = nil, @ViewBuilder content: () -> some View)
    -> Self where Self == IntentResultContainer<Given>
  {
    result(value: value, dialog: dialog)
  }
}
