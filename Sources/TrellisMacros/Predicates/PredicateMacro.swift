import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `#Predicate` and `#Expression`: turns a closure into the calls that build Foundation's tree of expressions.
enum PredicateMacro: ExpressionMacro {
  /// Formatting would reach into the user's own code.
  static var formatMode: FormatMode { .disabled }

  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) throws
    -> ExprSyntax
  {
    guard let closure = node.trailingClosure ?? node.arguments.first?.expression.as(ClosureExprSyntax.self) else {
      throw MacroExpansionErrorMessage("#\(node.macroName.text) needs a closure that is written in place")
    }
    let (head, inner): (String, PredicateTranslator) = PredicateTranslator().entering(closure)
    var clauses: [String] = []
    let result: String = try inner.splitting(inner.onlyExpression(of: closure.statements), into: &clauses)
    let lines: [String] = clauses.enumerated().map { "let \(PredicateTranslator.clauseName($0)) = \($1)" }
    // The compiler knows the type already, and the app may have another of the same name.
    return ".init({ \(raw: head)\(raw: (lines + ["return " + result]).joined(separator: "\n"))\n})"
  }
}

extension PredicateTranslator {
  fileprivate static func clauseName(_ index: Int) -> String { "__clause\(index)" }

  /// Gives each operand of `&&` and `||` a statement of its own, so that the time to check them adds up and does not
  /// multiply.
  fileprivate func splitting(_ expression: ExprSyntax, into clauses: inout [String]) throws -> String {
    if let inner: ExprSyntax = expression.insideParentheses { return try splitting(inner, into: &clauses) }
    if let prefix = expression.as(PrefixOperatorExprSyntax.self), prefix.operator.text == "!" {
      return try Self.build("Negation", splitting(prefix.expression, into: &clauses))
    }
    guard let infix = expression.as(InfixOperatorExprSyntax.self),
      ["&&", "||"].contains(infix.operator.trimmedDescription)
    else { return try translate(expression) }
    let operands: [String] = try [infix.leftOperand, infix.rightOperand].map { operand in
      let clause: String = try splitting(operand, into: &clauses)
      clauses.append(clause)
      return Self.clauseName(clauses.count - 1)
    }
    return try combine(operands[0], operands[1], with: infix.operator)
  }
}
