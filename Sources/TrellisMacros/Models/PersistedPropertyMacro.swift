import SwiftDiagnostics
import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// `@_PersistedProperty`: leads a property of a model to the model's state.
enum PersistedPropertyMacro: AccessorMacro, PeerMacro {
  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    guard let property = ModelProperty(declaration), let number: String = node.arguments?.trimmedDescription,
      let owner: String = context.lexicalContext.first?.as(ClassDeclSyntax.self)?.name.text
    else { throw MacroExpansionErrorMessage("'@_PersistedProperty' is only for the stored properties of a model") }
    if property.hasObservers {
      let message = MacroExpansionWarningMessage("willSet and didSet are never called for a property that is stored")
      context.diagnose(Diagnostic(node: declaration, message: message))
    }
    let place: String = "\(number), in: \(owner)._$class"
    return [
      """
      @storageRestrictions(initializes: _\(raw: property.name), accesses: _$initial)
      init(initialValue) {
        _$initial.set(\(raw: place), to: initialValue)
        _\(raw: property.name) = _Persisted()
      }
      """,
      "get { _modelState.get(\(raw: place), of: self) }",
      "set { _modelState.set(\(raw: place), of: self, to: newValue) }",
      """
      _modify {
        var value = _modelState.take(\(raw: place), of: self, like: self.\(raw: property.spelling))
        defer { _modelState.set(\(raw: place), of: self, to: value) }
        yield &value
      }
      """,
    ]
  }

  /// It has a value from the start, so an initializer can use the setter, and link a model that it is given at once.
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] {
    ModelProperty(declaration).map { ["@Transient private var _\(raw: $0.name): _Persisted = _Persisted()"] } ?? []
  }
}
