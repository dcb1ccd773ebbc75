import Foundation

/// The frontmost thing at a point, and the innermost interactive view that it is part of.
struct Hit {
  /// A view that the thing is part of, and that input may need.
  struct Stop {
    let annotation: Annotation
    /// To the view's own coordinates.
    var fromWindow: ProjectionTransform = ProjectionTransform()

    var size: CGSize { annotation.size }

    var element: Element? {
      switch annotation.kind {
      case .landmark(let landmark): landmark.element
      case .scroll(let target): target.element
      default: nil
      }
    }

    func convert(_ point: CGPoint) -> CGPoint { fromWindow.project(point) ?? point }
  }

  var target: InteractionTarget?
  /// From the inside out.
  var stops: [Stop] = []

  /// The same hit, from coordinates that `transform` takes to the present ones.
  fileprivate func seen(through transform: ProjectionTransform) -> Hit {
    var hit: Hit = self
    for index in stops.indices { hit.stops[index].fromWindow = transform.concatenating(stops[index].fromWindow) }
    return hit
  }

  /// The same hit, from outside an annotation.
  fileprivate func leaving(_ annotation: Annotation) -> Hit {
    switch annotation.kind {
    case .effect(.transform(let transform)): seen(through: transform.inverted())
    case .interaction(let own): Hit(target: target ?? own, stops: stops + [Stop(annotation: annotation)])
    case .landmark, .scroll: Hit(target: target, stops: stops + [Stop(annotation: annotation)])
    default: self
    }
  }
}

/// An element as a display list refers to it.
struct Landmark: Equatable {
  weak var element: Element?
}

extension Element {
  /// Marks a list as this element's, so that a hit in it tells where the element is drawn.
  func landmark(_ list: DisplayList, for proposal: ProposedViewSize) -> DisplayList {
    DisplayList(
      list, annotation: Annotation(size: presentedSize(for: proposal), kind: .landmark(Landmark(element: self))))
  }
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
          let shift: CGAffineTransform = CGAffineTransform(translationX: -child.offset.x, y: -child.offset.y)
          return child.offset == .zero ? hit : hit.seen(through: ProjectionTransform(shift))
        }
      }
      return nil
    case .reordered(let list, _):
      return list.hit(at: point)
    case .annotated(let annotation, let list):
      guard let point: CGPoint = annotation.pointInside(point) else { return nil }
      if case .hitShape = annotation.kind { return list.hit(at: point) ?? Hit() }
      if let hit = list.hit(at: point) { return hit.leaving(annotation) }
      if case .scroll(let area) = annotation.kind, area.takesDrags { return Hit().leaving(annotation) }
      guard case .interaction(let target) = annotation.kind else { return nil }
      let isInside: Bool = CGRect(origin: .zero, size: annotation.size).contains(point)
      return isInside && target.interaction?.isControl == true ? Hit().leaving(annotation) : nil
    }
  }
}

extension Annotation {
  /// Where a point is for what the annotation holds, or `nil` if it does not get through.
  func pointInside(_ point: CGPoint) -> CGPoint? {
    switch kind {
    case .passive: nil
    case .scroll(let area): area.frame.contains(point) ? point : nil
    case .effect(.transform(let transform)): transform.inverted().project(point)
    case .effect(.clip(let path, let style)): path.contains(point, eoFill: style.isEOFilled) ? point : nil
    case .hitShape(let path, let eoFill): path.contains(point, eoFill: eoFill) ? point : nil
    case .mask(let mask): mask.list.hit(at: point) == nil ? nil : point
    default: point
    }
  }
}
