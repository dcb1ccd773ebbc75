import Foundation
import TrellisGraph

/// Joins the children's display lists. While the layout stays, it patches the last result for those that changed or move.
@MainActor
struct ParentDisplay: @MainActor WideRule, OwnedRule {
  /// Up to this many members are animated without asking whether they can be seen, or are patched one by one.
  private static let few: Int = 64

  private let element: ParentElement
  private let arrangement: Attribute<Arrangement>
  /// The last result, without the members that are leaving.
  private var list: DisplayList? = nil
  /// The layers of the children that are on their way somewhere.
  private var moving: [Int] = []
  private var stageVersion: Int = 0

  init(element: ParentElement, arrangement: Attribute<Arrangement>) {
    self.element = element
    self.arrangement = arrangement
  }

  var instance: ViewInstance { element.instance }
  var description: String { "drawing of \(element.title)" }

  mutating func evaluate(members: borrowing Members<DisplayList>, in context: borrowing RuleContext<DisplayList>)
    -> DisplayList
  {
    let hasMoved: Bool = context.hasChanged(arrangement)
    let arrangement: Arrangement = arrangement.value
    let drawnCount: Input<Int>? = element.drawnCount(in: arrangement)
    let count: Int = min(drawnCount?.value ?? .max, arrangement.children.count)
    let version: Int = element.motion?.version ?? 0
    let isRestaged: Bool = exchange(&stageVersion, with: version) != version
    let canPatch: Bool = !hasMoved && !isRestaged && count == members.count
    let result: DisplayList
    if canPatch, let list, moving.count <= Self.few {
      result = patched(
        list, members: members, of: arrangement, total: count + (count < arrangement.children.count ? 1 : 0))
    } else {
      if !canPatch {
        members.removeAll(from: count)
        for layer in 0..<count {
          let index: Int = arrangement.paintOrder?[layer] ?? layer
          members.set(arrangement.children[index].stagedDisplay(for: arrangement.places[index].proposal), at: layer)
        }
      }
      result = rebuilt(members: members, of: arrangement, drawnCount: drawnCount)
    }
    list = result
    let whole: DisplayList = element.withExits(result)
    element.shown.list = whole
    return whole
  }

  private mutating func patched(
    _ old: DisplayList, members: borrowing Members<DisplayList>, of arrangement: Arrangement, total: Int
  ) -> DisplayList {
    var list: DisplayList = old
    for layer in members.takeChanged() { list = list.replacingChild(at: layer, of: total, with: members[layer]) }
    for layer in exchange(&moving, with: []) {
      list = list.replacingChild(
        at: layer, of: total, with: members[layer], offset: origin(ofLayer: layer, in: arrangement, sight: nil))
    }
    return list
  }

  private mutating func rebuilt(
    members: borrowing Members<DisplayList>, of arrangement: Arrangement, drawnCount: Input<Int>?
  ) -> DisplayList {
    _ = members.takeChanged()
    let count: Int = members.count
    let old: Arrangement? = exchange(&element.shownArrangement, with: arrangement)
    let change: Change? = element.changeForTurnover
    let sight: CGRect? = change != nil && max(count, old?.children.count ?? 0) > Self.few ? element.surroundings : nil
    let admitsArrivals: (Bool) -> Bool = element.admitsArrivals()
    var children: [DisplayList.Child] = []
    children.reserveCapacity(count)
    moving = []
    for layer in 0..<count {
      children.append(
        DisplayList.Child(offset: origin(ofLayer: layer, in: arrangement, sight: sight), list: members[layer]))
    }
    if let change, let old, old.children != arrangement.children {
      element.noteTurnover(
        from: old.sizedChildren, to: arrangement.sizedChildren, in: change, admitsArrivals: admitsArrivals
      ) {
        sight?.contains($0.shown.origin) ?? true
      }
    }
    if count < arrangement.children.count, let drawnCount {
      children.append(UndrawnTail.placeholder(from: count, in: arrangement, drawnCount: drawnCount))
    }
    let list: DisplayList = DisplayList(children: children)
    return arrangement.paintOrder.map { DisplayList(list, paintOrder: $0) } ?? list
  }

  private mutating func origin(ofLayer layer: Int, in arrangement: Arrangement, sight: CGRect?) -> CGPoint {
    let index: Int = arrangement.paintOrder?[layer] ?? layer
    let (child, frame): (Element, CGRect) = (arrangement.children[index], arrangement.shownPlace(at: index).frame)
    let origin: CGPoint = child.present(origin: frame.origin, from: element) { old, _ in
      sight.map(frame.union(CGRect(origin: old, size: frame.size)).touches) ?? true
    }
    if child.motion?.origin != nil { moving.append(layer) }
    return origin
  }
}

extension Element {
  /// The window and as much again on each side, in the element's coordinates as it was last drawn.
  fileprivate var surroundings: CGRect {
    let window: CGSize = instance.services.windowSize.untrackedValue
    return CGRect(origin: shownOriginInWindow.negated, size: window).insetBy(dx: -window.width, dy: -window.height)
  }
}

extension Arrangement {
  fileprivate var sizedChildren: [(element: Element, size: CGSize)] {
    zip(children, places).map { ($0, $1.frame.size) }
  }
}
