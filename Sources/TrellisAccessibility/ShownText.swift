import TrellisCore
import TrellisGraph

/// Lets an action read the text that a view shows.
@MainActor
package final class ShownText {
  fileprivate var members: WeakList<Element> = WeakList()

  package nonisolated init() {}

  /// Each text on a line of its own.
  package var string: String {
    func texts(in nodes: [SemanticsNode]) -> [String] {
      nodes.flatMap { $0.text.map { [$0] } ?? texts(in: $0.children) }
    }
    let lists: [DisplayList] = members.members.compactMap { member in
      member.query { member.display(for: member.placedProposal).value }
    }
    return texts(in: lists.flatMap(\.semantics)).joined(separator: "\n")
  }
}

extension View {
  nonisolated package func sharingText(with shown: ShownText) -> some View { modifier(TextSharing(shown: shown)) }
}

private struct TextSharing {
  let shown: ShownText
}

extension TextSharing: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    modifier.untrackedValue.shown.members.append(element)
    return element
  }
}
