import TrellisGraph

/// A view that makes its own attributes instead of having a body.
@MainActor
package protocol PrimitiveView: View {
  /// Called once for each identity of the view. It reads nothing: later values arrive through `view`.
  static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList
  /// How many members the list has, if the type alone decides that.
  static func memberCount(_ counter: MemberCounter) -> Int?
}

/// A primitive view that is one member of its container.
@MainActor
package protocol ElementView: PrimitiveView {
  static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element
}

extension ElementView {
  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    context.member(makeElement(view, in: context))
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? { 1 }
}

/// How to build the views of one type, worked out once. It is not generic, since finding a generic type's metadata
/// would cost more than the rest of the look-up.
@MainActor
final class ViewRecipe {
  private static var all: [ObjectIdentifier: ViewRecipe] = [:]

  let makeList: (AnyField, ViewContext) -> ViewList
  let countMembers: (MemberCounter) -> Int?
  /// How many members such a view always has, if the type alone decides that.
  private(set) lazy var memberCount: Int? = countMembers(MemberCounter())

  static func of<Content: View>(_ type: Content.Type) -> ViewRecipe {
    if let recipe = all[ObjectIdentifier(type)] { return recipe }
    let recipe: ViewRecipe =
      Conformances.cast(type, to: (any PrimitiveView.Type).self).map { ViewRecipe(primitive: $0) }
      ?? ViewRecipe(composite: type)
    all[ObjectIdentifier(type)] = recipe
    return recipe
  }

  private init<Content: PrimitiveView>(primitive type: Content.Type) {
    makeList = { Content.makeList($0.typed(), in: $1) }
    countMembers = { Content.memberCount($0) }
  }

  private init<Content: View>(composite type: Content.Type) {
    let body: BodyRecipe<Content, Content.Body> = BodyRecipe { $0.body }
    makeList = { view, context in
      let (output, inner): (Field<Content.Body>, ViewContext) = body.instantiate(view.typed(), in: context)
      return inner.makeList(output)
    }
    countMembers = { $0.count(Content.Body.self) }
  }
}
