import TrellisGraph

/// The rows of a `ForEach`, each built when it is first asked for.
@MainActor
package class Rows {
  /// How many rows one rule looks at, to see which of them are empty.
  private static let chunkSize: Int = 128

  var count: Int { preconditionFailure("Abstract.") }
  /// How many members every row has, if its type says.
  var membersPerRow: Int? { preconditionFailure("Abstract.") }
  /// The type of each row's view.
  var contentType: any View.Type { preconditionFailure("Abstract.") }
  /// Whether this is a view that is put off until it is in sight, and no `ForEach` of the user's.
  var isDeferral: Bool { preconditionFailure("Abstract.") }
  /// The attribute whose value this is, once that has run. A rule that reads a row's index reads this first.
  var attribute: Attribute<Rows>!
  /// Whether the rows hold sections or long lists of their own, once a lazy container has looked.
  var areNested: Bool? = nil

  /// Whether the last run of `attribute` changed the count, or the index of a row that is built. If not, whoever only
  /// lists the rows does not hear of it.
  var isRearranged: Bool = true

  /// Set while a row is built that will never be shown.
  private var isBuildingTemporaryRow: Bool = false

  private lazy var mayBeEmpty: Bool = ViewChoice.outcomes(of: contentType).contains { $0 == EmptyView.self }
  /// For each chunk that has been asked about.
  private var emptiness: [Int: Attribute<[Bool]>] = [:]

  let context: ViewContext
  /// Only the rows that are built.
  var rowsByIndex: RowTable

  /// Whether a row that is built now is temporary, itself or as a part of one that is.
  final var buildsTemporaryRow: Bool { isBuildingTemporaryRow || context.membership.lazyRow?.isTemporary == true }

  init(in context: ViewContext) {
    self.context = context
    rowsByIndex = RowTable(isSparse: context.membership.isLazy)
  }

  /// In a lazy container the row lasts only while some rule has asked for it in its last run.
  final func row(at index: Int) -> Row {
    let built: Row? = rowsByIndex[index]
    let row: Row = built ?? buildRow(at: index)
    if built == nil { rowsByIndex[index] = row }
    if context.membership.isLazy { lease(row).value }
    return row
  }

  /// Whether a row need not be built, since an `if` leaves nothing of it. A filter may do that to most of a long list.
  final func isKnownEmpty(at index: Int) -> Bool {
    guard count > Self.chunkSize, rowsByIndex[index] == nil, mayBeEmpty else { return false }
    let start: Int = index - index % Self.chunkSize
    if emptiness[start] == nil {
      emptiness[start] = context.observingRule { [unowned self] in
        attribute.value
      } _: { rows in
        (start..<start + Self.chunkSize).map { $0 < rows.count && type(of: rows.view(at: $0)) == EmptyView.self }
      }
    }
    return emptiness[start]?.value[index - start] == true
  }

  /// Builds a row only to ask about it, unless it is built already. Call `end` on it before the next layout.
  final func temporaryRow(at index: Int) -> Row? {
    guard rowsByIndex[index] == nil, !isKnownEmpty(at: index) else { return nil }
    isBuildingTemporaryRow = true
    defer { isBuildingTemporaryRow = false }
    return row(at: index)
  }

  /// Frees a row whose element is still there.
  final func end(_ row: Row) {
    guard row.subgraph.isAlive else { return }
    rowsByIndex[row.index] = nil
    letGo(row)
    row.subgraph.invalidate()
  }

  private func lease(_ row: Row) -> Attribute<Void> {
    if let lease = row.lease, lease.isAlive { return lease }
    let rule: Lease = Lease { [self] in
      guard row.subgraph.isAlive, !row.isTemporary else { return }
      context.services.adjustments.add(.endRows) { [self] in
        if row.lease?.isAlive != true { end(row) }
      }
    }
    let lease: Attribute<Void> = row.subgraph.rule(rule, evaluation: .lazy.whileRead)
    row.lease = lease
    return lease
  }

  func buildRow(at index: Int) -> Row { preconditionFailure("Abstract.") }

  /// Forgets a row whose element is still there, all but its state.
  func letGo(_ row: Row) { preconditionFailure("Abstract.") }

  func id(at index: Int) -> AnyHashable { preconditionFailure("Abstract.") }

  /// A row's element, if that can be a tag.
  func hashableElement(at index: Int) -> AnyHashable? { preconditionFailure("Abstract.") }

  /// What selects a row that has no tag of its own.
  func implicitTag(at index: Int) -> AnyHashable { preconditionFailure("Abstract.") }

  /// The view that a row's `if`s come to, found without building the row.
  func view(at index: Int) -> any View { preconditionFailure("Abstract.") }

  /// Finds a row by its element's id, or by one that its view is given, without building any.
  func index(ofID id: AnyHashable) -> Int? { preconditionFailure("Abstract.") }
}

/// A row that has been built.
class Row {
  /// Kept up to date while `subgraph` lives.
  var index: Int
  let subgraph: Subgraph
  var list: ViewList = .group([])
  var lease: Attribute<Void>? = nil
  /// Whether its element has left the data. A row that has only scrolled away ends without this.
  var isDeleted: Bool = false
  /// Whether it is built only to be asked about, and so is never shown and leaves no state behind.
  let isTemporary: Bool
  unowned let rows: Rows
  /// The row around this one in the same lazy container.
  unowned let outer: Row?

  @MainActor
  init(index: Int, of rows: Rows, subgraph: Subgraph) {
    self.index = index
    self.rows = rows
    outer = rows.context.membership.lazyRow
    isTemporary = rows.buildsTemporaryRow
    self.subgraph = subgraph
  }
}

/// The rule of an attribute that the graph frees when its last reader leaves, which then ends a row.
private final class Lease: Rule {
  private let end: () -> Void

  init(end: @escaping () -> Void) {
    self.end = end
  }

  deinit {
    end()
  }

  func evaluate() {}
}
