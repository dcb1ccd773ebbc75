import Foundation

// Equality, order and arithmetic.

extension PredicateExpressions.Equal: Translatable, Equating {
  func translate(with translator: Translator) throws -> Term {
    .value(try translator.equal(translator.term(for: lhs), translator.term(for: rhs), of: LHS.Output.self))
  }

  func equality(with translator: Translator) throws -> (property: Property, value: SQLValue)? {
    switch (try translator.term(for: lhs), try translator.term(for: rhs)) {
    case (.value(_, let attribute?), .constant(let value)), (.constant(let value), .value(_, let attribute?)):
      (attribute, try translator.stored(value, of: LHS.Output.self))
    default:
      nil
    }
  }
}

extension PredicateExpressions.NotEqual: Translatable {
  func translate(with translator: Translator) throws -> Term {
    .value("(NOT \(try translator.equal(translator.term(for: lhs), translator.term(for: rhs), of: LHS.Output.self)))")
  }
}

extension PredicateExpressions.Comparison: Translatable {
  func translate(with translator: Translator) throws -> Term {
    let symbol: String =
      switch op {
      case .lessThan: "<"
      case .lessThanOrEqual: "<="
      case .greaterThan: ">"
      case .greaterThanOrEqual: ">="
      @unknown default: throw Untranslatable()
      }
    return .value(
      try translator.compare(translator.term(for: lhs), symbol, translator.term(for: rhs), of: LHS.Output.self))
  }
}

extension PredicateExpressions.RangeExpressionContains: Translatable {
  func translate(with translator: Translator) throws -> Term {
    typealias Bound = Element.Output
    let value: Term = try translator.term(for: element)
    let bounds: (lower: Term, upper: Term, isClosed: Bool)
    if let parts = range as? any RangeOfExpressions {
      bounds = (
        try translator.term(for: parts.bounds.lower), try translator.term(for: parts.bounds.upper), parts.isClosed
      )
    } else if case .constant(let closed as ClosedRange<Bound>) = try translator.term(for: range) {
      bounds = (.constant(closed.lowerBound), .constant(closed.upperBound), true)
    } else if case .constant(let open as Range<Bound>) = try translator.term(for: range) {
      bounds = (.constant(open.lowerBound), .constant(open.upperBound), false)
    } else {
      throw Untranslatable()
    }
    let above: String = try translator.compare(value, ">=", bounds.lower, of: Bound.self)
    let below: String = try translator.compare(value, bounds.isClosed ? "<=" : "<", bounds.upper, of: Bound.self)
    return .value("(\(above) AND \(below))")
  }
}

private protocol RangeOfExpressions {
  var bounds: (lower: any PredicateExpression, upper: any PredicateExpression) { get }
  var isClosed: Bool { get }
}

extension PredicateExpressions.Range: RangeOfExpressions {
  fileprivate var bounds: (lower: any PredicateExpression, upper: any PredicateExpression) { (lower, upper) }
  fileprivate var isClosed: Bool { false }
}

extension PredicateExpressions.ClosedRange: RangeOfExpressions {
  fileprivate var bounds: (lower: any PredicateExpression, upper: any PredicateExpression) { (lower, upper) }
  fileprivate var isClosed: Bool { true }
}

extension PredicateExpressions.Arithmetic: Translatable {
  func translate(with translator: Translator) throws -> Term {
    let symbol: String =
      switch op {
      case .add: "+"
      case .subtract: "-"
      case .multiply: "*"
      @unknown default: throw Untranslatable()
      }
    return try translator.calculate(lhs, symbol, rhs)
  }
}

extension PredicateExpressions.IntDivision: Translatable {
  func translate(with translator: Translator) throws -> Term { try translator.calculate(lhs, "/", rhs) }
}

extension PredicateExpressions.IntRemainder: Translatable {
  func translate(with translator: Translator) throws -> Term { try translator.calculate(lhs, "%", rhs) }
}

extension PredicateExpressions.UnaryMinus: Translatable {
  func translate(with translator: Translator) throws -> Term {
    guard Wrapped.Output.self == Int.self else { throw Untranslatable() }
    return .value("(-\(try translator.sql(for: wrapped)))")
  }
}

extension Translator {
  func equal(_ left: Term, _ right: Term, of type: Any.Type) throws -> String {
    switch (left, right) {
    case (.constant(let value), let other), (let other, .constant(let value)):
      if let optional = value as? any OptionalValue, optional.wrapped == nil { return try isNil(other) }
      guard case .identifier(let row) = other, let identifier = value as? PersistentIdentifier else { break }
      return "(\(row.id) IS \(parameter(try self.row(of: identifier, in: row))))"
    case (.identifier(let first), .identifier(let second)):
      return "(\(first.id) IS \(second.id))"
    default:
      break
    }
    guard let codec: ValueCodec = ValueCodec.of(type), codec.isEquatable else { throw Untranslatable() }
    let first: String = try sql(for: left, of: type)
    let equal: String = "\(first) IS \(try sql(for: right, of: type))"
    // A NaN, which is stored as text, equals nothing.
    return codec.kind == .real ? "(\(equal) AND \(first) IS NOT 'NaN')" : "(\(equal))"
  }

  fileprivate func compare(_ left: Term, _ symbol: String, _ right: Term, of type: Any.Type) throws -> String {
    guard let codec: ValueCodec = ValueCodec.of(type), codec.isOrdered, !codec.isOptional else {
      throw Untranslatable()
    }
    let first: String = try sql(for: left, of: type)
    let second: String = try sql(for: right, of: type)
    guard codec.kind == .real else { return "(\(first) \(symbol) \(second))" }
    return "(\(first) \(symbol) \(second) AND \(first) IS NOT 'NaN' AND \(second) IS NOT 'NaN')"
  }

  /// Only for integers: SQLite has no NaN, and no arithmetic in single precision.
  fileprivate func calculate<Left: PredicateExpression>(
    _ left: Left, _ symbol: String, _ right: any PredicateExpression
  )
    throws -> Term
  {
    let operand: Term = try term(for: right)
    guard Left.Output.self == Int.self else { throw Untranslatable() }
    if symbol == "/" || symbol == "%" {
      guard case .constant(let divisor as Int) = operand, divisor != 0 else { throw Untranslatable() }
    }
    return .value("(\(try sql(for: left)) \(symbol) \(try sql(for: operand, of: Int.self)))")
  }

  private func isNil(_ term: Term) throws -> String {
    switch term {
    case .value(let sql, _): "(\(sql) IS NULL)"
    case .model(let row), .identifier(let row): "(\(row.id) IS NULL)"
    case .members(let members): "(\(members.optionalOwner ?? "1") IS NULL)"
    case .constant(let value): (value as? any OptionalValue).map { $0.wrapped == nil } == true ? "1" : "0"
    }
  }
}
