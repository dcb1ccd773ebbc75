import SwiftSyntax
import SwiftSyntaxMacros

/// A property that is marked `@Entry`, once it is known to be a valid one.
struct Entry {
  private static let focusedValueKey: String = "TrellisCore.FocusedValueKey"
  /// The protocol of the keys of each type that can have entries.
  private static let keyProtocols: [String: String] = [
    "ContainerValues": "TrellisCore.ContainerValueKey",
    "EnvironmentValues": "TrellisCore.EnvironmentKey",
    "FocusedValues": focusedValueKey,
    "Transaction": "TrellisCore.TransactionKey",
  ]

  /// As written, with any backticks.
  let name: String
  let type: TypeSyntax?
  let initialValue: ExprSyntax?
  let keyProtocol: String

  /// - Parameter parent: The declaration that holds the property.
  init(_ declaration: some DeclSyntaxProtocol, in parent: Syntax?) throws {
    guard let property = declaration.as(VariableDeclSyntax.self), let binding = property.bindings.first else {
      throw MacroExpansionErrorMessage("'@Entry' can only be attached to a property")
    }
    name = binding.pattern.trimmedDescription
    type = binding.typeAnnotation?.type.trimmed
    initialValue = binding.initializer?.value.trimmed
    guard property.bindingSpecifier.tokenKind == .keyword(.var) else {
      throw MacroExpansionErrorMessage("'@Entry' needs a 'var', but '\(name)' is a 'let'")
    }
    guard !property.modifiers.contains(where: { $0.name.tokenKind == .keyword(.static) }) else {
      throw MacroExpansionErrorMessage("'@Entry' needs an instance property, but '\(name)' is static")
    }
    guard binding.accessorBlock == nil else {
      throw MacroExpansionErrorMessage(
        "'@Entry' writes the accessors of '\(name)', so it cannot have accessors or observers of its own")
    }
    guard initialValue != nil || type?.isOptional == true else {
      throw MacroExpansionErrorMessage("'@Entry' needs a default value for '\(name)', or an optional type")
    }
    guard let extended: String = parent?.as(ExtensionDeclSyntax.self)?.extendedType.unqualifiedName,
      let keyProtocol: String = Self.keyProtocols[extended]
    else {
      let names: String = Self.keyProtocols.keys.sorted().joined(separator: " or ")
      throw MacroExpansionErrorMessage("'@Entry' can only be used directly inside an extension of \(names)")
    }
    self.keyProtocol = keyProtocol
  }

  var keyName: String { "`__Key_\(name.filter { $0 != "`" })`" }
  var isFocusedValue: Bool { keyProtocol == Self.focusedValueKey }
}
