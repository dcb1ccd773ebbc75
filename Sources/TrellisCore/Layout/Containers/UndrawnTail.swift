import Foundation
import TrellisGraph

/// The end of a long stack in a scroll view, which is left undrawn until it comes near the screen.
///
/// The display list holds a placeholder for it. Whoever is about to use a part of the list first has the placeholders
/// there drawn. The drawn part only grows, by doubling, so all the drawing together stays linear.
struct UndrawnTail: DisplayMark {
  /// How many children are drawn from the start.
  static let head: Int = 64
  /// The placeholder also covers this many drawn children, for ink that overhangs a frame.
  private static let lookAhead: Int = 16

  fileprivate let drawnCount: Input<Int>
  private let start: Int

  static func == (first: UndrawnTail, second: UndrawnTail) -> Bool {
    first.drawnCount.attribute == second.drawnCount.attribute && first.start == second.start
  }

  /// The placeholder for the children from `start` on.
  @MainActor
  static func placeholder(from start: Int, in arrangement: Arrangement, drawnCount: Input<Int>) -> DisplayList.Child {
    var (low, high): (SIMD2<Double>, SIMD2<Double>) = (SIMD2(repeating: .infinity), SIMD2(repeating: -.infinity))
    for index in start - lookAhead..<arrangement.places.count {
      let frame: CGRect = arrangement.shownPlace(at: index).frame
      let corner: SIMD2<Double> = SIMD2(frame.origin.x, frame.origin.y)
      low = pointwiseMin(low, corner)
      high = pointwiseMax(high, corner + SIMD2(frame.size.width, frame.size.height))
    }
    let tail: UndrawnTail = UndrawnTail(drawnCount: drawnCount, start: start)
    let size: CGSize = CGSize(width: high.x - low.x, height: high.y - low.y)
    return DisplayList.Child(offset: CGPoint(x: low.x, y: low.y), list: DisplayList.empty.marked(tail, size: size))
  }

  /// Has whatever is undrawn in `area`, or anywhere, drawn.
  @MainActor
  static func draw(in area: CGRect?, of display: Attribute<DisplayList>) {
    while true {
      var tails: [UndrawnTail] = []
      display.value.walk(in: area) { list, _ in
        if let tail = list.mark(UndrawnTail.self) { tails.append(tail) }
      }
      if tails.isEmpty { return }
      for tail in tails { tail.drawnCount.value = area == nil ? .max : tail.start * 2 }
    }
  }
}

extension ParentElement {
  /// How many children to draw, if the rest may wait.
  func drawnCount(in arrangement: Arrangement) -> Input<Int>? {
    guard arrangement.children.count > UndrawnTail.head, arrangement.paintOrder == nil, isContained,
      nearest((any Viewport).self) != nil
    else { return nil }
    instance.services.noteUse(of: UndrawnTail.self)
    return rareInput(.other(ObjectIdentifier(UndrawnTail.self)), initially: UndrawnTail.head)
  }
}
