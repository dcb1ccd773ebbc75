/// Names a member of a `RowStack` for as long as its element is in the data, whether it is built or not.
package struct RowID: Hashable {
  let rows: ObjectIdentifier
  /// The id of its item. An item is a row of a `ForEach`, or a view outside any.
  package let id: AnyHashable
  /// Which of its item's members it was.
  package let member: Int
  /// Where it was in its `ForEach`, and so where to look first.
  let hint: Int
  /// Tells it from other rows with the same id, for as long as it is built.
  weak var row: Row? = nil
  /// For a member that comes from a `ForEach` inside its item, where a new sibling would change `member`.
  var nesting: Nesting? = nil

  struct Nesting: Hashable {
    /// Innermost first.
    let ids: [AnyHashable]
    /// Which member of the innermost row it is.
    let member: Int
  }

  package static func == (first: RowID, second: RowID) -> Bool {
    guard first.rows == second.rows, first.id == second.id, first.nesting == second.nesting else { return false }
    return first.nesting != nil || first.member == second.member
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(id)
    hasher.combine(nesting)
  }
}
