/// Finds the view that a modifier is on, for a modifier that acts once however many members its content has.
@MainActor
final class FirstMember {
  private var members: WeakList<Element> = WeakList()

  /// The oldest that has not been removed.
  var element: Element? { members.members.first { $0.subgraph.isAlive } }

  /// The context in which to build the modifier's content.
  func watching(_ context: ViewContext) -> ViewContext {
    context.decorated { [self] element, _ in
      members.append(element)
      return element
    }
  }
}
