import TrellisGraph

extension Group {
  /// Creates a group whose content is made from the subviews of `view`.
  public init<Base: View, Result: View>(
    subviews view: Base, @ViewBuilder transform: @escaping (SubviewsCollection) -> Result
  )
  where Content == GroupElementsOfContent<Base, Result> {
    self.init(members: GroupElementsOfContent(base: view, transform: transform))
  }

  /// Creates a group whose content is made from the sections of `view`.
  public init<Base: View, Result: View>(
    sections view: Base, @ViewBuilder transform: @escaping (SectionCollection) -> Result
  )
  where Content == GroupSectionsOfContent<Base, Result> {
    self.init(members: GroupSectionsOfContent(base: view, transform: transform))
  }
}

/// The content of a group that is made from the subviews of a view.
public struct GroupElementsOfContent<Subviews: View, Content: View> {
  fileprivate let base: Subviews
  fileprivate let transform: (SubviewsCollection) -> Content
}

extension GroupElementsOfContent: View, PrimitiveView {
  public var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    context.makeList(collecting: view[\.base], as: SubviewsCollection.init(_:)) { view.evaluate().transform }
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? { counter.count(Content.self) }
}

/// The content of a group that is made from the sections of a view.
public struct GroupSectionsOfContent<Sections: View, Content: View> {
  fileprivate let base: Sections
  fileprivate let transform: (SectionCollection) -> Content
}

extension GroupSectionsOfContent: View, PrimitiveView {
  public var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    context.makeList(collecting: view[\.base], as: SectionCollection.init(_:)) { view.evaluate().transform }
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? { counter.count(Content.self) }
}

extension ViewContext {
  fileprivate func makeList<Parts, Result: View>(
    collecting base: Field<some View>, as gather: @escaping @MainActor (ViewList) -> Parts,
    transform: @escaping () -> (Parts) -> Result
  ) -> ViewList {
    let collector: SubviewCollector = SubviewCollector(base, in: self)
    let parts: Attribute<Parts> = subgraph.rule(evaluation: .barrier) { gather(collector.list) }
    return makeList(Field(observingRule(input: { (transform(), parts.value) }, { $0($1) })))
  }
}
