import Foundation
import TrellisGraph

/// A view that takes all the space it is offered, and makes its content from its size and position.
public struct GeometryReader<Content: View> {
  /// Makes the content, whose views are layered at the top-leading corner.
  public var content: (GeometryProxy) -> Content

  /// Creates the view.
  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
    self.content = content
  }
}

extension GeometryReader: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    GeometryReaderElement(view.attribute(in: context.subgraph), in: context.cutOffFromRow)
  }
}

/// Nothing that a container asks of this element looks at its children, since they depend on the container's answer.
private final class GeometryReaderElement: ParentElement {
  private var children: Children!

  init<Content: View>(_ view: Attribute<GeometryReader<Content>>, in context: ViewContext) {
    super.init(in: context)
    let content: Attribute<Content> = context.observingRule {
      (view.value.content, GeometryProxy(self))
    } _: {
      $0($1)
    }
    children = Children(context.forChildren(of: self).makeList(Field(content)), in: subgraph)
  }

  override var subelements: [Element] { children.elements }

  override func size(for proposal: ProposedViewSize) -> CGSize {
    ProposalKey(proposal).proposal.replacingUnspecifiedDimensions()
  }

  override func arrange(_ proposal: ProposedViewSize) -> Arrangement {
    let (children, size): ([Element], CGSize) = (children.elements, size(for: proposal))
    return arranged(children, at: children.map { $0.placement(offering: ProposedViewSize(size)) }, in: size)
  }
}
