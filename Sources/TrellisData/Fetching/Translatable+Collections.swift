import Foundation

// Relationships to many, lists of constants, and text.

extension PredicateExpressions.SequenceContainsWhere: Translatable {
  func translate(with translator: Translator) throws -> Term {
    let members: Members = try translator.members(of: sequence, variable.key, passing: test)
    return .value("EXISTS (SELECT 1 FROM \(members.source))")
  }
}

extension PredicateExpressions.SequenceAllSatisfy: Translatable {
  func translate(with translator: Translator) throws -> Term {
    let failing: Members = try translator.members(of: sequence, variable.key, passing: test, isNegated: true)
    return .value("(NOT EXISTS (SELECT 1 FROM \(failing.source)))")
  }
}

extension PredicateExpressions.Filter: Translatable {
  func translate(with translator: Translator) throws -> Term {
    .members(try translator.members(of: sequence, variable.key, passing: filter))
  }
}

extension PredicateExpressions.SequenceContains: Translatable {
  func translate(with translator: Translator) throws -> Term {
    guard case .constant(let list) = try translator.term(for: sequence) else { throw Untranslatable() }
    let values: [RHS.Output] = Array(cast(list, to: LHS.Output.self))
    switch try translator.term(for: element) {
    case .identifier(let row) where RHS.Output.self == PersistentIdentifier.self:
      let rows: [SQLValue] = try values.map { try translator.row(of: cast($0, to: PersistentIdentifier.self), in: row) }
      return .value("(\(row.id) IN (\(try translator.list(rows))))")
    case .value(let sql, _):
      guard let codec: ValueCodec = ValueCodec.of(RHS.Output.self), codec.isEquatable, codec.kind != .real else {
        throw Untranslatable()
      }
      let stored: [SQLValue] = try values.map { try codec.encode($0).normalized }
      let test: String = "(\(sql) IN (\(try translator.list(stored.filter { !$0.isNull }))))"
      // IN gives NULL for a NULL.
      let ofNil: Int = stored.contains(.null) ? 1 : 0
      return .value(codec.isOptional ? "CASE WHEN \(sql) IS NULL THEN \(ofNil) ELSE \(test) END" : test)
    default:
      throw Untranslatable()
    }
  }
}

extension PredicateExpressions.CollectionContainsCollection: Translatable {
  func translate(with translator: Translator) throws -> Term { try translator.call(.contains, base, other) }
}

extension PredicateExpressions.SequenceStartsWith: Translatable {
  func translate(with translator: Translator) throws -> Term { try translator.call(.starts, base, prefix) }
}

extension PredicateExpressions.StringLocalizedStandardContains: Translatable {
  func translate(with translator: Translator) throws -> Term { try translator.call(.standardContains, root, other) }
}

extension PredicateExpressions.StringLocalizedCompare: Translatable {
  func translate(with translator: Translator) throws -> Term { try translator.call(.localizedCompare, root, other) }
}

extension PredicateExpressions.StringCaseInsensitiveCompare: Translatable {
  func translate(with translator: Translator) throws -> Term {
    try translator.call(.caseInsensitiveCompare, root, other)
  }
}

extension PredicateExpressions.PredicateEvaluate: Translatable {
  func translate(with translator: Translator) throws -> Term {
    guard case .constant(let value) = try translator.term(for: predicate) else { throw Untranslatable() }
    let inner: Predicate<repeat (each Input).Output> = cast(value, to: Condition.Output.self)
    for (variable, argument) in repeat (each inner.variable, each input) {
      translator.bind(variable.key, to: try translator.term(for: argument))
    }
    return try translator.term(for: inner.expression)
  }
}

extension Translator {
  fileprivate func members(
    of sequence: any PredicateExpression, _ variable: PredicateExpressions.VariableID,
    passing test: any PredicateExpression, isNegated: Bool = false
  ) throws -> Members {
    guard case .members(var members) = try term(for: sequence) else { throw Untranslatable() }
    bind(variable, to: .model(members.member))
    members.source += " AND \(isNegated ? "NOT " : "")(\(try sql(for: test)))"
    return members
  }

  fileprivate func call<First: PredicateExpression, Second: PredicateExpression>(
    _ function: SQLFunction, _ first: First, _ second: Second
  ) throws -> Term {
    guard First.Output.self == String.self, Second.Output.self == String.self else { throw Untranslatable() }
    return .value(function(try sql(for: first), try sql(for: second)))
  }
}
