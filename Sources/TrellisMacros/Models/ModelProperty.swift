import SwiftSyntax

/// A property that a model stores.
struct ModelProperty {
  /// As it is written, with any backticks.
  let spelling: String
  let initialValue: ExprSyntax?
  let attributes: AttributeListSyntax
  let hasObservers: Bool

  init?(_ declaration: some SyntaxProtocol) {
    guard let variable = declaration.as(VariableDeclSyntax.self),
      let binding: PatternBindingSyntax = variable.bindings.first,
      let pattern = binding.pattern.as(IdentifierPatternSyntax.self),
      !variable.modifiers.contains(where: { ["static", "class", "lazy", "override"].contains($0.name.text) }),
      variable.attributes.first(named: "Transient") == nil, !pattern.identifier.text.hasPrefix("_$")
    else { return nil }
    if let block: AccessorBlockSyntax = binding.accessorBlock {
      guard case .accessors(let accessors) = block.accessors,
        accessors.allSatisfy({ ["willSet", "didSet"].contains($0.accessorSpecifier.text) })
      else { return nil }
    }
    spelling = pattern.identifier.text
    initialValue = binding.initializer?.value.trimmed
    attributes = variable.attributes
    hasObservers = binding.accessorBlock != nil
  }

  var name: String { spelling.filter { $0 != "`" } }

  /// The names of a class's properties, under every branch of an `#if`. A name's place here is its number.
  static func names(in members: MemberBlockItemListSyntax) -> [String] {
    members.flatMap { member -> [String] in
      guard let condition = member.decl.as(IfConfigDeclSyntax.self) else {
        return ModelProperty(member.decl).map { [$0.name] } ?? []
      }
      return condition.clauses.compactMap { $0.elements?.as(MemberBlockItemListSyntax.self) }.flatMap(names)
    }
  }

  /// What follows the name of a mark, such as `.unique` for `@Attribute(.unique)`. `nil` if there is no such mark.
  func arguments(of mark: String) -> String? {
    attributes.first(named: mark).map { $0.arguments?.trimmedDescription ?? "" }
  }
}

extension AttributeListSyntax {
  func first(named name: String) -> AttributeSyntax? {
    lazy.compactMap { $0.as(AttributeSyntax.self) }.first { $0.attributeName.unqualifiedName == name }
  }
}
