import TrellisGraph

/// One member of some content, as a view. Whatever wraps it must show it exactly once.
@MainActor
package struct ContentMember {
  fileprivate let element: Element

  /// Lasts as long as the member does.
  package var identity: Int { element.identity }

  /// Call these in the closure that is given the member.
  package func tag<Value: Hashable>(as type: Value.Type) -> Value? { element.tag(as: type) }
  package func value<Key: LayoutValueKey>(_ key: Key.Type) -> Key.Value { element.layoutValue(key) ?? Key.defaultValue }

  package var view: some View { _ViewModifier_Content<MemberMark>() }
}

extension View {
  /// Replaces each member of this view with a view around it, which may cover it.
  nonisolated package func eachMember<Wrapper: View>(@ViewBuilder _ wrap: @escaping (ContentMember) -> Wrapper)
    -> some View
  {
    modifier(MemberWrapping(wrap: wrap))
  }
}

private struct MemberMark: ViewModifier {
  typealias Body = Never
}

private struct MemberWrapping<Wrapper: View> {
  let wrap: (ContentMember) -> Wrapper
}

extension MemberWrapping: PrimitiveModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    let attribute: Attribute<Self> = modifier.attribute(in: context.subgraph)
    var inner: ViewContext = context.decorated { element, context in
      var around: ViewContext = context
      around.modifierContent = ModifierContent(
        modifier: ObjectIdentifier(MemberMark.self), makeList: { $0.member(TransparentElement(element, in: $0)) },
        outer: context.modifierContent)
      let wrapper: Attribute<Wrapper> = context.observingRule {
        attribute.value.wrap
      } _: {
        $0(ContentMember(element: element))
      }
      return ReplaceableElement(in: around) { $0.makeList(Field(wrapper)) }
    }
    inner.mayBeCovered = true
    return content(inner)
  }
}
