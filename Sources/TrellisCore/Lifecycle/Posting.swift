import TrellisGraph

/// What one view has told a view around it.
package struct Post<Value>: Identifiable {
  /// Greater for a view that was built later.
  package let id: Int
  package let value: Value

  package init(id: Int, value: Value) {
    self.id = id
    self.value = value
  }
}

extension View {
  /// Keeps `value`, unless it is `nil`, among the posts in some state further out, for as long as this view lasts.
  ///
  /// Unlike a preference, it costs the containers in between nothing, and what is made from it may change the room
  /// that this view has. With `whileShown`, it is left out while the view is covered.
  nonisolated package func posting<Value>(_ value: Value?, to board: Binding<[Post<Value>]>?, whileShown: Bool = false)
    -> some View
  {
    modifier(Posting(value: value, board: board, isOnlyWhileShown: whileShown))
  }
}

private struct Posting<Value> {
  var value: Value?
  let board: Binding<[Post<Value>]>?
  let isOnlyWhileShown: Bool

  func apply(id: Int) {
    guard let board else { return }
    var posts: [Post<Value>] = board.wrappedValue
    let index: Int = posts.firstIndex { $0.id >= id } ?? posts.count
    let isPosted: Bool = index < posts.count && posts[index].id == id
    guard isPosted || value != nil else { return }
    posts.replaceSubrange(index..<index + (isPosted ? 1 : 0), with: value.map { [Post(id: id, value: $0)] } ?? [])
    board.wrappedValue = posts
  }
}

extension Posting: PrimitiveModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    let id: Int = context.services.nextSerial()
    let member: FirstMember = FirstMember()
    let list: ViewList = content(context.mayBeCovered ? member.watching(context) : context)
    let attribute: Attribute<Self> = modifier.attribute(in: context.subgraph)
    var last: Posting? = nil
    func withdraw() {
      last?.value = nil
      last.take()?.apply(id: id)
    }
    context.effect(of: "posting") { [mayBeCovered = context.mayBeCovered, isLazy = context.isLazy] in
      var posting: Posting = attribute.value
      if mayBeCovered, posting.isOnlyWhileShown {
        if !isLazy { _ = list.elements }
        if member.element?.isCovered == true { posting.value = nil }
      }
      return posting
    } _: { (new: Posting) in
      if !ComparisonPlan.areSame(last?.board, new.board) { withdraw() }
      new.apply(id: id)
      last = new
    }
    // A post may hold an environment, and so the state that holds the post.
    context.onRemoval(.release, withdraw)
    return list
  }
}
