import Foundation

// Variables, key paths, logic and optionals.

extension PredicateExpressions.Variable: Translatable {
  func translate(with translator: Translator) throws -> Term { try translator.term(for: key) }
}

extension PredicateExpressions.KeyPath: Translatable {
  func translate(with translator: Translator) throws -> Term {
    let keyPath: AnyKeyPath = keyPath
    switch try translator.term(for: root) {
    case .model(let row) where !(Root.Output.self is any OptionalValue.Type):
      return try translator.member(of: row, at: keyPath)
    case .members(let members) where members.member.modelClass.isEmptyKeyPath == keyPath:
      return .value("(NOT EXISTS (SELECT 1 FROM \(members.source)))")
    case .members(let members) where members.member.modelClass.countKeyPath == keyPath:
      return .value("(SELECT count(*) FROM \(members.source))")
    case .constant(let value):
      return .constant(cast(value, to: Root.Output.self)[keyPath: self.keyPath])
    case .value(let text, _) where keyPath == \String.isEmpty:
      return .value("(\(text) = '')")
    case .value(let text, _) where keyPath == \String.count:
      return .value(SQLFunction.characterCount(text))
    default:
      throw Untranslatable()
    }
  }
}

extension PredicateExpressions.Conjunction: Translatable, Conjunctive {
  var operands: [any PredicateExpression] { [lhs, rhs] }

  func translate(with translator: Translator) throws -> Term {
    try translator.join(lhs, rhs, with: "AND", decidedBy: false)
  }
}

extension PredicateExpressions.Disjunction: Translatable {
  func translate(with translator: Translator) throws -> Term {
    try translator.join(lhs, rhs, with: "OR", decidedBy: true)
  }
}

extension PredicateExpressions.Negation: Translatable {
  func translate(with translator: Translator) throws -> Term {
    // Unlike NOT, this can use an index.
    .value("(\(try translator.sql(for: wrapped)) = 0)")
  }
}

extension PredicateExpressions.Conditional: Translatable {
  func translate(with translator: Translator) throws -> Term {
    let condition: Term = try translator.term(for: test)
    if case .constant(let isTrue as Bool) = condition {
      return try isTrue ? translator.term(for: trueBranch) : translator.term(for: falseBranch)
    }
    let test: String = try translator.sql(for: condition, of: Bool.self)
    return .value(
      "CASE WHEN \(test) THEN \(try translator.sql(for: trueBranch)) ELSE \(try translator.sql(for: falseBranch)) END")
  }
}

/// Optional chains and `if let` come to this.
extension PredicateExpressions.OptionalFlatMap: Translatable {
  func translate(with translator: Translator) throws -> Term {
    let source: Term = try translator.term(for: wrapped)
    let subject: String?
    switch source {
    case .constant(let value):
      guard case .some(let unwrapped) = cast(value, to: Wrapped?.self) else { return .constant(Result?.none as Any) }
      translator.bind(variable.key, to: .constant(unwrapped))
      return lift(try translator.term(for: transform))
    case .value(let sql, _): subject = sql
    case .model(let row), .identifier(let row): subject = row.isNullable ? row.id : nil
    case .members(let members): subject = members.optionalOwner
    }
    translator.bind(variable.key, to: source.unwrapped)
    let result: Term = try translator.term(for: transform)
    guard let subject else { return lift(result) }
    switch result {
    case .model(let row) where row.id.contains(subject), .identifier(let row) where row.id.contains(subject):
      // It is reached through the subject, and so is NULL where that is. Left as it is, a column can use its index.
      return result.nullable
    case .members(var members) where members.optionalOwner == nil:
      members.optionalOwner = subject
      return .members(members)
    default:
      let value: String = try translator.sql(for: result, of: RHS.Output.self)
      return .value("CASE WHEN \(subject) IS NULL THEN NULL ELSE \(value) END")
    }
  }

  /// A constant must have the type of the whole expression.
  private func lift(_ term: Term) -> Term {
    guard case .constant(let value) = term else { return term }
    return .constant(cast(value, to: Result?.self) as Any)
  }
}

extension PredicateExpressions.NilCoalesce: Translatable {
  func translate(with translator: Translator) throws -> Term {
    let first: Term = try translator.term(for: lhs)
    switch first {
    case .constant(let value):
      return try cast(value, to: RHS.Output?.self).map { .constant($0) } ?? translator.term(for: rhs)
    default:
      return .value("coalesce(\(try translator.sql(for: first, of: LHS.Output.self)), \(try translator.sql(for: rhs)))")
    }
  }
}

extension PredicateExpressions.TypeCheck: Translatable {
  func translate(with translator: Translator) throws -> Term {
    guard case .model(let row) = try translator.term(for: input), let type = Desired.self as? any PersistentModel.Type
    else { throw Untranslatable() }
    return .value(try translator.test(row, isKindOf: type._modelClass))
  }
}

extension PredicateExpressions.ConditionalCast: Translatable {
  func translate(with translator: Translator) throws -> Term {
    guard case .model(let row) = try translator.term(for: input), let type = Desired.self as? any PersistentModel.Type
    else { throw Untranslatable() }
    let test: String = try translator.test(row, isKindOf: type._modelClass)
    return .model(Row(modelClass: type._modelClass, id: "CASE WHEN \(test) THEN \(row.id) END"))
  }
}

extension Term {
  /// The same, where it is known not to be `nil`.
  fileprivate var unwrapped: Term {
    guard case .members(var members) = self else { return self }
    members.optionalOwner = nil
    return .members(members)
  }

  fileprivate var nullable: Term {
    switch self {
    case .model(let row): .model(Row(modelClass: row.modelClass, id: row.id))
    case .identifier(let row): .identifier(Row(modelClass: row.modelClass, id: row.id))
    default: self
    }
  }
}

extension Translator {
  /// - Parameter decidedBy: The value with which either side settles the whole.
  fileprivate func join(
    _ left: any PredicateExpression, _ right: any PredicateExpression, with word: String, decidedBy decisive: Bool
  ) throws -> Term {
    var parts: [String] = []
    for side in [left, right] {
      let term: Term = try term(for: side)
      if case .constant(let value as Bool) = term {
        if value == decisive { return term }
      } else {
        parts.append(try sql(for: term, of: Bool.self))
      }
    }
    return parts.isEmpty ? .constant(!decisive) : .value("(\(parts.joined(separator: " \(word) ")))")
  }
}
