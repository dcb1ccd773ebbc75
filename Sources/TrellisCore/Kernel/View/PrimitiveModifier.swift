import TrellisGraph

/// A modifier that makes its own attributes instead of having a body.
@MainActor
package protocol PrimitiveModifier: ViewModifier where Body == Never {
  static func makeList(
    _ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList
  ) -> ViewList
  static func memberCount(_ counter: MemberCounter, content: Int?) -> Int?
}

extension PrimitiveModifier {
  package static func memberCount(_ counter: MemberCounter, content: Int?) -> Int? { content }
}

/// A primitive modifier that applies to each member of its content separately.
@MainActor
package protocol ElementModifier: PrimitiveModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element
}

extension ElementModifier {
  package static func makeList(
    _ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList
  ) -> ViewList {
    let attribute: Attribute<Self> = modifier.attribute(in: context.subgraph)
    return content(context.decorated { wrap($0, modifier: attribute, in: $1) })
  }
}

/// How to apply the modifiers of one type, worked out once.
@MainActor
final class ModifierRecipe<Modifier: ViewModifier> {
  typealias MakeList = (Field<Modifier>, ViewContext, @escaping (ViewContext) -> ViewList) -> ViewList

  let makeList: MakeList
  let countMembers: (MemberCounter, Int?) -> Int?

  static var shared: ModifierRecipe {
    TypeCache.value {
      Conformances.cast(Modifier.self, to: (any PrimitiveModifier.Type).self).map {
        primitiveRecipe(for: $0) as! ModifierRecipe
      }
        ?? ModifierRecipe()
    }
  }

  fileprivate init(makeList: @escaping MakeList, countMembers: @escaping (MemberCounter, Int?) -> Int?) {
    self.makeList = makeList
    self.countMembers = countMembers
  }

  private convenience init() {
    let body: BodyRecipe<Modifier, Modifier.Body> = BodyRecipe { $0.body(content: _ViewModifier_Content()) }
    let type: ObjectIdentifier = ObjectIdentifier(Modifier.self)
    self.init { modifier, context, content in
      var (output, inner): (Field<Modifier.Body>, ViewContext) = body.instantiate(modifier, in: context)
      inner.modifierContent = ModifierContent(modifier: type, makeList: content, outer: context.modifierContent)
      return inner.makeList(output)
    } countMembers: { counter, content in
      var inner: MemberCounter = counter
      inner.modifierContents[type] = content
      return inner.count(Modifier.Body.self)
    }
  }
}

@MainActor
private func primitiveRecipe<Modifier: PrimitiveModifier>(for type: Modifier.Type) -> AnyObject {
  ModifierRecipe<Modifier>(
    makeList: { Modifier.makeList($0, in: $1, content: $2) }, countMembers: { Modifier.memberCount($0, content: $1) })
}
