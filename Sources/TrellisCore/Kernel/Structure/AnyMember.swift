import TrellisGraph

/// An `AnyView` whose content is promised to be exactly one member, so that a lazy container can put off building it.
package struct AnyMember {
  private let content: AnyView

  package init(_ view: some View) {
    content = AnyView(view)
  }
}

extension AnyMember: View, PrimitiveView {
  package var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    context.makeBranches(view[\.content])
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? { 1 }
}
