import Foundation

/// What is inside lets clicks through.
struct Passive: DisplayMark {
  func admitsPointer(at point: CGPoint) -> Bool { false }
}

/// What is inside takes clicks in a path, whatever it draws.
struct HitArea: DisplayMark {
  let path: Path
  var eoFill: Bool = false

  func bounds(around content: CGRect, in frame: CGRect) -> CGRect { content.union(path.boundingRect) }
  func admitsPointer(at point: CGPoint) -> Bool { path.contains(point, eoFill: eoFill) }
  func catchesPointer(at point: CGPoint, in size: CGSize) -> Bool { true }
}

/// What is inside belongs to a view that has a gesture, or names its coordinates.
private struct Landmark: DisplayMark {
  weak var element: Element?
}

extension Element {
  /// Marks a list as this element's, so that a hit in it tells where the element is drawn.
  package func landmark(_ list: DisplayList, for proposal: ProposedViewSize) -> DisplayList {
    list.marked(Landmark(element: self), size: presentedSize(for: proposal))
  }
}
