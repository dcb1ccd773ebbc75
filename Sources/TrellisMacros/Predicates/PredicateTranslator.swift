import SwiftDiagnostics
import SwiftSyntax
import SwiftSyntaxMacros

/// Writes the source that builds the tree for an expression, in one scope of a predicate.
struct PredicateTranslator {
  /// The name in the expansion of each variable in scope. All are renamed, since the expansion has closures that the
  /// source has not, inside which `$0` or a shadowed name would mean something else.
  var variables: [String: String] = [:]
  /// How many variables the enclosing closures of the expansion have.
  var depth: Int = 0

  static func build(_ name: String, _ arguments: String...) -> String {
    "PredicateExpressions.build_\(name)(\(arguments.joined(separator: ", ")))"
  }

  static func error(_ message: String, at node: some SyntaxProtocol) -> DiagnosticsError {
    DiagnosticsError(diagnostics: [Diagnostic(node: node, message: MacroExpansionErrorMessage(message))])
  }

  /// Adds a variable, and returns its name in the expansion.
  mutating func declare(_ name: String?) -> String {
    let newName: String = "__input\(depth)"
    depth += 1
    if let name { variables[name] = newName }
    return newName
  }

  func translate(_ expression: ExprSyntax) throws -> String {
    if let inner: ExprSyntax = expression.insideParentheses { return try translate(inner) }
    if isConstant(expression) { return try constant(expression) }
    switch expression.as(ExprSyntaxEnum.self) {
    case .declReferenceExpr(let reference):
      return variables[reference.baseName.plainName] ?? Self.build("Arg", reference.trimmedDescription)
    case .nilLiteralExpr:
      return Self.build("NilLiteral")
    case .regexLiteralExpr:
      return Self.build("Arg", expression.trimmedDescription)
    case .infixOperatorExpr(let infix):
      return try combine(translate(infix.leftOperand), translate(infix.rightOperand), with: infix.operator)
    case .prefixOperatorExpr(let prefix):
      guard let name: String = ["!": "Negation", "-": "UnaryMinus"][prefix.operator.text] else {
        throw Self.error("A predicate cannot use the prefix operator '\(prefix.operator.text)'", at: prefix.operator)
      }
      return try Self.build(name, translate(prefix.expression))
    case .postfixOperatorExpr(let postfix):
      throw Self.error("A predicate cannot use the postfix operator '\(postfix.operator.text)'", at: postfix.operator)
    case .ternaryExpr(let choice):
      return try Self.build(
        "Conditional", translate(choice.condition), translate(choice.thenExpression), translate(choice.elseExpression))
    case .ifExpr(let choice):
      return try translate(choice)
    case .asExpr(let cast):
      let name: String = cast.questionOrExclamationMark?.text == "?" ? "ConditionalCast" : "ForceCast"
      return try "PredicateExpressions.\(name)<_, \(cast.type.trimmed)>(\(translate(cast.expression)))"
    case .isExpr(let check):
      return try "PredicateExpressions.TypeCheck<_, \(check.type.trimmed)>(\(translate(check.expression)))"
    case .memberAccessExpr, .functionCallExpr, .subscriptCallExpr, .forceUnwrapExpr, .optionalChainingExpr:
      return try translateChain(expression)
    default:
      throw Self.error("A predicate cannot have this kind of expression", at: expression)
    }
  }

  func combine(_ left: String, _ right: String, with operation: ExprSyntax) throws -> String {
    func binary(_ name: String, _ kind: String? = nil) -> String {
      Self.build(name, "lhs: \(left)", "rhs: \(right)" + (kind.map { ", op: .\($0)" } ?? ""))
    }
    switch operation.trimmedDescription {
    case "&&": return binary("Conjunction")
    case "||": return binary("Disjunction")
    case "==": return binary("Equal")
    case "!=": return binary("NotEqual")
    case "<": return binary("Comparison", "lessThan")
    case "<=": return binary("Comparison", "lessThanOrEqual")
    case ">": return binary("Comparison", "greaterThan")
    case ">=": return binary("Comparison", "greaterThanOrEqual")
    case "+": return binary("Arithmetic", "add")
    case "-": return binary("Arithmetic", "subtract")
    case "*": return binary("Arithmetic", "multiply")
    case "/": return binary("Division")
    case "%": return binary("Remainder")
    case "??": return binary("NilCoalesce")
    case "..<": return Self.build("Range", "lower: \(left)", "upper: \(right)")
    case "...": return Self.build("ClosedRange", "lower: \(left)", "upper: \(right)")
    case let other: throw Self.error("A predicate cannot use the operator '\(other)'", at: operation)
    }
  }
}

extension ExprSyntax {
  var insideParentheses: ExprSyntax? {
    guard let elements: LabeledExprListSyntax = self.as(TupleExprSyntax.self)?.elements, elements.count == 1 else {
      return nil
    }
    return elements.first?.expression
  }
}

extension TokenSyntax {
  /// The text without backticks.
  var plainName: String { text.filter { $0 != "`" } }
}
