import TrellisGraph

/// Stands for the view that the nearest `filling` around it was called on.
///
/// A built-in view that holds the user's content runs its body whenever that content changes, and its body has another
/// type for each type of content. One that holds a slot does neither. A slot must be shown inside the view that it was
/// given to, so it cannot be posted, or handed to a user's style.
package struct Slot: View, PrimitiveView {
  package init() {}

  package var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    guard let list: ViewList = context.makeContent(of: Slot.self) else { preconditionFailure("A slot is not filled.") }
    return list
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? {
    counter.modifierContents[ObjectIdentifier(Slot.self)]
  }
}

/// A view with a slot in it, and what fills that slot.
package struct FilledSlot<Filling: View, Content: View> {
  fileprivate let filling: Filling
  fileprivate let content: Content
}

extension FilledSlot: View, PrimitiveView {
  package var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    let (filling, content): (Field<Filling>, Field<Content>) = view.parts(\.filling, \.content)
    var inner: ViewContext = context
    inner.modifierContent = ModifierContent(
      modifier: ObjectIdentifier(Slot.self), makeList: { $0.makeList(filling) }, outer: context.modifierContent)
    return inner.makeList(content)
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? {
    var inner: MemberCounter = counter
    inner.modifierContents[ObjectIdentifier(Slot.self)] = counter.count(Filling.self)
    return inner.count(Content.self)
  }
}

extension View {
  /// Shows `content`, with this view wherever that has a `Slot`.
  nonisolated package func filling<Content: View>(_ content: Content) -> FilledSlot<Self, Content> {
    FilledSlot(filling: self, content: content)
  }
}
