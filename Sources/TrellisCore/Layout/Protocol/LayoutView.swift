import Foundation
import TrellisGraph

/// Views arranged by a `Layout`.
struct LayoutView<Base: Layout, Content: View> {
  let layout: Base
  let content: Content
}

extension LayoutView: ElementView {
  var body: Never { noBody(Self.self) }

  static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    ContainerElement(in: context) {
      $0.makeList(view[\.content])
    } layout: { children in
      let layout: Attribute<Base> = view[\.layout].attribute(in: context.subgraph)
      let animated: AnimatedOwner<Base>? = Base.AnimatableData.self == EmptyAnimatableData.self ? nil : AnimatedOwner()
      let rule: PreparedLayoutRule<Base> = PreparedLayoutRule(
        layout: animated?.wrap(layout, context) ?? layout, children: children,
        direction: context.environment.layoutDirection)
      return context.subgraph.rule(rule, evaluation: .barrier.uncompared)
    }
  }
}

/// Makes the cache, and so depends on whatever the layout measures in order to fill it.
@MainActor
private struct PreparedLayoutRule<Base: Layout>: @MainActor StatefulRule {
  let layout: Attribute<Base>
  let children: Children
  let direction: Attribute<LayoutDirection>

  func evaluate(in context: borrowing RuleContext<PreparedLayout<Base>>) -> PreparedLayout<Base> {
    let layout: Base = layout.value
    let subviews: LayoutSubviews = LayoutSubviews(children.elements, direction: direction.value, recorder: nil)
    guard var cache = context.lastValue?.cache else {
      return PreparedLayout(layout: layout, subviews: subviews, cache: layout.makeCache(subviews: subviews))
    }
    layout.updateCache(&cache, subviews: subviews)
    return PreparedLayout(layout: layout, subviews: subviews, cache: cache)
  }
}

/// Each rule works on a copy of the cache. What one rule stored there would be invisible to the graph, and another that
/// used it would not run again when the subviews changed.
@MainActor
private struct PreparedLayout<Base: Layout>: ContainerLayout {
  let layout: Base
  let subviews: LayoutSubviews
  let cache: Base.Cache

  var stackAxis: Axis? { ((layout as? AnyLayout)?.properties ?? Base.layoutProperties).stackOrientation }
  var hasGuides: Bool { true }

  func size(for proposal: ProposedViewSize, children: [Element], theme: Theme) -> CGSize {
    var cache: Base.Cache = cache
    return layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
  }

  func place(_ children: [Element], in size: CGSize, proposal: ProposedViewSize, theme: Theme) -> [ChildPlacement] {
    let recorder: PlacementRecorder = PlacementRecorder(count: children.count)
    let placeable: LayoutSubviews = LayoutSubviews(children, direction: subviews.layoutDirection, recorder: recorder)
    var cache: Base.Cache = cache(for: proposal, subviews: placeable)
    layout.placeSubviews(in: CGRect(origin: .zero, size: size), proposal: proposal, subviews: placeable, cache: &cache)
    return zip(children, recorder.places).map {
      $1 ?? $0.placement(.center, in: size, proposal: ProposedViewSize(size))
    }
  }

  func spacing(of children: [Element]) -> Spacing {
    var cache: Base.Cache = cache
    return layout.spacing(subviews: subviews, cache: &cache).spacing
  }

  func explicitGuide(_ key: AlignmentKey, in size: CGSize, proposal: ProposedViewSize, children: [Element]) -> CGFloat?
  {
    var cache: Base.Cache = cache(for: proposal, subviews: subviews)
    let bounds: CGRect = CGRect(origin: .zero, size: size)
    return layout.explicitGuide(key, in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
  }

  /// The cache as measuring leaves it.
  private func cache(for proposal: ProposedViewSize, subviews: LayoutSubviews) -> Base.Cache {
    var cache: Base.Cache = cache
    if Base.Cache.self != Void.self { _ = layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache) }
    return cache
  }
}

extension LayoutSubviews {
  fileprivate init(_ children: [TrellisCore.Element], direction: LayoutDirection, recorder: PlacementRecorder?) {
    subviews = children.enumerated().map { LayoutSubview(element: $1, index: $0, recorder: recorder) }
    layoutDirection = direction
  }
}
