import TrellisGraph

extension View {
  /// Gives the view the value that a picker, a list or a tab view has as its selection when the view is chosen.
  ///
  /// - Parameter includeOptional: Whether the tag also serves a selection of the optional type.
  nonisolated public func tag<Value: Hashable>(_ tag: Value, includeOptional: Bool = true) -> some View {
    modifier(TagModifier(tag: tag, includesOptional: includeOptional))
  }
}

/// A view can have a tag of each type.
private enum TagKey<Value>: LayoutValueKey {
  static var defaultValue: Value { preconditionFailure("A view with no tag is never asked for a default.") }
}

private struct TagModifier<Value: Hashable> {
  let tag: Value
  let includesOptional: Bool
}

extension TagModifier: ContainerValueModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    // A barrier, so that a body which gives the same tag again does not disturb the container.
    TaggedElement(element, tag: context.subgraph.rule(evaluation: .barrier) { modifier.value }, in: context)
  }

  func apply(to values: inout ContainerValues) {
    values.setTag(tag)
    if includesOptional { values.setTag(Optional(tag)) }
  }
}

/// The modifier that `tag` applies.
package protocol TaggingModifier {
  static var tagType: any Hashable.Type { get }
  var erasedTag: AnyHashable { get }
}

extension TagModifier: TaggingModifier {
  static var tagType: any Hashable.Type { Value.self }
  var erasedTag: AnyHashable { tag }
}

/// A view whose outermost modifier is a tag, which can so be read before the view is built.
package protocol TaggedView {
  static var tagType: any Hashable.Type { get }
  static var untaggedType: Any.Type { get }
  var outermostTag: AnyHashable { get }
}

extension ModifiedContent: TaggedView where Modifier: TaggingModifier {
  package static var tagType: any Hashable.Type { Modifier.tagType }
  package static var untaggedType: Any.Type { Content.self }
  package var outermostTag: AnyHashable { modifier.erasedTag }
}

private final class TaggedElement<Value: Hashable>: TransparentElement {
  private let tag: Attribute<TagModifier<Value>>

  init(_ content: Element, tag: Attribute<TagModifier<Value>>, in context: ViewContext) {
    self.tag = tag
    super.init(content, in: context)
  }

  override func layoutValue<Key: LayoutValueKey>(_ key: Key.Type) -> Key.Value? {
    if key == TagKey<Value>.self { return .some(tag.value.tag as! Key.Value) }
    if key == TagKey<Value?>.self, tag.value.includesOptional { return .some(Optional(tag.value.tag) as! Key.Value) }
    return layoutValue(key, adding: tag)
  }
}

extension Element {
  /// The element's tag of a type, or else the id that a `ForEach` gave it. Call it from a rule.
  package func tag<Value: Hashable>(as type: Value.Type) -> Value? {
    if let tag: Value = layoutValue(TagKey<Value>.self) { return tag }
    var next: MemberID? = memberID
    while let id = next {
      if let tag = id.tag.base as? Value { return tag }
      next = id.outer
    }
    return nil
  }
}
