import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@Animatable`: gathers a type's stored variables into its `animatableData`.
enum AnimatableMacro: MemberMacro, ExtensionMacro {
  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    let names: [String] = declaration.memberBlock.members.compactMap { $0.decl.as(VariableDeclSyntax.self) }.flatMap(
      animatedNames)
    let isOpen: Bool = declaration.modifiers.contains { ["public", "package", "open"].contains($0.name.text) }
    let parts: String = names.map { ".init(self.\($0))" }.joined(separator: ", ")
    let writes: String = names.enumerated().map { "newValue.write(part: \($0), to: &self.\($1))" }.joined(
      separator: "\n")
    // A view's data is asked for on the main actor, but the protocol does not say so.
    let head: String = (isOpen ? "public " : "") + "nonisolated var animatableData: _AnimatableParts"
    return ["\(raw: head) {\nget { _AnimatableParts([\(raw: parts)]) }\nset {\n\(raw: writes)\n}\n}"]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol,
    conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    protocols.isEmpty ? [] : [try ExtensionDeclSyntax("extension \(type.trimmed): nonisolated Animatable {}")]
  }

  /// A variable with any attribute is left out: it is ignored, or it has a wrapper, such as `@State`.
  private static func animatedNames(in variable: VariableDeclSyntax) -> [String] {
    guard variable.bindingSpecifier.text == "var", variable.attributes.isEmpty,
      !variable.modifiers.contains(where: { ["static", "lazy"].contains($0.name.text) })
    else { return [] }
    return variable.bindings.filter { binding in
      guard case .accessors(let accessors) = binding.accessorBlock?.accessors else {
        return binding.accessorBlock == nil
      }
      return accessors.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
    }
    .map(\.pattern.trimmedDescription)
  }
}

/// `@AnimatableIgnored`: only a mark.
enum AnimatableIgnoredMacro: PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] { [] }
}
