/// `@Entry`: makes a key for a property, and accessors that use it.
struct EntryMacro: Macro {
  private static let focusedValueKey: String = "TrellisCore.FocusedValueKey"
  /// The protocol of the keys of each type that can have entries.
  private static let keyProtocols: [Substring: String] = [
    "ContainerValues": "TrellisCore.ContainerValueKey",
    "EnvironmentValues": "TrellisCore.EnvironmentKey",
    "FocusedValues": focusedValueKey,
    "Transaction": "TrellisCore.TransactionKey",
  ]

  func expansion(of use: MacroUse) throws(MacroError) -> String {
    let isAccessor: Bool = use.macroRole == "accessor"
    let (property, keyProtocol): (Property, String)
    do {
      (property, keyProtocol) = (try Self.property(of: use), try Self.keyProtocol(for: use))
    } catch {
      // The compiler asks once for each role, and one error is enough.
      if isAccessor { throw error }
      return ""
    }
    let key: String = "`__Key_\(property.name.filter { $0 != "`" })`"
    if isAccessor {
      return """
        {
          get { self[\(key).self] }
          set { self[\(key).self] = newValue }
        }
        """
    }
    if keyProtocol == Self.focusedValueKey {
      guard let type = property.type, type.hasSuffix("?"), property.initialValue ?? "nil" == "nil" else {
        throw MacroError(
          "A focused value has no default, so '\(property.name)' needs a type that ends in '?', and no value")
      }
      return "private struct \(key): \(keyProtocol) {\ntypealias Value = \(type.dropLast())\n}"
    }
    // A stored default would have to be `Sendable`. Only the compiler can infer a missing type, and only from an
    // initial value, which a second macro then turns into a getter.
    let value: Substring = property.initialValue ?? "nil"
    let defaultValue: String =
      property.type.map {
        "static var defaultValue: \($0.hasSuffix("!") ? $0.dropLast() + "?" : $0) {\nreturn \(value)\n}"
      }
      ?? "@_EntryDefault static var defaultValue = \(value)"
    return """
      private struct \(key): \(keyProtocol) {
        \(defaultValue)
      }
      """
  }

  private static func property(of use: MacroUse) throws(MacroError) -> Property {
    guard let property = use.declSyntax.flatMap({ Property($0.source) }) else {
      throw MacroError("'@Entry' can only be attached to a property")
    }
    guard property.isVariable else {
      throw MacroError("'@Entry' needs a 'var', but '\(property.name)' is a 'let'")
    }
    guard !property.prefix.contains("static") else {
      throw MacroError("'@Entry' needs an instance property, but '\(property.name)' is static")
    }
    guard !property.hasAccessors else {
      throw MacroError(
        "'@Entry' writes the accessors of '\(property.name)', so it cannot have accessors or observers of its own")
    }
    guard property.initialValue != nil || property.isOptional else {
      throw MacroError("'@Entry' needs a default value for '\(property.name)', or an optional type")
    }
    return property
  }

  private static func keyProtocol(for use: MacroUse) throws(MacroError) -> String {
    let context: [Substring] = Scanner.tokens(in: use.lexicalContext?.first?.source ?? "")
    // The last word of a name such as `SwiftUI.EnvironmentValues`.
    let extended: Substring? = context.drop { $0 != "extension" }.prefix { $0 != ":" && !$0.hasPrefix("{") }.last
    guard let keyProtocol = extended.flatMap({ keyProtocols[$0] }) else {
      let names: String = keyProtocols.keys.sorted().joined(separator: " or ")
      throw MacroError("'@Entry' can only be used directly inside an extension of \(names)")
    }
    return keyProtocol
  }
}

/// `@_EntryDefault`: turns a property's initial value into its getter.
struct EntryDefaultMacro: Macro {
  func expansion(of use: MacroUse) throws(MacroError) -> String {
    guard let value = use.declSyntax.flatMap({ Property($0.source) })?.initialValue else {
      throw MacroError("'@_EntryDefault' needs a property with an initial value")
    }
    return "{\n  get {\nreturn \(value)\n  }\n}"
  }
}
