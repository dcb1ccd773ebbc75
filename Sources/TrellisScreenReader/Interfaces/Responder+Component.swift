import Foundation
import TrellisAccessibility
import TrellisCore

// Where an object is, and its focus.
extension Responder {
  func answerAsComponent(_ call: BusMessage) throws(BusError) -> [BusValue] {
    switch call.member {
    case "GetExtents": return [.rect(object.frame.moved(by: offset(to: try call.int(0))))]
    case "GetPosition": return Array(BusValue.rect(object.frame.moved(by: offset(to: try call.int(0)))).members[..<2])
    case "GetSize": return Array(BusValue.rect(object.frame).members[2...])
    case "Contains": return [.bool(object.frame.contains(try point(in: call)))]
    case "GetAccessibleAtPoint":
      let point: CGPoint = try point(in: call)
      return [.reference(to: children.last { $0.states.contains(.showing) && $0.frame.contains(point) }?.id)]
    // The layers of a window and of a widget.
    case "GetLayer": return [.uint32(object.role == .frame ? 7 : 3)]
    case "GetMDIZOrder": return [.int16(0)]
    case "GetAlpha": return [.double(1)]
    case "GrabFocus": return [.bool(act(grabFocus))]
    case "ScrollTo": return [.bool(tree?.element(of: object).map { element in act { _ in reveal(element) } } == true)]
    case "ScrollToPoint", "SetExtents", "SetPosition", "SetSize": return [.bool(false)]
    default: throw call.unknown
    }
  }

  /// From the window's coordinates to one of AT-SPI's kinds: the screen's, the window's or the parent's.
  func offset(to kind: Int) -> CGPoint {
    switch kind {
    case 0: tree?.window?.originOnScreen ?? .zero
    case 2: tree?.objects[object.parent]?.frame.origin.negated ?? .zero
    default: .zero
    }
  }

  /// Reads the arguments `x`, `y` and the kind of coordinates.
  func point(in call: BusMessage) throws(BusError) -> CGPoint {
    CGPoint(x: try call.int(0), y: try call.int(1)).moved(by: offset(to: try call.int(2)).negated)
  }

  private func reveal(_ element: Element) -> Bool {
    element.reveal()
    return true
  }

  private func grabFocus(in views: ViewGraph) -> Bool {
    guard let node: SemanticsNode = object.source else { return false }
    let isTied: Bool = AccessibilityFocus.of(views.services).move(to: node)
    // A list has the keyboard on behalf of its rows.
    let holder: Accessible? = object.role.isRow ? tree?.objects[object.parent] : object
    return holder.flatMap { tree?.element(of: $0) }.map(views.focus(within:)) == true || isTied
  }
}
