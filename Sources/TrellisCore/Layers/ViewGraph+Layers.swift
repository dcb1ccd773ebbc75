import Foundation

// While a layer floats over the views, input is routed as if it were all that there is.
extension ViewGraph {
  /// What the keyboard can reach. A complete list has even what is far out of sight.
  func keyList(isComplete: Bool = false) -> DisplayList {
    let whole: DisplayList = isComplete ? completeDisplayList : displayList
    return services.layers.active.last.map { Layers.displayList(of: [$0]) } ?? whole
  }

  /// What the pointer can reach from a point.
  func pointerList(at point: CGPoint) -> DisplayList {
    let front: [LayerElement] = services.layers.front
    guard !front.isEmpty else { return displayList }
    // Views hear of a pointer that is over them even if they are hidden, so a menu must shield those below it.
    if let layer = front.last(where: { $0.contains(point) }) { return Layers.displayList(of: [layer]) }
    return front[0].spares(point) ? displayList : Layers.displayList(of: front)
  }

  /// Closes the menus or the popover that a click has missed, and returns whether that spends the click.
  func dismissLayers(outside point: CGPoint) -> Bool {
    let front: [LayerElement] = services.layers.front
    guard let first = front.first, first.kind != .modal, !front.contains(where: { $0.contains(point) }),
      !first.spares(point)
    else { return false }
    for layer in front.reversed() { layer.dismiss() }
    return true
  }
}
