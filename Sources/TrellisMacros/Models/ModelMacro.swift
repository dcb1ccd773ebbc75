import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@Model`: moves a class's stored properties into a state that a context can save, and describes them.
enum ModelMacro: MemberMacro, MemberAttributeMacro, ExtensionMacro {
  /// Formatting would reach into the user's own code.
  static var formatMode: FormatMode { .disabled }

  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    guard let declaration = declaration.as(ClassDeclSyntax.self), declaration.genericParameterClause == nil else {
      throw MacroExpansionErrorMessage("@Model can be applied only to a class that is not generic")
    }
    // The compiler lists only the conformances that the class lacks.
    let superclass: TypeSyntax? = protocols.isEmpty ? declaration.inheritanceClause?.inheritedTypes.first?.type : nil
    return ModelClass(declaration, superclass: superclass?.trimmed).members
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingAttributesFor member: some DeclSyntaxProtocol, in context: some MacroExpansionContext
  ) throws -> [AttributeSyntax] {
    guard declaration.is(ClassDeclSyntax.self), let property = ModelProperty(member),
      let number: Int = ModelProperty.names(in: declaration.memberBlock.members).firstIndex(of: property.name)
    else { return [] }
    return ["@_PersistedProperty(\(raw: number))"]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    guard declaration.is(ClassDeclSyntax.self) else { return [] }
    return try protocols.map { try ExtensionDeclSyntax("extension \(type.trimmed): nonisolated \($0) {}") }
  }
}

/// `@Attribute`, `@Relationship`, `@Transient`, `#Unique` and `#Index` are only marks, for `@Model` to find.
enum ModelMarkMacro: PeerMacro, DeclarationMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    []
  }

  static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext) throws
    -> [DeclSyntax]
  {
    guard context.lexicalContext.first?.as(ClassDeclSyntax.self)?.attributes.first(named: "Model") != nil else {
      throw MacroExpansionErrorMessage("#\(node.macroName.text) must be written in the body of a @Model class")
    }
    return []
  }
}

/// `@ModelActor`: gives an actor its own context, and the executor that goes with it.
enum ModelActorMacro: MemberMacro, ExtensionMacro {
  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    guard declaration.is(ActorDeclSyntax.self) else {
      throw MacroExpansionErrorMessage("@ModelActor can be applied only to an actor")
    }
    return [
      "public nonisolated let modelExecutor: any SwiftData.ModelExecutor",
      "public nonisolated let modelContainer: SwiftData.ModelContainer",
      """
      public init(modelContainer: SwiftData.ModelContainer) {
        self.modelExecutor = SwiftData.DefaultSerialModelExecutor(modelContext: .init(modelContainer))
        self.modelContainer = modelContainer
      }
      """,
    ]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    guard declaration.is(ActorDeclSyntax.self) else { return [] }
    return try protocols.map { try ExtensionDeclSyntax("extension \(type.trimmed): \($0) {}") }
  }
}
