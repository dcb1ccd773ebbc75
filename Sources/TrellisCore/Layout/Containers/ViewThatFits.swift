import Foundation
import TrellisGraph

/// Shows the first of its views whose ideal size fits the space, or else the last.
public struct ViewThatFits<Content: View> {
  private let axes: Axis.Set
  private let content: Content

  /// Creates the view. Only lengths on `axes` have to fit.
  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.content = content()
  }
}

extension ViewThatFits: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    FittingElement(
      axes: view[\.axes].attribute(in: context.subgraph), content: view[\.content], in: context.cutOffFromRow)
  }
}

private final class FittingElement: ParentElement {
  private let axes: Attribute<Axis.Set>
  private var children: Children!

  init(axes: Attribute<Axis.Set>, content: Field<some View>, in context: ViewContext) {
    self.axes = axes
    super.init(in: context)
    var inner: ViewContext = context.forChildren(of: self)
    inner.mayBeUnplaced = true
    children = Children(inner.makeList(content), in: subgraph)
  }

  override var spacing: Spacing { children.elements.reduce(Spacing(.space)) { $0.union($1.spacing) } }
  override var hasGuides: Bool { children.elements.contains { $0.hasGuides } }
  override var subelements: [Element] { choice(for: placedProposal).map { [$0] } ?? [] }

  override func stackAxis(for child: Element) -> Axis? { parent?.stackAxis(for: self) }
  override func measure(_ proposal: ProposedViewSize) -> CGSize { choice(for: proposal)?.size(for: proposal) ?? .zero }

  override func explicitGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    choice(for: proposal)?.explicitGuide(key, proposal: proposal)
  }

  override func arrange(_ proposal: ProposedViewSize) -> Arrangement {
    let chosen: [Element] = choice(for: proposal).map { [$0] } ?? []
    return arranged(chosen, at: chosen.map { $0.placement(offering: proposal) }, in: size(for: proposal))
  }

  private func choice(for proposal: ProposedViewSize) -> Element? {
    let (children, axes): ([Element], Axis.Set) = (children.elements, axes.value)
    let ideal: ProposedViewSize = ProposedViewSize(
      width: axes.contains(.horizontal) ? nil : proposal.width, height: axes.contains(.vertical) ? nil : proposal.height
    )
    func fits(_ size: CGSize) -> Bool {
      Axis.allCases.allSatisfy { !axes.contains($0.asSet) || size[$0] <= proposal[$0] ?? .infinity }
    }
    return children.dropLast().first { fits($0.size(for: ideal)) } ?? children.last
  }
}
