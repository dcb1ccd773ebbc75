import Foundation
import TrellisGraph

/// What floats over a window's views, from back to front.
///
/// Layers are made deep in the views, while the graph updates. So they reach the root by way of an input, which an
/// adjustment sets, and until then one that has been removed is skipped.
@MainActor
final class Layers {
  private let shown: Input<[LayerElement]>
  private let redraws: Input<Int>
  private var lastDrawn: [LayerElement] = []
  /// The most that a popup may measure. It is `nil` where everything must stay in the window.
  var popupRoom: CGSize? = nil

  init(in graph: Graph) {
    shown = graph.input([], name: "layers")
    redraws = graph.input(0, name: "transitions of layers")
  }

  var all: [LayerElement] { shown.value.filter(\.subgraph.isAlive) }
  /// Those that take input.
  var active: [LayerElement] { all.filter { $0.kind != .passive && $0.kind != .hovering } }

  /// The front layer, and if it is a menu those that it was opened from.
  var front: [LayerElement] {
    let active: [LayerElement] = active
    let menus: Int = active.reversed().prefix { $0.kind == .menu }.count
    return active.suffix(max(1, menus))
  }

  /// Whether a layer has a surface of its own. A sheet is in the window, so it takes what it must cover in there too.
  func isPopup(_ layer: LayerElement) -> Bool {
    popupRoom != nil && !layer.place.value.isWholeWindow
      && !all.drop { $0 !== layer }.contains { $0.place.value.isWholeWindow }
  }

  func add(_ layer: LayerElement) {
    let services: ViewServices = layer.instance.services
    services.adjustments.add(.viewport) { [self] in shown.value = all + [layer] }
    layer.subgraph.onInvalidate { services.adjustments.add(.viewport) { [self] in shown.value = all } }
  }

  /// Lets go of the layers, which refer to the services that hold this.
  func removeAll() {
    (shown.value, lastDrawn) = ([], [])
  }

  func redraw() {
    redraws.value += 1
  }

  /// Call from a rule.
  func drawn(in root: Element, over views: () -> DisplayList) -> DisplayList {
    let popups: [LayerElement] = all.filter(isPopup)
    let window: DisplayList = drawn(all.filter { !popups.contains($0) }, in: root, over: views)
    guard !popups.isEmpty else { return window }
    return DisplayList(stacking: [window] + popups.map(\.displayList)).marked(WindowPart(list: window), size: .zero)
  }

  private func drawn(_ layers: [LayerElement], in root: Element, over views: () -> DisplayList) -> DisplayList {
    _ = redraws.value
    let old: [LayerElement] = exchange(&lastDrawn, with: layers)
    if old != layers, let change = root.changeForTurnover {
      let size: CGSize = root.placedSize
      root.noteTurnover(from: old.map { ($0, size) }, to: layers.map { ($0, size) }, in: change) { _ in
        true
      } isInSight: {
        // A layer does not fade unless it says so.
        $0.transition != nil
      }
    }
    guard !layers.isEmpty else { return root.withExits(views(), areInFront: true) }
    let cover: Int? = layers.lastIndex { $0.hidesWhatIsBelow && $0.motion?.entrance == nil }
    let lists: [DisplayList] = layers[(cover ?? 0)...].map { $0.stagedDisplay(for: $0.placedProposal).value }
    return root.withExits(DisplayList(stacking: (cover == nil ? [views()] : []) + lists), areInFront: true)
  }

  /// What some layers show, at any time.
  static func displayList(of layers: [LayerElement]) -> DisplayList {
    DisplayList(stacking: layers.compactMap { layer in layer.query { layer.displayList } })
  }
}

extension Element {
  /// Whether the keyboard can reach the element: it is in the front layer, and nothing covers it.
  package var isInFront: Bool {
    let root: Element = ancestors.reduce(self) { $1 }
    return root.capability(LayerElement.self) === instance.services.layers.active.last && !isCovered
  }
}

extension ViewServices {
  var layers: Layers { self[Layers.self] }
}
