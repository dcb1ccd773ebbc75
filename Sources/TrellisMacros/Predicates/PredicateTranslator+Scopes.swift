import SwiftSyntax

// Closures and `if`, which bring in variables.
extension PredicateTranslator {
  /// What stands before the body in the expansion of a closure, and the translator for its body.
  func entering(_ closure: ClosureExprSyntax) -> (head: String, inner: PredicateTranslator) {
    let names: [String] =
      switch closure.signature?.parameterClause {
      case .simpleInput(let parameters): parameters.map(\.name.plainName)
      case .parameterClause(let clause): clause.parameters.map { ($0.secondName ?? $0.firstName).plainName }
      default: (0...Self.highestShorthand(in: Syntax(closure.statements))).map { "$\($0)" }
      }
    var inner: PredicateTranslator = self
    let parameters: String = names.map { inner.declare($0) }.joined(separator: ", ")
    // The closure runs once and at once, so a capture is no more than a constant.
    let captures: [String] = (closure.signature?.capture?.items ?? []).compactMap { capture in
      capture.initializer.map { "let \(capture.name.trimmed) = \($0.value.trimmed)\n" }
    }
    return ("\(parameters) in\n" + captures.joined(), inner)
  }

  func translate(_ closure: ClosureExprSyntax) throws -> String {
    let (head, inner): (String, PredicateTranslator) = entering(closure)
    return try "{ \(head)return \(inner.translate(inner.onlyExpression(of: closure.statements))) }"
  }

  func onlyExpression(of statements: CodeBlockItemListSyntax) throws -> ExprSyntax {
    if statements.count == 1, let item: CodeBlockItemSyntax.Item = statements.first?.item,
      let expression: ExprSyntax = item.as(ExprSyntax.self) ?? item.as(ReturnStmtSyntax.self)?.expression
        ?? item.as(ExpressionStmtSyntax.self)?.expression
    {
      return expression
    }
    throw Self.error("A predicate can have only one expression here. Work out other values before it", at: statements)
  }

  func translate(_ choice: IfExprSyntax) throws -> String {
    let otherwise: (PredicateTranslator) throws -> String = { place in
      // It may stand inside a closure of the expansion, but must not see what the conditions bind.
      let outer: PredicateTranslator = PredicateTranslator(variables: variables, depth: place.depth)
      switch choice.elseBody {
      case .ifExpr(let next): return try outer.translate(next)
      case .codeBlock(let block): return try outer.translate(onlyExpression(of: block.statements))
      default: throw Self.error("An 'if' in a predicate needs an 'else'", at: choice.ifKeyword)
      }
    }
    return try translate(Array(choice.conditions)[...], then: choice.body, otherwise: otherwise)
  }

  private func translate(
    _ conditions: ArraySlice<ConditionElementSyntax>, then body: CodeBlockSyntax,
    otherwise: (PredicateTranslator) throws -> String
  ) throws -> String {
    guard let first: ConditionElementSyntax = conditions.first else {
      return try translate(onlyExpression(of: body.statements))
    }
    if case .expression(let test) = first.condition {
      let rest: String = try translate(conditions.dropFirst(), then: body, otherwise: otherwise)
      return try Self.build("Conditional", translate(test), rest, otherwise(self))
    }
    guard case .optionalBinding(let binding) = first.condition,
      binding.pattern.is(IdentifierPatternSyntax.self) || binding.pattern.is(WildcardPatternSyntax.self)
    else { throw Self.error("A condition in a predicate must be a Boolean value or 'let name'", at: first) }
    let name: TokenSyntax = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier ?? .wildcardToken()
    let optional: String = try translate(
      binding.initializer?.value ?? ExprSyntax(DeclReferenceExprSyntax(baseName: name.trimmed)))
    var inner: PredicateTranslator = self
    let variable: String = inner.declare(name.plainName)
    let rest: String = try inner.translate(conditions.dropFirst(), then: body, otherwise: otherwise)
    let mapped: String = Self.build("flatMap", optional, "{ \(variable) in \(rest) }")
    return try Self.build("NilCoalesce", "lhs: \(mapped)", "rhs: \(otherwise(self))")
  }

  /// The 1 of `$1`, leaving out inner closures.
  private static func highestShorthand(in node: Syntax) -> Int {
    if node.is(ClosureExprSyntax.self) { return 0 }
    if let token = node.as(TokenSyntax.self), case .dollarIdentifier(let name) = token.tokenKind {
      return Int(name.dropFirst()) ?? 0
    }
    return node.children(viewMode: .sourceAccurate).map(highestShorthand).max() ?? 0
  }
}
