import Foundation
import TrellisCore

/// Where a gesture's view was when the gesture began.
///
/// Its coordinates stay as they were then. Otherwise a view that follows a drag would change the drag's own values.
@MainActor
struct GestureSite {
  private(set) weak var element: GestureElement?
  private let own: Hit.Stop
  /// From the inside out.
  private let surroundings: [Hit.Stop]

  init(_ element: GestureElement, at stop: Hit.Stop, in surroundings: [Hit.Stop]) {
    self.element = element
    own = stop
    self.surroundings = surroundings
  }

  var frameInWindow: CGRect { own.fromWindow.inverted().bounds(of: CGRect(origin: .zero, size: own.size)) }

  func convert(_ point: CGPoint, to space: CoordinateSpace) -> CGPoint {
    switch space {
    case .global: return point
    case .local: return own.convert(point)
    case .named(let name):
      guard let element = element?.element else { return point }
      let ancestor: Element? = element.query { element.ancestor(named: name) } ?? nil
      if let ancestor, let stop = surroundings.first(where: { $0.element === ancestor }) { return stop.convert(point) }
      element.instance.report(
        "No ancestor has the coordinate space \"\(name)\", so the window's is used.",
        hint: "Put .coordinateSpace(name:) on a view that contains this one.")
      return point
    }
  }

  /// A point of the window, in proportion to the view's size.
  func anchor(at point: CGPoint) -> UnitPoint {
    let (point, size): (CGPoint, CGSize) = (own.convert(point), own.size)
    return UnitPoint(x: size.width > 0 ? point.x / size.width : 0.5, y: size.height > 0 ? point.y / size.height : 0.5)
  }
}
