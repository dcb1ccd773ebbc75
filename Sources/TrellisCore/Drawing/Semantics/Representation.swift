import Foundation

/// Holds the drawing of a view that is there only for its semantics. Painting, hit testing and the focus look at what is
/// inside a mark, and never into the mark, so none of them finds it.
package struct Representation: DisplayMark {
  /// How much of the marked content's semantics gives way.
  package enum Extent {
    case whole, children
    /// None does. The buttons in the drawing become its actions.
    case actions
  }

  let drawing: DisplayList.Child
  let extent: Extent

  package static func == (first: Representation, second: Representation) -> Bool {
    first.drawing.list === second.drawing.list && first.drawing.offset == second.drawing.offset
      && first.extent == second.extent
  }

  /// One node for the view, so that the modifiers further out describe it. What is replaced stays inside, for its text.
  func node(_ empty: SemanticsNode, shown: [SemanticsNode], spoken: [SemanticsNode]) -> SemanticsNode {
    let spoken: [SemanticsNode] = spoken.map { $0.limited(to: .spoken) }
    var node: SemanticsNode = empty
    if extent == .actions {
      if shown.count == 1 { node = shown[0] } else { node.children = shown }
      node.details.actions += SemanticsAction.ofButtons(in: spoken)
      return node
    }
    if extent == .children {
      if shown.count == 1, shown[0].role != .mark { node = shown[0] } else { node.children = shown }
      node.children = node.children.map { $0.limited(to: .shown) } + spoken
      node.hasGivenChildren = true
      return node
    }
    if spoken.count == 1, spoken[0].role != .mark {
      node = spoken[0]
      node.frame = empty.frame
    } else {
      node.children = spoken
    }
    node.children += shown.map { $0.limited(to: .shown) }
    return node
  }
}

extension SemanticsNode {
  fileprivate func limited(to presence: Presence) -> SemanticsNode {
    var node: SemanticsNode = self
    // What an inner representation has replaced stays replaced.
    if node.presence != .shown { node.presence = presence }
    if presence == .spoken { node.text = nil }
    node.children = children.map { $0.limited(to: presence) }
    return node
  }
}
