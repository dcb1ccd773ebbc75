import SwiftUI

// A summary is the sentence by which Shortcuts shows an intent. Nothing here shows one, so these keep nothing.

/// How Shortcuts words an intent.
public protocol ParameterSummary {}

/// A sentence with an intent's parameters in it.
public struct ParameterSummaryString<Intent>: ExpressibleByStringInterpolation {
  /// Takes key paths to parameters.
  public struct StringInterpolation: StringInterpolationProtocol {
    public init(literalCapacity: Int, interpolationCount: Int) {}

    public mutating func appendLiteral(_ literal: String) {}
    public mutating func appendInterpolation<Value>(_ subject: KeyPath<Intent, IntentParameter<Value>>) {}
  }

  public init(stringLiteral value: String) {}
  public init(stringInterpolation: StringInterpolation) {}
}

/// A sentence, and the parameters that are listed under it.
public struct IntentParameterSummary<Intent>: ParameterSummary {
  /// Collects key paths to parameters.
  @resultBuilder
  public enum ParameterKeyPathsBuilder {
    public static func buildExpression<Value>(_ path: KeyPath<Intent, IntentParameter<Value>>) -> PartialKeyPath<Intent>
    { path }
    public static func buildBlock(_ paths: PartialKeyPath<Intent>...) -> [PartialKeyPath<Intent>] { paths }
  }

  public init() {}
  public init(_ string: ParameterSummaryString<Intent>, table: String? = nil) {}
  public init(@ParameterKeyPathsBuilder _ paths: () -> [PartialKeyPath<Intent>]) {}
  public init(
    _ string: ParameterSummaryString<Intent>, table: String? = nil,
    @ParameterKeyPathsBuilder _ paths: () -> [PartialKeyPath<Intent>]
  ) {}
}

/// One of two summaries, chosen by a parameter.
public struct ParameterSummaryWhenCondition<Intent>: ParameterSummary {
  /// How a parameter is tested.
  public enum Comparison {
    case equalTo, notEqualTo, lessThan, lessThanOrEqualTo, greaterThan, greaterThanOrEqualTo, hasAnyValue, hasNoValue
  }

  public init<Value>(
    _ path: KeyPath<Intent, IntentParameter<Value>>, _ comparison: Comparison, _ value: Value? = nil,
    _ when: () -> any ParameterSummary, otherwise: () -> any ParameterSummary
  ) {}
}

/// One of several summaries, chosen by a parameter.
public struct ParameterSummarySwitchCondition<Intent>: ParameterSummary {
  /// Collects the cases.
  @resultBuilder
  public enum Builder {
    public static func buildBlock(_ cases: any ParameterSummary...) -> [any ParameterSummary] { cases }
  }

  public init<Value>(_ path: KeyPath<Intent, IntentParameter<Value>>, @Builder _ cases: () -> [any ParameterSummary]) {}
}

/// The summary for one value of a parameter.
public struct ParameterSummaryCaseCondition<Intent>: ParameterSummary {
  public init(_ value: some Sendable, _ summary: () -> any ParameterSummary) {}
}

/// The summary for the other values of a parameter.
public struct ParameterSummaryDefaultCaseCondition<Intent>: ParameterSummary {
  public init(_ summary: () -> any ParameterSummary) {}
}
