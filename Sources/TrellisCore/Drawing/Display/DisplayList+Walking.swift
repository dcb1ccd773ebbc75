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

extension DisplayList {
  /// Visits the items in an area, from back to front, each with its frame. It leaves out what is inside an annotation
  /// that `spares`.
  package func forEachItem(
    in area: CGRect, sparing spares: (Annotation) -> Bool,
    _ visit: (DisplayItem, _ text: String?, _ frame: CGRect) -> Void
  ) {
    var spared: Set<Int> = []
    walk(in: area) { list, space in
      if case .annotated(let annotation, let inner) = list.content, spares(annotation) {
        inner.walk(in: area, space: space) { part, _ in
          if case .item(let item, _) = part.content { spared.insert(item.identity) }
        }
      }
      if case .item(let item, let text) = list.content, !spared.contains(item.identity) {
        visit(item, text, space.frame(of: item.frame))
      }
    }
  }

  /// The list with some of its items replaced. What is inside an annotation that `spares` stays as it is.
  package func replacingItems(
    sparing spares: (Annotation) -> Bool = { _ in false }, _ replace: (DisplayItem, _ text: String?) -> DisplayList?
  ) -> DisplayList {
    switch content {
    case .item(let item, let text):
      replace(item, text) ?? self
    case .children(let children):
      DisplayList(
        children: children.map { Child(offset: $0.offset, list: $0.list.replacingItems(sparing: spares, replace)) })
    case .reordered(let inner, let order):
      DisplayList(inner.replacingItems(sparing: spares, replace), paintOrder: order)
    case .annotated(let annotation, let inner):
      spares(annotation) ? self : DisplayList(inner.replacingItems(sparing: spares, replace), annotation: annotation)
    }
  }
}
