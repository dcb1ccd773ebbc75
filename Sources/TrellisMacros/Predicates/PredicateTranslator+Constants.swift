import SwiftSyntax

// Values that are worked out once, when the predicate is made.
extension PredicateTranslator {
  /// Whether this is a literal, or a member of a type or of `self`.
  func isConstant(_ expression: ExprSyntax) -> Bool {
    switch expression.as(ExprSyntaxEnum.self) {
    case .integerLiteralExpr, .floatLiteralExpr, .booleanLiteralExpr, .stringLiteralExpr, .arrayExpr, .dictionaryExpr:
      return true
    case .prefixOperatorExpr(let prefix):
      return prefix.operator.text == "-" && [.integerLiteralExpr, .floatLiteralExpr].contains(prefix.expression.kind)
    case .asExpr(let cast):
      return cast.questionOrExclamationMark == nil && firstVariable(in: Syntax(cast.expression)) == nil
    case .memberAccessExpr(let member):
      guard let base: ExprSyntax = member.base else { return true }
      return isTypeOrSelf(base) || (base.is(MemberAccessExprSyntax.self) && isConstant(base))
    default:
      return false
    }
  }

  func constant(_ expression: ExprSyntax) throws -> String {
    if let variable: DeclReferenceExprSyntax = firstVariable(in: Syntax(expression)) {
      throw Self.error("A predicate cannot use '\(variable.trimmed)' inside a literal", at: variable)
    }
    return "PredicateExpressions.Value(\(expression.trimmed))"
  }

  /// A macro sees no types, so it goes by the capital. A value that has one is merely read early.
  private func isTypeOrSelf(_ expression: ExprSyntax) -> Bool {
    if expression.is(GenericSpecializationExprSyntax.self) { return true }
    guard let name: String = expression.as(DeclReferenceExprSyntax.self)?.baseName.plainName else { return false }
    return variables[name] == nil && (name == "self" || name.first { $0 != "_" }?.isUppercase == true)
  }

  private func firstVariable(in node: Syntax) -> DeclReferenceExprSyntax? {
    if let reference = node.as(DeclReferenceExprSyntax.self) {
      return variables[reference.baseName.plainName] == nil ? nil : reference
    }
    if let member = node.as(MemberAccessExprSyntax.self) {
      return member.base.flatMap { firstVariable(in: Syntax($0)) }
    }
    if node.is(KeyPathPropertyComponentSyntax.self) { return nil }
    var inner: PredicateTranslator = self
    if node.is(ClosureExprSyntax.self) { inner.variables = variables.filter { !$0.key.hasPrefix("$") } }
    return node.children(viewMode: .sourceAccurate).lazy.compactMap(inner.firstVariable).first
  }
}
