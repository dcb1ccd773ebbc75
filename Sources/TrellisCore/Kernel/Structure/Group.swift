import TrellisGraph

/// Several views that are treated alike. A modifier on the group applies to each of them.
public struct Group<Content> {
  public typealias Body = Never

  package let content: Content

  /// Creates a group of any kind of content.
  package init(members: Content) {
    content = members
  }
}

extension Group where Content: View {
  /// Creates a group of views.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }
}

extension Group: View, PrimitiveView where Content: View {
  public var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    context.makeList(view[\.content])
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? { counter.count(Content.self) }
}

/// A view that shows nothing and takes no part in layout.
public struct EmptyView: Sendable {
  public init() {}
}

extension EmptyView: View, PrimitiveView {
  public var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList { .group([]) }
  package static func memberCount(_ counter: MemberCounter) -> Int? { 0 }
}
