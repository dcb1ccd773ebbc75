import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@Entry`: makes a key for a property, and accessors that use it.
enum EntryMacro: AccessorMacro, PeerMacro {
  /// Formatting would reach into the user's own code.
  static var formatMode: FormatMode { .disabled }

  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    let key: String = try Entry(declaration, in: context.lexicalContext.first).keyName
    return ["get { self[\(raw: key).self] }", "set { self[\(raw: key).self] = newValue }"]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    // The compiler asks once for each role, and one error is enough.
    guard let entry = try? Entry(declaration, in: context.lexicalContext.first) else { return [] }
    let member: String = entry.isFocusedValue ? try valueType(of: entry) : defaultValue(of: entry)
    return ["private struct \(raw: entry.keyName): \(raw: entry.keyProtocol) {\n\(raw: member)\n}"]
  }

  private static func valueType(of entry: Entry) throws -> String {
    guard let type = entry.type?.as(OptionalTypeSyntax.self), entry.initialValue?.is(NilLiteralExprSyntax.self) ?? true
    else {
      throw MacroExpansionErrorMessage(
        "A focused value has no default, so '\(entry.name)' needs a type that ends in '?', and no value")
    }
    return "typealias Value = \(type.wrappedType)"
  }

  /// A stored default would have to be `Sendable`. Only the compiler can infer a missing type, and only from an initial
  /// value, which a second macro then turns into a getter.
  private static func defaultValue(of entry: Entry) -> String {
    let value: String = entry.initialValue?.description ?? "nil"
    guard let type: TypeSyntax = entry.type else { return "@_EntryDefault static var defaultValue = \(value)" }
    let spelling: String = type.as(ImplicitlyUnwrappedOptionalTypeSyntax.self).map { "\($0.wrappedType)?" } ?? "\(type)"
    return "static var defaultValue: \(spelling) {\nreturn \(value)\n}"
  }
}

/// `@_EntryDefault`: turns a property's initial value into its getter.
enum EntryDefaultMacro: AccessorMacro {
  static var formatMode: FormatMode { .disabled }

  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    guard let value: ExprSyntax = declaration.as(VariableDeclSyntax.self)?.bindings.first?.initializer?.value else {
      throw MacroExpansionErrorMessage("'@_EntryDefault' needs a property with an initial value")
    }
    return ["get {\nreturn \(raw: value.trimmedDescription)\n}"]
  }
}
