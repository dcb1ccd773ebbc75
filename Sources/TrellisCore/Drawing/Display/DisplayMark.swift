import Foundation

/// A fact about a rectangle of a display list that draws nothing, such as "this is a button" or "Tab stays in here".
///
/// Each feature defines its own marks and looks for them with `mark(_:)`. The requirements are only what code that knows
/// no feature must ask. Since marks travel with the picture, what they say cannot disagree with it.
package protocol DisplayMark: Equatable {
  /// Covers the mark, whose own rectangle is `frame`, and the content inside it.
  func bounds(around content: CGRect, in frame: CGRect) -> CGRect

  /// Whether the pointer gets through to the content.
  func admitsPointer(at point: CGPoint) -> Bool
  /// Whether the pointer stops here even though it has hit nothing in the content.
  func catchesPointer(at point: CGPoint, in size: CGSize) -> Bool
  /// The element that a hit inside the mark is told about.
  var element: Element? { get }
  /// Whether a hit inside the mark lists it among its stops.
  var isHitStop: Bool { get }

  /// What stays of the mark in the last picture of a view that has been removed. It must not refer to the view.
  var frozen: Self? { get }
}

extension DisplayMark {
  package func bounds(around content: CGRect, in frame: CGRect) -> CGRect { content.union(frame) }
  package func admitsPointer(at point: CGPoint) -> Bool { true }
  package func catchesPointer(at point: CGPoint, in size: CGSize) -> Bool { false }
  package var element: Element? { nil }
  package var isHitStop: Bool { element != nil }
  package var frozen: Self? { nil }
}

extension DisplayList {
  /// The list with a mark around it, for a rectangle of some size at its origin.
  package func marked(_ mark: some DisplayMark, size: CGSize) -> DisplayList {
    DisplayList(self, annotation: Annotation(size: size, kind: .mark(AnyDisplayMark.wrapping(mark))))
  }

  /// The mark that is the top of this list, if it is of a type.
  package func mark<Mark: DisplayMark>(_ type: Mark.Type) -> Mark? {
    if case .annotated(let annotation, _) = content { annotation.mark(type) } else { nil }
  }
}
