import Foundation

/// A part in which two display lists differ.
enum DisplayChange {
  case items(old: [DisplayItem], new: [DisplayItem])
  /// Where a large part was and is, after a scroll or the like. All its items have moved, so they are not listed.
  case areas(old: CGRect, new: CGRect)
}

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

  func visiblePart(of list: DisplayList) -> CGRect? {
    finds(list) ? list.bounds.moved(by: origin).clipped(to: visible) : nil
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

  /// Calls `visit` for each part that is not shared with an older list, within `area`.
  func forEachChange(from old: DisplayList, in area: CGRect, _ visit: (DisplayChange) -> Void) {
    forEachChange(from: old, Search(visible: area), large: area.width * area.height / 4, visit)
  }

  private func forEachChange(from old: DisplayList, _ search: Search, large: CGFloat, _ visit: (DisplayChange) -> Void)
  {
    guard old !== self, search.finds(self) || search.finds(old) else { return }
    func move(_ old: DisplayList, from start: Search, _ new: DisplayList, to end: Search) -> DisplayChange {
      guard let before: CGRect = start.visiblePart(of: old), let after: CGRect = end.visiblePart(of: new),
        after.width * after.height >= large
      else { return .items(old: old.items(start), new: new.items(end)) }
      return .areas(old: before, new: after)
    }
    switch (old.content, content) {
    case (.children(let before), .children(let after)) where before.count == after.count:
      for (old, new) in zip(before, after) {
        if old.offset == new.offset {
          new.list.forEachChange(from: old.list, search.moved(by: new.offset), large: large, visit)
        } else {
          visit(move(old.list, from: search.moved(by: old.offset), new.list, to: search.moved(by: new.offset)))
        }
      }
    case (.reordered(let before, _), .reordered(let after, _)):
      after.forEachChange(from: before, search, large: large, visit)
    case (.annotated(let first, let before), .annotated(let second, let after))
    where !first.makesGroup && first == second:
      after.forEachChange(from: before, search.inside(second), large: large, visit)
    case (.annotated(let first, _), .annotated(let second, _)) where second.transforms && first != second:
      visit(move(old, from: search, self, to: search))
    default:
      visit(.items(old: old.items(search), new: items(search)))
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
  fileprivate var transforms: Bool { if case .effect(.transform) = kind { true } else { false } }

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
