import SwiftSyntax

// Runs of members, calls and subscripts. They are taken whole, since a `?` covers all that follows it.
extension PredicateTranslator {
  private enum Step {
    case property(TokenSyntax)
    case method(TokenSyntax, FunctionCallExprSyntax)
    case index(LabeledExprListSyntax)
    case unwrap
    case ifPresent
  }

  /// The methods that Foundation has expressions for, and the three searches of text, with their labels.
  private static let methods: [String] = [
    "allSatisfy(_:)", "caseInsensitiveCompare(_:)", "contains(_:)", "contains(where:)", "filter(_:)", "flatMap(_:)",
    "localizedCompare(_:)", "localizedStandardContains(_:)", "max()", "min()", "starts(with:)",
  ]

  private static let advice: [String: String] = [
    "hasPrefix": "starts(with:)", "localizedCaseInsensitiveContains": "localizedStandardContains(_:)",
    "localizedCaseInsensitiveCompare": "caseInsensitiveCompare(_:)", "localizedStandardCompare": "localizedCompare(_:)",
    "lowercased": "localizedStandardContains(_:)", "uppercased": "localizedStandardContains(_:)",
  ]

  func translateChain(_ expression: ExprSyntax) throws -> String {
    var steps: [Step] = []
    var root: ExprSyntax = expression
    while !isConstant(root), let (base, step) = try lastStep(of: root) {
      steps.insert(step, at: 0)
      root = base
    }
    return try apply(steps[...], to: translate(root))
  }

  private func lastStep(of expression: ExprSyntax) throws -> (base: ExprSyntax, step: Step)? {
    switch expression.as(ExprSyntaxEnum.self) {
    case .memberAccessExpr(let member): return member.base.map { ($0, .property(member.declName.baseName)) }
    case .subscriptCallExpr(let call): return (call.calledExpression, .index(call.arguments))
    case .forceUnwrapExpr(let unwrap): return (unwrap.expression, .unwrap)
    case .optionalChainingExpr(let chaining): return (chaining.expression, .ifPresent)
    case .functionCallExpr(let call):
      guard let member = call.calledExpression.as(MemberAccessExprSyntax.self), let base: ExprSyntax = member.base
      else {
        throw Self.error(
          "A predicate cannot call '\(call.calledExpression.trimmed)'. Put the result in a constant before it", at: call
        )
      }
      return (base, .method(member.declName.baseName, call))
    default: return nil
    }
  }

  private func apply(_ steps: ArraySlice<Step>, to base: String) throws -> String {
    guard let step: Step = steps.first else { return base }
    let result: String
    switch step {
    case .property(let name):
      result = name.text == "self" ? base : Self.build("KeyPath", "root: \(base)", "keyPath: \\.\(name.text)")
    case .method(let name, let call):
      result = try translate(call, of: name, on: base)
    case .index(let arguments):
      guard [[nil], [nil, "default"]].contains(arguments.map { $0.label?.text }) else {
        throw Self.error("A subscript in a predicate takes an index, a range, or a key and its default", at: arguments)
      }
      result = try Self.build("subscript", ([base] + arguments.map(translateArgument)).joined(separator: ", "))
    case .unwrap:
      result = Self.build("ForcedUnwrap", base)
    case .ifPresent:
      return try Self.build("flatMap", base, closure(applying: steps.dropFirst()))
    }
    return try apply(steps.dropFirst(), to: result)
  }

  private func closure(applying steps: ArraySlice<Step>) throws -> String {
    var inner: PredicateTranslator = self
    let variable: String = inner.declare(nil)
    return try "{ \(variable) in \(inner.apply(steps, to: variable)) }"
  }

  private func translate(_ call: FunctionCallExprSyntax, of name: TokenSyntax, on base: String) throws -> String {
    var labels: [String] = call.arguments.map { $0.label?.text ?? "_" }
    if call.trailingClosure != nil { labels.append(name.text == "contains" ? "where" : "_") }
    let signature: String = "\(name.text)(\(labels.map { $0 + ":" }.joined()))"
    guard Self.methods.contains(signature) || name.text == "evaluate" else {
      let hint: String = Self.advice[name.text].map { ". It can call '\($0)'" } ?? ""
      throw Self.error("A predicate cannot call '\(signature)'\(hint)", at: name)
    }
    var arguments: [String] = try [base] + call.arguments.map(translateArgument)
    if let closure: ClosureExprSyntax = call.trailingClosure {
      try arguments.append((labels.last == "where" ? "where: " : "") + translate(closure))
    }
    return Self.build(name.text, arguments.joined(separator: ", "))
  }

  private func translateArgument(_ argument: LabeledExprSyntax) throws -> String {
    let label: String = argument.label.map { "\($0.text): " } ?? ""
    if let closure = argument.expression.as(ClosureExprSyntax.self) { return try label + translate(closure) }
    guard let path = argument.expression.as(KeyPathExprSyntax.self) else {
      return try label + translate(argument.expression)
    }
    let steps: [Step] = try path.components.map { component in
      switch component.component {
      case .property(let property): return .property(property.declName.baseName)
      case .subscript(let index): return .index(index.arguments)
      case .optional(let mark): return mark.questionOrExclamationMark.text == "?" ? .ifPresent : .unwrap
      default: throw Self.error("A predicate cannot have this kind of key path", at: component)
      }
    }
    return try label + closure(applying: steps[...])
  }
}
