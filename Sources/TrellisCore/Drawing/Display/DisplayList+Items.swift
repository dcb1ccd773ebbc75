import Foundation

/// Where a search of a display list has got to.
private struct Search {
  /// What is not clipped away, or `nil` for everything.
  var visible: CGRect?
  /// If only some of the visible items are wanted, what they must touch.
  var wanted: CGRect? = nil
  var origin: CGPoint = .zero
  var clip: CGRect? = nil

  func finds(_ list: DisplayList) -> Bool {
    guard let visible else { return true }
    guard list.bounds.origin.x != .infinity else { return false }
    let bounds: CGRect = list.bounds.moved(by: origin)
    return wanted.map(bounds.touches) != false && bounds.touches(visible)
  }

  func moved(by offset: CGPoint) -> Search {
    Search(visible: visible, wanted: wanted, origin: origin.moved(by: offset), clip: clip)
  }

  /// The search inside an annotation that is no effect.
  func inside(_ annotation: Annotation) -> Search {
    guard let frame: CGRect = annotation.clip?.moved(by: origin) else { return self }
    return Search(
      visible: visible.map(frame.clipped(to:)), wanted: wanted, origin: origin, clip: frame.clipped(to: clip))
  }
}

extension DisplayList {
  /// The items that show in `area`, or all of them, from back to front and in this list's coordinates.
  ///
  /// - Parameter part: Leaves out items that do not touch it. Those that do are just as they would be without it.
  package func items(in area: CGRect? = nil, touching part: CGRect? = nil) -> [DisplayItem] {
    items(Search(visible: area, wanted: part))
  }

  /// Calls `visit` with the old and new items of each part that is not shared with an older list, within `area`.
  func forEachChange(from old: DisplayList, in area: CGRect, _ visit: ([DisplayItem], [DisplayItem]) -> Void) {
    forEachChange(from: old, Search(visible: area), visit)
  }

  private func forEachChange(from old: DisplayList, _ search: Search, _ visit: ([DisplayItem], [DisplayItem]) -> Void) {
    guard old !== self, search.finds(self) || search.finds(old) else { return }
    switch (old.content, content) {
    case (.children(let before), .children(let after)) where before.count == after.count:
      for (old, new) in zip(before, after) {
        if old.offset == new.offset {
          new.list.forEachChange(from: old.list, search.moved(by: new.offset), visit)
        } else {
          visit(old.list.items(search.moved(by: old.offset)), new.list.items(search.moved(by: new.offset)))
        }
      }
    case (.reordered(let before, _), .reordered(let after, _)):
      after.forEachChange(from: before, search, visit)
    case (.annotated(let first, let before), .annotated(let second, let after))
    where !first.makesGroup && first == second:
      after.forEachChange(from: before, search.inside(second), visit)
    default:
      visit(old.items(search), items(search))
    }
  }

  private func items(_ search: Search) -> [DisplayItem] {
    var items: [DisplayItem] = []
    collect(search, into: &items)
    return items
  }

  private func collect(_ search: Search, into items: inout [DisplayItem]) {
    guard search.finds(self) else { return }
    switch content {
    case .item(var item, _):
      item.frame = item.frame.moved(by: search.origin)
      items.append(item, clippedTo: search.clip)
    case .reordered(let list, _):
      list.collect(search, into: &items)
    case .children(let children):
      for child in children { child.list.collect(search.moved(by: child.offset), into: &items) }
    case .annotated(let annotation, let list):
      switch annotation.kind {
      case .effect(let effect):
        list.collect(under: effect, size: annotation.size, search, into: &items)
      case .mask(let mask):
        let masking: [DisplayItem] = mask.items(Search(visible: search.visible, origin: search.origin))
        if !masking.isEmpty { list.collect(under: .mask, mask: masking, size: annotation.size, search, into: &items) }
      default:
        list.collect(search.inside(annotation), into: &items)
      }
    }
  }

  private func collect(
    under effect: Effect, mask: [DisplayItem] = [], size: CGSize, _ search: Search, into found: inout [DisplayItem]
  ) {
    let frame: CGRect = CGRect(origin: search.origin, size: size)
    let inner: [DisplayItem] = items(
      Search(visible: search.visible.map { effect.source(of: $0, in: frame) }, origin: search.origin))
    if inner.count > 1, effect.appliesToEachItem {
      for item in inner { found.append(DisplayItem([item], under: effect, frame: frame), clippedTo: search.clip) }
    } else if !inner.isEmpty {
      found.append(DisplayItem(inner, under: effect, mask: mask, frame: frame), clippedTo: search.clip)
    }
  }
}

extension Annotation {
  fileprivate var makesGroup: Bool {
    switch kind {
    case .effect, .mask: true
    default: false
    }
  }
}

extension [DisplayItem] {
  fileprivate mutating func append(_ item: consuming DisplayItem, clippedTo clip: CGRect?) {
    if let clip, !clip.contains(item.bounds) { item.clip = clip }
    append(item)
  }
}
