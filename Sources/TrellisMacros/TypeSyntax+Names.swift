import SwiftSyntax

extension TypeSyntax {
  /// `EnvironmentValues`, for that and for `SwiftUI.EnvironmentValues`.
  var unqualifiedName: String? {
    self.as(IdentifierTypeSyntax.self)?.name.text ?? self.as(MemberTypeSyntax.self)?.name.text
  }

  var isOptional: Bool {
    self.is(OptionalTypeSyntax.self) || self.is(ImplicitlyUnwrappedOptionalTypeSyntax.self)
      || unqualifiedName == "Optional"
  }
}
