import Foundation

/// Where a node of a display list is, from the root.
struct DisplaySpace {
  private var origin: CGPoint = .zero
  /// Applied after `origin`.
  private var transform: ProjectionTransform? = nil
  /// What the node is clipped to, if anything.
  private(set) var clip: CGRect? = nil

  /// The bounds, at the root, of a rectangle in the node's own coordinates.
  func frame(of rect: CGRect) -> CGRect { transform?.bounds(of: rect.moved(by: origin)) ?? rect.moved(by: origin) }
  func frame(of size: CGSize) -> CGRect { frame(of: CGRect(origin: .zero, size: size)) }

  func moved(by offset: CGPoint) -> DisplaySpace {
    DisplaySpace(origin: origin.moved(by: offset), transform: transform, clip: clip)
  }

  /// The space of what an annotation holds.
  func inside(_ annotation: Annotation) -> DisplaySpace {
    var inner: DisplaySpace = self
    switch annotation.kind {
    case .effect(.transform(let own)):
      inner.transform = own.about(origin).concatenating(transform ?? ProjectionTransform())
    case .effect(.clip(let path, _)):
      inner.clip = frame(of: path.boundingRect).clipped(to: clip)
    default:
      if let own = annotation.clip { inner.clip = frame(of: own).clipped(to: clip) }
    }
    return inner
  }
}

extension DisplayList {
  /// Visits the nodes, parents first and from back to front.
  ///
  /// Given an area, it leaves out those that are outside it or clipped away.
  func walk(in area: CGRect?, space: DisplaySpace = DisplaySpace(), _ visit: (DisplayList, DisplaySpace) -> Void) {
    if let area, bounds.isNull || !space.frame(of: bounds).touches(area.clipped(to: space.clip)) { return }
    visit(self, space)
    switch content {
    case .item:
      break
    case .reordered(let list, _):
      list.walk(in: area, space: space, visit)
    case .annotated(let annotation, let list):
      list.walk(in: area, space: space.inside(annotation), visit)
    case .children(let children):
      for child in children { child.list.walk(in: area, space: space.moved(by: child.offset), visit) }
    }
  }
}
