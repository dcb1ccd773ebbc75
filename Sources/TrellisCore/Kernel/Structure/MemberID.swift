/// An id that a member has in its container, from a `ForEach` or from `id(_:)`.
class MemberID {
  /// The id of whatever encloses this one in the same container.
  let outer: MemberID?

  init(outer: MemberID?) {
    self.outer = outer
  }

  var value: AnyHashable { preconditionFailure("Abstract.") }
  /// What selects a member that has no tag of its own.
  var tag: AnyHashable { value }

  /// Innermost first.
  var values: [AnyHashable] { sequence(first: self, next: \.outer).map(\.value) }
}

final class TypedID<ID: Hashable>: MemberID {
  private let id: ID

  init(_ id: ID, outer: MemberID?) {
    self.id = id
    super.init(outer: outer)
  }

  override var value: AnyHashable { id }
}

/// For a row of a constant range.
final class NumberID: MemberID {
  private let number: AnyHashable
  private let offset: Int

  init(_ number: AnyHashable, offset: Int, outer: MemberID?) {
    (self.number, self.offset) = (number, offset)
    super.init(outer: outer)
  }

  override var value: AnyHashable { number }
  override var tag: AnyHashable { offset }
}

/// A view whose value shows that it has an id, so that it can be found before it is built.
protocol IdentifiedView {
  func hasID(_ id: AnyHashable) -> Bool
}

extension ModifiedContent: IdentifiedView where Content: IdentifiedView {
  func hasID(_ id: AnyHashable) -> Bool { content.hasID(id) }
}
