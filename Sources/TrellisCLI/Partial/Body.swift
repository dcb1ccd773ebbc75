import SwiftSyntax

/// The function, accessor or closure that a statement is part of, and what that does with its statements.
///
/// Only the compiler knows a closure's type, so its role is a guess from how it is written. The compiler then judges
/// each remedy, and a wrong guess leads to a wider one.
struct Body {
  enum Content: String {
    case view
    case scene
    case toolbar
    case commands
  }

  enum Role: Equatable {
    /// Its statements are views, or the like.
    case building(Content)
    /// It works out one of those, and returns it.
    case returning(Content)
    case action
    case value
  }

  private static let contents: [String: Content] = [
    "View": .view, "AnyView": .view, "Scene": .scene, "ToolbarContent": .toolbar, "Commands": .commands,
  ]
  /// These keep a closure for later, as do the modifiers that begin with `on`.
  private static let deferrers: Set<String> = [
    "Task", "detached", "task", "refreshable", "async", "asyncAfter", "sink", "scheduledTimer", "addObserver",
    "accessibilityAction", "addOperation",
  ]
  private static let actionLabels: Set<String> = [
    "action", "perform", "set", "completion", "completionHandler", "handler", "primaryAction", "receiveValue",
  ]
  /// What these make of a closure is a value, even if the closure returns none.
  private static let valueMakers: Set<String> = [
    "map", "compactMap", "flatMap", "reduce", "filter", "sorted", "sort", "first", "firstIndex", "last", "contains",
    "min",
    "max", "allSatisfy", "removeAll", "count", "mapValues", "Path", "Canvas", "Binding", "Dictionary", "alignmentGuide",
  ]

  /// A declaration, an accessor or a closure.
  let node: Syntax
  let statements: CodeBlockItemListSyntax
  /// The names of the project's properties and functions that give a view.
  private let viewNames: Set<String>

  init?(around inner: some SyntaxProtocol, viewNames: Set<String>) {
    for node in inner.ancestors {
      if node.is(MemberBlockSyntax.self) { return nil }
      guard let statements: CodeBlockItemListSyntax = Self.statements(of: node),
        statements.range.contains(inner.positionAfterSkippingLeadingTrivia)
      else { continue }
      self.init(node, statements: statements, viewNames: viewNames)
      return
    }
    return nil
  }

  init?(of node: some SyntaxProtocol, viewNames: Set<String>) {
    let owner: Syntax = node.as(VariableDeclSyntax.self)?.bindings.first?.accessorBlock.map(Syntax.init) ?? Syntax(node)
    guard let statements: CodeBlockItemListSyntax = Self.statements(of: owner) else { return nil }
    self.init(owner, statements: statements, viewNames: viewNames)
  }

  private init(_ node: Syntax, statements: CodeBlockItemListSyntax, viewNames: Set<String>) {
    self.node = node
    self.statements = statements
    self.viewNames = viewNames
  }

  private static func statements(of node: Syntax) -> CodeBlockItemListSyntax? {
    if let closure = node.as(ClosureExprSyntax.self) { return closure.statements }
    if case .getter(let statements) = node.as(AccessorBlockSyntax.self)?.accessors { return statements }
    return node.asProtocol(WithOptionalCodeBlockSyntax.self)?.body?.statements
  }

  static func content(of type: TypeSyntax?) -> Content? {
    let names: [String] = (type?.as(SomeOrAnyTypeSyntax.self)?.constraint ?? type)?.names ?? []
    return names.count == 1 ? contents[names[0]] : nil
  }

  var closure: ClosureExprSyntax? { node.as(ClosureExprSyntax.self) }
  var outer: Body? { Body(around: node, viewNames: viewNames) }

  /// The function, the initializer, the property or the subscript, unless this is a closure.
  var declaration: DeclSyntax? {
    guard closure == nil else { return nil }
    return ([node] + node.ancestors).lazy.compactMap { $0.as(DeclSyntax.self) }.first {
      !$0.is(AccessorDeclSyntax.self)
    }
  }

  var returnType: TypeSyntax? {
    if let closure { return closure.signature?.returnClause?.type }
    if let accessor = node.as(AccessorDeclSyntax.self), accessor.accessorSpecifier.text != "get" { return nil }
    return declaration?.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
      ?? declaration?.as(SubscriptDeclSyntax.self)?.returnClause.type
      ?? declaration?.as(VariableDeclSyntax.self)?.bindings.first?.typeAnnotation?.type
  }

  var role: Role {
    let returnsValue: Bool = statements.ownStatements.contains { $0.item.as(ReturnStmtSyntax.self)?.expression != nil }
    if let content: Content = Self.content(of: returnType) ?? (isPreview ? .view : nil) {
      return returnsValue || returnType?.names == ["AnyView"] ? .returning(content) : .building(content)
    }
    if let returnType { return ["Void", "()"].contains(returnType.trimmedDescription) ? .action : .value }
    guard closure != nil, !isDeferred else { return .action }
    guard let call, !Self.valueMakers.contains(call.calleeName), label != "get" else {
      // With no call, it gives a variable its value, or is one.
      return returnsValue || statements.count == 1 || self.call != nil ? .value : .action
    }
    guard let content: Content = contentOfClosure(passedTo: call) else { return returnsValue ? .value : .action }
    return returnsValue ? .returning(content) : .building(content)
  }

  var isThrowing: Bool {
    let clause: ThrowsClauseSyntax? =
      node.as(FunctionDeclSyntax.self)?.signature.effectSpecifiers?.throwsClause
      ?? node.as(InitializerDeclSyntax.self)?.signature.effectSpecifiers?.throwsClause
      ?? node.as(AccessorDeclSyntax.self)?.effectSpecifiers?.throwsClause
      ?? closure?.signature?.effectSpecifiers?.throwsClause
    return clause?.throwsSpecifier.text == "throws" && clause?.type == nil
  }

  /// Whether it is a closure that is known to run only after the code around it has gone on.
  var isDeferred: Bool {
    guard let call else { return false }
    func isEvent(_ name: String) -> Bool { name.hasPrefix("on") && name.dropFirst(2).first?.isUppercase == true }
    if let label { return Self.actionLabels.contains(label) || isEvent(label) }
    if call.calleeName == "Button" { return !call.arguments.contains { $0.label?.text == "action" } }
    let givesValue: Bool = ["onKeyPress", "onDrop", "onDrag", "onGeometryChange", "onScrollGeometryChange"].contains(
      call.calleeName)
    return !givesValue && (Self.deferrers.contains(call.calleeName) || isEvent(call.calleeName))
  }

  var isPreview: Bool {
    closure != nil && node.parent?.asProtocol(FreestandingMacroExpansionSyntax.self)?.macroName.text == "Preview"
  }

  /// What a closure is an argument of.
  private var call: FunctionCallExprSyntax? {
    guard closure != nil, let parent: Syntax = node.parent else { return nil }
    let call: FunctionCallExprSyntax? =
      (label == nil && !parent.is(LabeledExprSyntax.self) ? parent : parent.parent?.parent)?
      .as(FunctionCallExprSyntax.self)
    return call?.calledExpression.id == node.id ? nil : call
  }

  private var label: String? {
    node.parent?.as(LabeledExprSyntax.self)?.label?.text
      ?? node.parent?.as(MultipleTrailingClosureElementSyntax.self)?.label.text
  }

  private func contentOfClosure(passedTo call: FunctionCallExprSyntax) -> Content? {
    switch outer?.role {
    case .building, .returning: break
    default: return nil
    }
    let own: [CodeBlockItemSyntax] = statements.ownStatements
    let values: [ExprSyntax] = own.compactMap(\.value)
    guard !values.contains(where: { [.sequenceExpr, .awaitExpr, .tryExpr].contains($0.kind) }),
      values.contains(where: looksLikeView)
    else { return nil }
    if call.calleeName == "commands" { return .commands }
    let isItem: Bool = values.contains {
      ModifierChain($0).root.as(FunctionCallExprSyntax.self)?.calleeName.hasPrefix("Toolbar") == true
    }
    return isItem ? .toolbar : .view
  }

  private func looksLikeView(_ value: ExprSyntax) -> Bool {
    let chain: ModifierChain = ModifierChain(value)
    if chain.links.contains(where: { viewNames.contains($0.calleeName) }) { return true }
    guard let call = chain.root.as(FunctionCallExprSyntax.self) else {
      // `header` and `Color.red.opacity(0.5)` are views, but `model.save()` is an action.
      return chain.links.isEmpty || chain.root.firstToken(viewMode: .sourceAccurate)?.text == "Color"
        || viewNames.contains(chain.root.lastName ?? "")
    }
    return call.calledExpression.isTypeName ? call.calleeName != "Task" : viewNames.contains(call.calleeName)
  }

  /// The `do` that catches what is thrown at a place.
  func handler(around inner: some SyntaxProtocol) -> DoStmtSyntax? {
    inner.ancestors.prefix { $0.id != node.id }.compactMap { $0.as(DoStmtSyntax.self) }
      .first { !$0.catchClauses.isEmpty && $0.body.range.contains(inner.position) }
  }

  /// The same, past those that throw in turn.
  func lastHandler(around inner: some SyntaxProtocol) -> DoStmtSyntax? {
    guard let first: DoStmtSyntax = handler(around: inner) else { return nil }
    let throwsAgain: Bool = first.catchClauses.contains {
      $0.body.statements.last?.item.is(ThrowStmtSyntax.self) == true
    }
    return throwsAgain && !first.isFatal ? lastHandler(around: first) : first
  }

  /// Whether an error that is thrown at a statement is handled, other than by ending the program.
  func canThrow(at statement: CodeBlockItemSyntax) -> Bool {
    handler(around: statement).map { !$0.isFatal } ?? isThrowing
  }

  /// A closure with no names for its parameters must go on mentioning the last, or its type changes.
  var parameterMention: String {
    let numbers: [Int] = statements.tokens(viewMode: .sourceAccurate).compactMap { token in
      guard case .dollarIdentifier = token.tokenKind,
        token.ancestors.first(where: { $0.is(ClosureExprSyntax.self) })?.id == node.id
      else { return nil }
      return Int(token.text.dropFirst())
    }
    return numbers.max().map { "let _ = $\($0); " } ?? ""
  }
}

extension DoStmtSyntax {
  var isFatal: Bool {
    catchClauses.tokens(viewMode: .sourceAccurate).contains {
      ["fatalError", "preconditionFailure", "assertionFailure"].contains($0.text)
    }
  }
}
