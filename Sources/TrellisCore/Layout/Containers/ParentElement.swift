import Foundation
import TrellisGraph

/// An element with any number of children. Subclasses say where they go.
class ParentElement: Element {
  let direction: Attribute<LayoutDirection>
  /// As it was last drawn.
  var shownArrangement: Arrangement? = nil
  private var arrangements: ProposalMemo<Arrangement> = ProposalMemo()

  override init(in context: ViewContext) {
    direction = context.environment.layoutDirection
    super.init(in: context)
  }

  /// Computes what `arrangement(for:)` remembers.
  func arrange(_ proposal: ProposedViewSize) -> Arrangement { preconditionFailure("Abstract.") }

  /// Whether members that are new to the arrangement were inserted, and have not only come into sight. It is asked
  /// each time the arrangement is drawn anew.
  func admitsArrivals() -> (_ hasDepartures: Bool) -> Bool { { _ in true } }

  final func arrangement(for proposal: ProposedViewSize) -> Attribute<Arrangement> {
    arrangements.attribute(for: simplified(proposal)) {
      subgraph.rule(ArrangementRule(element: self, key: $0), evaluation: .lazy.whileRead)
    }
  }

  /// Completes an arrangement from places that were worked out from left to right.
  final func arranged(_ children: [Element], at places: [ChildPlacement], in size: CGSize, zIndices: [Double]? = nil)
    -> Arrangement
  {
    var (places, layers): ([ChildPlacement], [Double]?) = (places, zIndices)
    for index in places.indices {
      places[index] = places[index].checked(by: self, in: size)
      if layers == nil, children[index].zIndex != 0 { layers = children.map(\.zIndex) }
    }
    let order: [Int]? = layers.map { layers in children.indices.sorted { layers[$0] < layers[$1] } }
    return Arrangement(
      children: children,
      places: places,
      paintOrder: order?.elementsEqual(children.indices) == true ? nil : order,
      mirrorWidth: direction.value == .rightToLeft ? size.width : nil)
  }

  final override func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? {
    arrangement(for: proposal).value.shownPlace(of: child)
  }

  final override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    guard passesUp(key) else { return .none }
    // The row remembers these, and most rows are small.
    if reachesRow, key.isForRow, subelements.count <= 16 { return subelements.preference(key) }
    return remembered(.preference(ObjectIdentifier(key))) { self.subelements.preference(key) }
  }

  final override func display(for proposal: ProposedViewSize) -> Attribute<DisplayList> {
    super.display(for: simplified(proposal))
  }

  final override func drawing(for proposal: ProposedViewSize) -> DisplayList { display(for: proposal).value }

  final override func makeDisplay(_ key: ProposalKey) -> Attribute<DisplayList> {
    subgraph.rule(
      ParentDisplay(element: self, arrangement: arrangement(for: key.proposal)), evaluation: .lazy.whileRead)
  }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self as ParentElement)
  }
}

/// Where a container's children are, for one proposal.
final class Arrangement: SelfComparing {
  let children: [Element]
  /// As if from left to right.
  let places: [ChildPlacement]
  /// The children's indices from back to front, unless that is their own order.
  let paintOrder: [Int]?
  /// The container's width, if it runs from right to left.
  private let mirrorWidth: CGFloat?
  private lazy var indices: [ObjectIdentifier: Int] = Dictionary(
    uniqueKeysWithValues: zip(children.map(ObjectIdentifier.init), children.indices))

  fileprivate init(children: [Element], places: [ChildPlacement], paintOrder: [Int]?, mirrorWidth: CGFloat?) {
    self.children = children
    self.places = places
    self.paintOrder = paintOrder
    self.mirrorWidth = mirrorWidth
  }

  func shownPlace(of child: Element) -> ChildPlacement? { indices[ObjectIdentifier(child)].map(shownPlace(at:)) }

  func shownPlace(at index: Int) -> ChildPlacement {
    mirrorWidth.map { LayoutDirection.rightToLeft.apply(to: places[index], width: $0) } ?? places[index]
  }

  func isSame(as other: Arrangement) -> Bool {
    (places, paintOrder, mirrorWidth, children) == (other.places, other.paintOrder, other.mirrorWidth, other.children)
  }
}

@MainActor
private struct ArrangementRule: @MainActor Rule, OwnedRule {
  let element: ParentElement
  let key: ProposalKey

  var instance: ViewInstance { element.instance }
  var description: String { "placement in \(element.title)" }

  func evaluate() -> Arrangement { element.arrange(key.proposal) }
}
