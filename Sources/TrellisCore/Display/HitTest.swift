import Foundation

/// The frontmost thing at a point, and the innermost interactive view that it is part of.
struct Hit {
  var target: InteractionTarget?
}

extension DisplayList {
  /// Whatever is drawn stops the search, interactive or not. Empty space and clear colours let it through.
  func hit(at point: CGPoint) -> Hit? {
    guard bounds.contains(point) else { return nil }
    switch content {
    case .item(let item, _):
      switch item.content {
      case .fill(let color): return color.opacity > 0 ? Hit() : nil
      case .text, .rule: return Hit()
      case .highlight: return nil
      }
    case .children(let children):
      for child in children.reversed() {
        if let hit = child.list.hit(at: CGPoint(x: point.x - child.offset.x, y: point.y - child.offset.y)) {
          return hit
        }
      }
      return nil
    case .reordered(let list, _):
      return list.hit(at: point)
    case .annotated(let annotation, let list):
      if annotation.kind == .passive { return nil }
      guard case .interaction(let target) = annotation.kind else { return list.hit(at: point) }
      if let hit = list.hit(at: point) { return Hit(target: hit.target ?? target) }
      let isInside: Bool = CGRect(origin: .zero, size: annotation.size).contains(point)
      return isInside && target.interaction?.isControl == true ? Hit(target: target) : nil
    }
  }
}
