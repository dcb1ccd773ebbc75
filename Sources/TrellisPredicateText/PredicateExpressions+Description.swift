// swift-format-ignore-file: AvoidRetroactiveConformances

import Foundation
import TrellisFoundation

// Foundation traps when it describes a predicate unless each expression has this conformance. The protocol is visible
// only in Foundation's package, so this module is compiled under that package's name. It is no public API, so an
// untried compiler gets no conformances: a test then fails, and not everyone's build.
#if compiler(<6.4)
  extension PredicateExpressions.StringLocalizedStandardContains: DebugStringConvertiblePredicateExpression
  where Root: DebugStringConvertiblePredicateExpression, Other: DebugStringConvertiblePredicateExpression {
    package func debugString(state: inout DebugStringConversionState) -> String {
      call("localizedStandardContains", on: root.debugString(state: &state), with: [other.debugString(state: &state)])
    }
  }

  extension PredicateExpressions.StringLocalizedCompare: DebugStringConvertiblePredicateExpression
  where Root: DebugStringConvertiblePredicateExpression, Other: DebugStringConvertiblePredicateExpression {
    package func debugString(state: inout DebugStringConversionState) -> String {
      call("localizedCompare", on: root.debugString(state: &state), with: [other.debugString(state: &state)])
    }
  }

  extension PredicateExpressions.StringCaseInsensitiveCompare: DebugStringConvertiblePredicateExpression
  where Root: DebugStringConvertiblePredicateExpression, Other: DebugStringConvertiblePredicateExpression {
    package func debugString(state: inout DebugStringConversionState) -> String {
      call("caseInsensitiveCompare", on: root.debugString(state: &state), with: [other.debugString(state: &state)])
    }
  }

  extension PredicateExpressions.PredicateEvaluate: DebugStringConvertiblePredicateExpression
  where repeat each Input: DebugStringConvertiblePredicateExpression {
    package func debugString(state: inout DebugStringConversionState) -> String {
      var arguments: [String] = []
      for argument in repeat each input { arguments.append(argument.debugString(state: &state)) }
      // Only Foundation can add to the list of captured values.
      return call("evaluate", on: "predicate", with: arguments)
    }
  }

  /// In parentheses, because Foundation drops the last one of a closure's body.
  private func call(_ method: String, on receiver: String, with arguments: [String]) -> String {
    "(\(receiver).\(method)(\(arguments.joined(separator: ", "))))"
  }
#endif
