/// Works out from a view's type alone how many members it adds to its container.
@MainActor
package struct MemberCounter {
  /// The counts of the content of the modifiers whose bodies are being counted.
  var modifierContents: [ObjectIdentifier: Int] = [:]
  /// Takes an `AnyView` to be one member, as that of a styled control is.
  var guessesErasedViews: Bool = false
  /// Gives no count for a view that has a tag or a container value.
  var stopsAtContainerValues: Bool = false
  private var depth: Int = 0

  package init(guessesErasedViews: Bool = false) {
    self.guessesErasedViews = guessesErasedViews
  }

  /// Returns `nil` if the count depends on values.
  package func count<Content: View>(_ type: Content.Type) -> Int? {
    // A type that contains itself has no fixed count.
    guard depth < 200 else { return nil }
    var inner: MemberCounter = self
    inner.depth += 1
    return ViewRecipe.of(Content.self).countMembers(inner)
  }
}
