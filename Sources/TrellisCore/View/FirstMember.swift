/// Finds the view that a modifier is on, for a modifier that acts once however many members its content has.
@MainActor
final class FirstMember {
  private struct Member {
    weak var element: Element?
  }

  private var members: [Member] = []

  /// The oldest that has not been removed.
  var element: Element? { members.lazy.compactMap(\.element).first { $0.subgraph.isAlive } }

  /// The context in which to build the modifier's content.
  func watching(_ context: ViewContext) -> ViewContext {
    context.decorated { [self] element, _ in
      if members.count == members.capacity { members.removeAll { $0.element?.subgraph.isAlive != true } }
      members.append(Member(element: element))
      return element
    }
  }
}
