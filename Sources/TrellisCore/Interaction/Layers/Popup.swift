import Foundation
import TrellisGraph

/// A menu, a popover or a tip that its host shows on a surface of its own. Rectangles are in the window's coordinates.
@MainActor
package struct Popup {
  package let layer: Element
  /// The popup that it was opened from, if any.
  package let parent: Element?
  /// Where it is drawn, and where it would be on a screen with no edges.
  package let frame: CGRect
  package let wantedOrigin: CGPoint
  /// What it goes beside, and along which axis. With no axis, its corner goes at the anchor's.
  package var anchor: CGRect
  package var axis: Axis? = nil
  package let takesInput: Bool
  package let list: DisplayList
  private let shift: Input<CGSize>

  /// Call it from a rule.
  init?(_ layer: LayerElement) {
    guard let shift: Input<CGSize> = layer.shift else { return nil }
    self.layer = layer
    self.shift = shift
    parent = layer.anchor.element?.nearest(LayerElement.self)
    frame = layer.content.frameInWindow
    wantedOrigin = CGPoint(x: frame.minX - shift.value.width, y: frame.minY - shift.value.height)
    anchor = CGRect(origin: wantedOrigin, size: .zero)
    takesInput = layer.kind != .passive
    list = layer.displayList
    guard case .beside(let edge, _, _, _) = layer.place.value, let view: Element = layer.anchor.element else { return }
    anchor = view.frameInWindow
    axis = edge == .top || edge == .bottom ? .vertical : .horizontal
  }

  /// Says where the display server has put it, so that the pointer finds it there. The next frame shows the result.
  package func move(to origin: CGPoint) {
    if layer.subgraph.isAlive {
      shift.value = CGSize(width: origin.x - wantedOrigin.x, height: origin.y - wantedOrigin.y)
    }
  }

  /// Closes it, unless it is one that goes by itself.
  package func dismissIfMenu() {
    if let layer: LayerElement = layer.capability(LayerElement.self), layer.subgraph.isAlive, layer.kind == .menu {
      layer.dismiss()
    }
  }
}

/// Goes around a list that has popups in it, and holds the part that is the window's own.
struct WindowPart: DisplayMark {
  let list: DisplayList

  static func == (first: WindowPart, second: WindowPart) -> Bool { first.list === second.list }
}
