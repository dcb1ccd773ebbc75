import Foundation
import TrellisGraph

/// A modifier that applies one effect to what its content draws. It holds only the effect's parameters.
protocol VisualModifier: ElementModifier {
  /// The modifier's name, for a diagnostic.
  static var name: String { get }
  /// The modifier's numbers. If any is infinite or not a number, that is reported and there is no effect.
  var numbers: Double { get }
  /// `nil` leaves the content as it is. `palette` and `direction` are dependencies only if they are read.
  func effect(on size: CGSize, palette: Attribute<Palette>, direction: Attribute<LayoutDirection>) -> Effect?
}

extension VisualModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    EffectElement(element, modifier: modifier, in: context)
  }
}

private final class EffectElement<Modifier: VisualModifier>: WrapperElement {
  private let modifier: Attribute<Modifier>
  private let palette: Attribute<Palette>
  private let direction: Attribute<LayoutDirection>

  init(_ content: Element, modifier: Attribute<Modifier>, in context: ViewContext) {
    self.modifier = modifier
    palette = context.environment.palette
    direction = context.environment.layoutDirection
    super.init(content, in: context)
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let (modifier, size): (Modifier, CGSize) = (modifier.value, size(for: proposal))
    guard modifier.numbers.isFinite else {
      instance.report(
        "A value given to \(Modifier.name) is infinite or not a number, so it has no effect.",
        hint: "Look for a division by zero, such as by a size that is still empty.")
      return super.draw(proposal)
    }
    guard let effect = modifier.effect(on: size, palette: palette, direction: direction) else {
      return super.draw(proposal)
    }
    if case .clip(let path, _) = effect, !isDrawable(path) { return super.draw(proposal) }
    return effect.hidesEverything ? .empty : DisplayList(super.draw(proposal), effect: effect, size: size)
  }
}

extension Effect {
  var hidesEverything: Bool {
    switch self {
    case .opacity(let opacity): opacity == 0
    case .transform(let transform): !transform.isInvertible
    case .clip(let path, _): path.isEmpty || !path.isFinite
    default: false
    }
  }

  static func blur(_ radius: CGFloat, isOpaque: Bool) -> Effect? {
    radius > 0 ? .blur(radius: min(radius, largestRadius), isOpaque: isOpaque) : nil
  }

  static func shadow(_ color: ResolvedColor, radius: CGFloat, x: CGFloat, y: CGFloat) -> Effect? {
    guard color.opacity > 0, (radius + x + y).isFinite else { return nil }
    return .shadow(color, radius: min(max(0, radius), largestRadius), offset: CGPoint(x: x, y: y))
  }
}

extension DisplayList {
  convenience init(_ list: DisplayList, effect: Effect, size: CGSize) {
    self.init(list, annotation: Annotation(size: size, kind: .effect(effect)))
  }
}
