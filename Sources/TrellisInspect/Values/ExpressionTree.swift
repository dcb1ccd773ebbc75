import Foundation

/// A `Predicate` or an `Expression`. Their descriptions trap on a node that Foundation does not know.
protocol ExpressionTree {
  static var noun: String { get }
  var rootNode: Any { get }
}

extension Predicate: ExpressionTree {
  static var noun: String { "a predicate" }
  var rootNode: Any { expression }
}

extension Expression: ExpressionTree {
  static var noun: String { "an expression" }
  var rootNode: Any { expression }
}
