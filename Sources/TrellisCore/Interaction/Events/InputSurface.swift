import Foundation

/// One host's views, as the routers of input see them.
@MainActor
protocol InputSurface: AnyObject {
  var services: ViewServices { get }
  var input: InputRouter { get }
  var bounds: CGRect { get }
  /// What is on show as of the last update.
  var displayList: DisplayList { get }
  /// The same, with even what is far out of sight drawn.
  var completeDisplayList: DisplayList { get }

  /// Shows the changes that have been made so far.
  ///
  /// - Parameter isWithinEvent: Whether an event is still being answered, whose undo group must stay open.
  func update(isWithinEvent: Bool)
}

@MainActor
private final class SurfaceLink {
  weak var surface: (any InputSurface)? = nil
}

extension ViewServices {
  /// `nil` once the host has gone.
  var surface: (any InputSurface)? {
    get { existing(SurfaceLink.self)?.surface }
    set { service(madeBy: SurfaceLink.init).surface = newValue }
  }

  /// The press that is going on, or has just ended. `nil` when the running action answers a key, or no input at all.
  package var click: Click? { surface?.input.click }

  package var hasFocus: Bool { surface?.input.focus.focusedElement != nil }

  /// Takes the focus from whatever has it.
  package func clearFocus() {
    surface?.input.focus.clear()
  }
}

// While a layer floats over the views, input is routed as if it were all that there is.
extension InputSurface {
  /// What the keyboard can reach. A complete list has even what is far out of sight.
  func keyList(isComplete: Bool = false) -> DisplayList {
    let whole: DisplayList = isComplete ? completeDisplayList : displayList
    return services.layers.active.last.map { Layers.displayList(of: [$0]) } ?? whole
  }

  /// What the pointer can reach from a point.
  func pointerList(at point: CGPoint) -> DisplayList {
    if let layer = services.layers.all.last(where: { $0.kind != .passive }), layer.kind == .hovering,
      layer.contains(point)
    {
      return Layers.displayList(of: [layer])
    }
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
