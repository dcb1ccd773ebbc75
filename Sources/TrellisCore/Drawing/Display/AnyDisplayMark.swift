import Foundation

/// A mark of any type.
///
/// It is an object and no `any DisplayMark`, since a node's content is copied at every step of a walk through a display
/// list, and an existential in it would make each of those copies a call into the runtime.
package class AnyDisplayMark {
  static func wrapping(_ mark: some DisplayMark) -> AnyDisplayMark { MarkBox(mark) }

  private let markType: ObjectIdentifier

  fileprivate init(markType: ObjectIdentifier) {
    self.markType = markType
  }

  /// The mark, if it is of a type.
  final func unwrapped<Mark: DisplayMark>(as type: Mark.Type) -> Mark? {
    markType == ObjectIdentifier(type) ? (self as! MarkBox<Mark>).mark : nil
  }

  var base: any DisplayMark { preconditionFailure("Abstract.") }

  func bounds(around content: CGRect, in frame: CGRect) -> CGRect { preconditionFailure("Abstract.") }
  func isEqual(to other: AnyDisplayMark) -> Bool { preconditionFailure("Abstract.") }
}

private final class MarkBox<Mark: DisplayMark>: AnyDisplayMark {
  let mark: Mark

  init(_ mark: Mark) {
    self.mark = mark
    super.init(markType: ObjectIdentifier(Mark.self))
  }

  override var base: any DisplayMark { mark }

  override func bounds(around content: CGRect, in frame: CGRect) -> CGRect { mark.bounds(around: content, in: frame) }
  override func isEqual(to other: AnyDisplayMark) -> Bool { other.unwrapped(as: Mark.self) == mark }
}
