import Foundation

extension View {
  /// Marks the stack or grid whose rows a scroll view aligns with and reports.
  nonisolated public func scrollTargetLayout(isEnabled: Bool = true) -> some View {
    layoutValue(key: TargetLayoutKey.self, value: isEnabled)
  }
}

private enum TargetLayoutKey: LayoutValueKey {
  static let defaultValue: Bool = false
}

/// The rows of a scroll view that are built.
struct TargetRows {
  struct Row {
    let element: Element
    /// In the coordinates in which the offset is measured.
    let frame: CGRect
  }

  let rows: [Row]
  /// Whether `scrollTargetLayout` chose them.
  let isMarked: Bool
  /// For lazy rows, the estimated distance from one to the next.
  fileprivate let lazyPitch: (length: CGFloat, axis: Axis)?
  /// Whether there are rows that are not built.
  let hasMore: (before: Bool, after: Bool)

  var isLazy: Bool { lazyPitch != nil }

  func pitch(along axis: Axis) -> CGFloat { lazyPitch.flatMap { $0.axis == axis ? $0.length : nil } ?? 0 }
}

extension ScrollElement {
  /// The rows of the marked layout, or else of the outermost that has a row which `isRow` accepts. Call it from a rule.
  func targetRows(isMarkNeeded: Bool, where isRow: (Element) -> Bool = { $0.memberID != nil }) -> TargetRows? {
    func isMarked(_ element: Element) -> Bool { element.layoutValue(TargetLayoutKey.self) == true }
    var marked: Element? = content.firstInside(where: isMarked)
    // A mark on a `ForEach` lands on each of its rows.
    if let parent = marked?.parent, marked?.memberID != nil, parent.subelements.allSatisfy(isMarked),
      parent.subelements.count > 1
    {
      marked = parent
    }
    while let inner = marked?.forwardedContent { marked = inner }
    guard marked != nil || !isMarkNeeded else { return nil }
    let holder: Element? = (marked ?? content).firstInside {
      $0.has(ParentElement.self) && $0.subelements.contains(where: isRow)
    }
    guard let layout = (isMarkNeeded ? marked : holder ?? marked)?.capability(ParentElement.self) else { return nil }
    let origin: CGPoint = contentRect(layout.frameInWindow).origin
    let arrangement: Arrangement = layout.arrangement(for: layout.placedProposal).value
    let extent: LazyContent.Extent? = layout.capability((any LazyContent).self)?.extent
    return TargetRows(
      rows: zip(arrangement.children, arrangement.places).map {
        TargetRows.Row(element: $0, frame: $1.frame.moved(by: origin))
      },
      isMarked: marked != nil, lazyPitch: extent.map { ($0.pitch, $0.axis) }, hasMore: extent?.hasMore ?? (false, false)
    )
  }
}

extension Element {
  /// Searches breadth first, from this element itself, and not inside a scroll view.
  fileprivate func firstInside(where matches: (Element) -> Bool) -> Element? {
    var level: [Element] = [self]
    while !level.isEmpty {
      if let found = level.first(where: matches) { return found }
      level = level.flatMap { element -> [Element] in
        let children: [Element] = element.has(ScrollElement.self) ? [] : element.subelements
        // Rows are what the search is for, not where it looks.
        return children.filter {
          $0.memberID == nil || children.count == 1 || !element.has(ParentElement.self) || matches($0)
        }
      }
    }
    return nil
  }

  /// The innermost id that the element has as a member, under any modifiers, of those that `isWanted` accepts.
  func rowID(where isWanted: (AnyHashable) -> Bool) -> AnyHashable? {
    memberID?.values.first(where: isWanted) ?? forwardedContent?.rowID(where: isWanted)
  }

  /// The first scroll view that is this element or is inside it. Call it from a rule.
  var firstScrollView: ScrollElement? {
    remembered(.other(ObjectIdentifier(ScrollElement.self))) { [self] in
      var waiting: [Element] = [self]
      while let element = waiting.popLast() {
        if let found = element.capability(ScrollElement.self) { return found }
        waiting += element.subelements.reversed()
      }
      return nil
    }
  }
}

extension CGRect {
  /// The offset at which a point of this part of the content meets the same point of the viewport.
  func offset(aligning anchor: UnitPoint, in viewport: CGSize) -> CGPoint {
    anchor.point(in: self).moved(by: anchor.point(in: viewport).negated)
  }
}
