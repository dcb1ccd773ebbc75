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
      case .shape(let shape): return shape.contains(point) ? Hit() : nil
      case .text, .rule, .image, .symbol, .drawing: return item.frame.contains(point) ? Hit() : nil
      case .highlight, .group: return nil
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
      guard let point: CGPoint = annotation.pointInside(point) else { return nil }
      if case .hitShape = annotation.kind { return list.hit(at: point) ?? Hit() }
      guard case .interaction(let target) = annotation.kind else { return list.hit(at: point) }
      if let hit = list.hit(at: point) { return Hit(target: hit.target ?? target) }
      let isInside: Bool = CGRect(origin: .zero, size: annotation.size).contains(point)
      return isInside && target.interaction?.isControl == true ? Hit(target: target) : nil
    }
  }
}

extension Annotation {
  /// Where a point is for what the annotation holds, or `nil` if it does not get through.
  func pointInside(_ point: CGPoint) -> CGPoint? {
    switch kind {
    case .passive: nil
    case .effect(.transform(let transform)): transform.inverted().project(point)
    case .effect(.clip(let path, let style)): path.contains(point, eoFill: style.isEOFilled) ? point : nil
    case .hitShape(let path, let eoFill): path.contains(point, eoFill: eoFill) ? point : nil
    case .mask(let mask): mask.list.hit(at: point) == nil ? nil : point
    default: point
    }
  }
}
