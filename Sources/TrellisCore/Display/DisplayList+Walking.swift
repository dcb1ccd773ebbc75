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
      if annotation.clips { inner.clip = frame(of: annotation.size).clipped(to: clip) }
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

  /// The items that show in `area`, or all of them, from back to front and in this list's coordinates.
  package func items(in area: CGRect? = nil) -> [DisplayItem] {
    var items: [DisplayItem] = []
    collect(in: area, from: .zero, clip: nil, into: &items)
    return items
  }

  private func collect(in area: CGRect?, from origin: CGPoint, clip: CGRect?, into items: inout [DisplayItem]) {
    if let area, bounds.origin.x == .infinity || !bounds.moved(by: origin).touches(area) { return }
    switch content {
    case .item(var item, _):
      item.frame = item.frame.moved(by: origin)
      items.append(item, clippedTo: clip)
    case .reordered(let list, _):
      list.collect(in: area, from: origin, clip: clip, into: &items)
    case .children(let children):
      for child in children {
        child.list.collect(in: area, from: origin.moved(by: child.offset), clip: clip, into: &items)
      }
    case .annotated(let annotation, let list):
      let frame: CGRect = CGRect(origin: origin, size: annotation.size)
      switch annotation.kind {
      case .effect(let effect):
        list.collect(under: effect, at: frame, in: area, clip: clip, into: &items)
      case .mask(let mask):
        var masking: [DisplayItem] = []
        mask.list.collect(in: area, from: origin, clip: nil, into: &masking)
        if !masking.isEmpty { list.collect(under: .mask, mask: masking, at: frame, in: area, clip: clip, into: &items) }
      case _ where annotation.clips:
        list.collect(in: area.map(frame.clipped(to:)), from: origin, clip: frame.clipped(to: clip), into: &items)
      default:
        list.collect(in: area, from: origin, clip: clip, into: &items)
      }
    }
  }

  private func collect(
    under effect: Effect, mask: [DisplayItem] = [], at frame: CGRect, in area: CGRect?, clip: CGRect?,
    into items: inout [DisplayItem]
  ) {
    var inner: [DisplayItem] = []
    collect(in: area.map { effect.source(of: $0, in: frame) }, from: frame.origin, clip: nil, into: &inner)
    if inner.count > 1, effect.appliesToEachItem {
      for item in inner { items.append(DisplayItem([item], under: effect, frame: frame), clippedTo: clip) }
    } else if !inner.isEmpty {
      items.append(DisplayItem(inner, under: effect, mask: mask, frame: frame), clippedTo: clip)
    }
  }
}

extension [DisplayItem] {
  fileprivate mutating func append(_ item: consuming DisplayItem, clippedTo clip: CGRect?) {
    if let clip, !clip.contains(item.bounds) { item.clip = clip }
    append(item)
  }
}
