import Foundation
import TrellisGraph

/// A predicate taken apart. Its variables get new names each time that it is made, so it cannot be compared whole.
struct PredicateParts {
  /// The types of its expressions, with their operators and the numbers of their variables.
  private(set) var shape: [AnyHashable] = []
  private(set) var keyPaths: [AnyKeyPath] = []
  /// What it has captured, and its literals.
  private(set) var values: [Any] = []
  private var variables: [PredicateExpressions.VariableID: Int] = [:]

  init<each Input>(_ predicate: Predicate<repeat each Input>) {
    add(predicate.expression)
  }

  /// An object that was captured may have changed, so it is never the same.
  func isSame(as other: PredicateParts) -> Bool {
    shape == other.shape && keyPaths == other.keyPaths && values.count == other.values.count
      && zip(values, other.values).allSatisfy { !(type(of: $0) is AnyClass) && ComparisonPlan.areSame($0, $1) }
  }

  private mutating func add(_ part: Any) {
    switch part {
    case let constant as any Constant:
      if let inner = constant.anyValue as? any AnyPredicate {
        add(inner.anyExpression)
      } else {
        values.append(constant.anyValue)
      }
    case let keyPath as AnyKeyPath:
      keyPaths.append(keyPath)
    case let variable as PredicateExpressions.VariableID:
      variables[variable] = variables[variable] ?? variables.count
      shape.append(variables[variable])
    default:
      let mirror: Mirror = Mirror(reflecting: part)
      shape.append(mirror.displayStyle == .enum ? "\(part)" as AnyHashable : ObjectIdentifier(type(of: part)))
      for child in mirror.children { add(child.value) }
    }
  }
}

private protocol Constant {
  var anyValue: Any { get }
}

extension PredicateExpressions.Value: Constant {
  fileprivate var anyValue: Any { value }
}

private protocol AnyPredicate {
  var anyExpression: any PredicateExpression { get }
}

extension Predicate: AnyPredicate {
  fileprivate var anyExpression: any PredicateExpression { expression }
}
