import Foundation
import TrellisGraph

extension View {
  /// Applies effects that are computed from the view's size and position. No body runs when those change.
  nonisolated public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some VisualEffect)
    -> some View
  {
    modifier(GeometricEffects(effect: effect))
  }
}

private struct GeometricEffects<Result: VisualEffect> {
  let effect: (EmptyVisualEffect, GeometryProxy) -> Result
}

extension GeometricEffects: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    let chain: Attribute<EffectChain> = context.observingRule {
      (modifier.value.effect, GeometryProxy(element))
    } _: {
      $0(EmptyVisualEffect(), $1).chain
    }
    return EffectChainElement(element, in: context) { chain.value }
  }
}

/// What every `VisualEffect` but the empty one is: plain values, innermost first.
struct EffectChain: VisualEffect, @unchecked Sendable {
  let steps: [any VisualModifier]

  /// Part of the way to another chain. What cannot be mixed changes half-way.
  @MainActor
  func mixed(with other: EffectChain, by amount: Double) -> EffectChain {
    guard amount != 0, amount != 1, steps.count == other.steps.count else { return amount < 0.5 ? self : other }
    return EffectChain(steps: zip(steps, other.steps).map { $0.mixed(with: $1, by: amount) })
  }
}

extension VisualModifier {
  fileprivate func mixed(with other: any VisualModifier, by amount: Double) -> any VisualModifier {
    guard let other = other as? Self else { return amount < 0.5 ? self : other }
    var mixed: Self = amount < 0.5 ? self : other
    mixed.animatableData = animatableData + (other.animatableData - animatableData).scaled(by: amount)
    return mixed
  }
}

final class EffectChainElement: WrapperElement {
  private let chain: () -> EffectChain
  private let palette: Attribute<Palette>
  private let direction: Attribute<LayoutDirection>
  /// An `EffectPainter` for each step.
  private var painters: [Int: Any] = [:]

  /// - Parameter chain: Runs in the rule that draws the element.
  init(_ content: Element, in context: ViewContext, chain: @escaping () -> EffectChain) {
    self.chain = chain
    palette = context.environment.palette
    direction = context.environment.layoutDirection
    super.init(content, in: context)
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    var list: DisplayList = super.draw(proposal)
    let size: CGSize = presentedSize(for: proposal)
    func apply<Step: VisualModifier>(_ step: Step, at index: Int) {
      var painter: EffectPainter<Step> = painters[index] as? EffectPainter<Step> ?? EffectPainter()
      list = painter.apply(step, to: list, size: size, in: self, palette: palette, direction: direction)
      painters[index] = painter
    }
    for (index, step) in chain().steps.enumerated() { apply(step, at: index) }
    return list
  }
}
