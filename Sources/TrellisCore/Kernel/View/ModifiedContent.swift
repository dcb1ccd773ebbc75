import TrellisGraph

/// A view, or a modifier, with a modifier applied to it.
public struct ModifiedContent<Content, Modifier> {
  public typealias Body = Never

  /// What is modified.
  public var content: Content
  /// What modifies it.
  public var modifier: Modifier

  /// Applies `modifier` to `content`.
  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }
}

extension ModifiedContent: Equatable where Content: Equatable, Modifier: Equatable {}

extension ModifiedContent: View, PrimitiveView where Content: View, Modifier: ViewModifier {
  public var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    let (content, modifier): (Field<Content>, Field<Modifier>) = view.parts(\.content, \.modifier)
    return ModifierRecipe<Modifier>.shared.makeList(modifier, context) { $0.makeList(content) }
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? {
    ModifierRecipe<Modifier>.shared.countMembers(counter, counter.count(Content.self))
  }
}

extension ModifiedContent: ViewModifier, PrimitiveModifier where Content: ViewModifier, Modifier: ViewModifier {
  package static func makeList(
    _ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList
  ) -> ViewList {
    ModifierRecipe<Modifier>.shared.makeList(modifier[\.modifier], context) { context in
      ModifierRecipe<Content>.shared.makeList(modifier[\.content], context, content)
    }
  }

  package static func memberCount(_ counter: MemberCounter, content: Int?) -> Int? {
    ModifierRecipe<Modifier>.shared.countMembers(counter, ModifierRecipe<Content>.shared.countMembers(counter, content))
  }
}

/// A modifier that leaves its view as it is.
public struct EmptyModifier: Sendable {
  /// The one value of the type.
  public static let identity: EmptyModifier = EmptyModifier()

  public init() {}
}

extension EmptyModifier: ViewModifier, PrimitiveModifier {
  public typealias Body = Never

  package static func makeList(
    _ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList
  ) -> ViewList {
    content(context)
  }
}

extension View {
  /// Applies `modifier` to this view.
  nonisolated public func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

extension ViewModifier {
  /// Returns a modifier that applies this one and then `modifier`.
  nonisolated public func concat<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
    ModifiedContent(content: self, modifier: modifier)
  }
}
