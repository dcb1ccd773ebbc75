import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// TipKit's `@Parameter`: keeps a static property in a parameter, which is named for the property and its type.
enum TipParameterMacro: AccessorMacro, PeerMacro {
  static var formatMode: FormatMode { .disabled }

  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    let name: String = try property(declaration).binding.pattern.trimmedDescription
    return ["get { $\(raw: name).wrappedValue }", "set { $\(raw: name).wrappedValue = newValue }"]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    // The compiler asks once for each role, and one error is enough.
    guard let (variable, binding) = try? property(declaration) else { return [] }
    let name: String = binding.pattern.trimmedDescription
    let modifiers: String = variable.modifiers.filter { $0.detail == nil }.map(\.name.text).joined(separator: " ")
    let type: String = binding.typeAnnotation.map { "<\($0.type.trimmedDescription)>" } ?? ""
    let owners: [String] = context.lexicalContext.reversed().compactMap {
      $0.asProtocol((any NamedDeclSyntax).self)?.name.text
        ?? $0.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
    }
    let id: String = (owners + [name]).joined(separator: ".")
    let value: String = binding.initializer?.value.trimmedDescription ?? "nil"
    let options: String = node.arguments?.trimmedDescription ?? ""
    let parameter: String = "TrellisTips.Tips.Parameter\(type)(id: \"\(id)\", default: \(value), options: [\(options)])"
    return ["\(raw: modifiers) let $\(raw: name) = \(raw: parameter)"]
  }

  private static func property(_ declaration: some DeclSyntaxProtocol) throws -> (
    variable: VariableDeclSyntax, binding: PatternBindingSyntax
  ) {
    guard let variable = declaration.as(VariableDeclSyntax.self), variable.bindings.count == 1,
      let binding: PatternBindingSyntax = variable.bindings.first
    else {
      throw MacroExpansionErrorMessage("'@Parameter' needs one property with an initial value")
    }
    return (variable, binding)
  }
}
