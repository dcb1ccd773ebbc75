import SwiftSyntax

/// The first view of an app from before `App`, as its delegate makes it.
struct RootView {
  /// Something that gives a variable a value: its declaration, or an assignment.
  private struct Definition {
    let name: String
    /// With its colon, or empty.
    var type: String = ""
    let value: ExprSyntax
    let position: AbsolutePosition
  }

  let expression: String
  /// Declarations of the variables that the expression needs, each after those that it needs itself.
  private(set) var declarations: [String] = []

  init?(in delegate: SourceFile) {
    let arguments: [LabeledExprSyntax] = delegate.code.calls.flatMap(\.arguments)
    guard let argument = arguments.first(where: { $0.label?.text == "rootView" }) else { return nil }
    let view: ExprSyntax = SelfRemover().visit(argument.expression)
    expression = view.trimmedDescription
    var unused: [String: Definition] = Dictionary(Self.definitions(in: delegate.code).map { ($0.name, $0) }) {
      $0.position < $1.position ? $0 : $1
    }
    declareVariables(of: view, from: &unused)
  }

  private mutating func declareVariables(of expression: ExprSyntax, from unused: inout [String: Definition]) {
    for token in expression.tokens(viewMode: .sourceAccurate) where token.isVariableReference {
      guard let definition: Definition = unused.removeValue(forKey: token.text) else { continue }
      declareVariables(of: definition.value, from: &unused)
      declarations.append("let \(definition.name)\(definition.type) = \(definition.value.trimmedDescription)")
    }
  }

  private static func definitions(in code: ActiveCode) -> [Definition] {
    let declared: [Definition] = code.variables.flatMap(\.bindings).compactMap { binding in
      guard let value: ExprSyntax = binding.initializer?.value else { return nil }
      return Definition(
        name: binding.pattern.trimmedDescription, type: binding.typeAnnotation?.trimmedDescription ?? "",
        value: SelfRemover().visit(value), position: binding.position)
    }
    let assigned: [Definition] = code.sequences.compactMap { sequence in
      guard sequence.elements.dropFirst().first?.is(AssignmentExprSyntax.self) == true else { return nil }
      let parts: [ExprSyntax] = sequence.elements.map { SelfRemover().visit($0) }
      let value: SequenceExprSyntax = SequenceExprSyntax(elements: ExprListSyntax(parts.dropFirst(2)))
      return Definition(name: parts[0].trimmedDescription, value: ExprSyntax(value), position: sequence.position)
    }
    return declared + assigned
  }
}

/// Makes `self.store` into `store`, since the delegate's properties become local variables.
private final class SelfRemover: SyntaxRewriter {
  override func visit(_ node: MemberAccessExprSyntax) -> ExprSyntax {
    guard node.base?.as(DeclReferenceExprSyntax.self)?.baseName.tokenKind == .keyword(.self) else {
      return super.visit(node)
    }
    return ExprSyntax(node.declName.with(\.leadingTrivia, node.leadingTrivia))
  }
}

extension TokenSyntax {
  /// False for a label, and for a name after a dot.
  fileprivate var isVariableReference: Bool {
    parent?.is(DeclReferenceExprSyntax.self) == true && previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
  }
}
