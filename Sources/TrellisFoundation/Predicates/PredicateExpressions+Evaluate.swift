import Foundation

extension PredicateExpressions {
  /// The answer of one predicate, inside another. Foundation has this only on Apple's platforms.
  public struct PredicateEvaluate<Condition: PredicateExpression, each Input: PredicateExpression>: PredicateExpression
  where Condition: Sendable, Condition.Output == Predicate<repeat (each Input).Output> {
    /// Gives the inner predicate.
    public let predicate: Condition
    /// Gives what it is asked about.
    public let input: (repeat each Input)

    /// Creates the expression from its operands.
    public init(predicate: Condition, input: repeat each Input) {
      self.predicate = predicate
      self.input = (repeat each input)
    }

    public func evaluate(_ bindings: PredicateBindings) throws -> Bool {
      try predicate.evaluate(bindings).evaluate(repeat (each input).evaluate(bindings))
    }
  }

  // swift-format-ignore: AlwaysUseLowerCamelCase
  /// What `#Predicate` makes of a call of a predicate's `evaluate`.
  public static func build_evaluate<Condition, each Input>(_ predicate: Condition, _ input: repeat each Input)
    -> PredicateEvaluate<Condition, repeat each Input>
  {
    PredicateEvaluate<Condition, repeat each Input>(predicate: predicate, input: repeat each input)
  }
}

extension PredicateExpressions.PredicateEvaluate: Sendable where repeat each Input: Sendable {}

extension PredicateExpressions.PredicateEvaluate: StandardPredicateExpression
where repeat each Input: StandardPredicateExpression {}

// A standard expression must be codable, but on Linux no `Predicate` is.
extension PredicateExpressions.PredicateEvaluate: Codable {
  public init(from decoder: any Decoder) throws {
    throw DecodingError.dataCorrupted(
      DecodingError.Context(codingPath: decoder.codingPath, debugDescription: "A predicate cannot be decoded on Linux.")
    )
  }

  public func encode(to encoder: any Encoder) throws {
    throw EncodingError.invalidValue(
      self,
      EncodingError.Context(codingPath: encoder.codingPath, debugDescription: "A predicate cannot be encoded on Linux.")
    )
  }
}
