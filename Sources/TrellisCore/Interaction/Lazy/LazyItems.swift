/// The members of a lazy container, numbered without being built.
///
/// In a grid an item is one member. In a stack it is a whole row of a `ForEach`, so that rows which may be empty need
/// not be built to be counted. Items that share a section and a role form a block, and a line never spans two blocks.
@MainActor
final class LazyItems {
  enum Role {
    case header, content, footer
  }

  struct Block {
    let role: Role
    /// The same for the blocks of one section.
    let section: Int
    var items: Range<Int>
  }

  /// The items that come from one `ForEach`.
  struct Run {
    let rows: Rows
    let start: Int
    /// `nil` if an item is a whole row.
    let membersPerRow: Int?
  }

  private(set) var blocks: [Block] = []
  private(set) var runs: [Run] = []
  private lazy var runIndices: [ObjectIdentifier: Int] = Dictionary(
    uniqueKeysWithValues: zip(runs.map { ObjectIdentifier($0.rows) }, runs.indices))
  /// The rows that were opened up to reach what is inside them, each with its first item.
  private var opened: [(rows: Rows, index: Int, item: Int)] = []
  private let isGrid: Bool
  private var section: Int = 0

  var count: Int { blocks.last?.items.upperBound ?? 0 }

  init(_ list: ViewList, isGrid: Bool) {
    self.isGrid = isGrid
    add(list, role: .content)
  }

  /// Builds the item if need be. An empty one may have no row.
  func item(at index: Int) -> (elements: [Element], row: Row?, rows: Rows) {
    let run: Run = run(containing: index)
    let (position, member): (Int, Int) = (index - run.start).quotientAndRemainder(dividingBy: run.membersPerRow ?? 1)
    if run.rows.isKnownEmpty(at: position) { return ([], nil, run.rows) }
    let row: Row = run.rows.row(at: position)
    return (run.membersPerRow == nil ? row.list.elements : [row.list.elements[member]], row, run.rows)
  }

  func run(containing item: Int) -> Run { runs[runs.lastIndex(startingBy: item, start: \.start)] }
  func run(of rows: ObjectIdentifier) -> Run? { runIndices[rows].map { runs[$0] } }

  func blockIndex(of item: Int) -> Int { blocks.lastIndex(startingBy: item, start: \.items.lowerBound) }

  /// The first item of a row, if the row is still there.
  func index(of row: Row, in rows: Rows) -> Int? {
    guard row.subgraph.isAlive, let run = run(of: ObjectIdentifier(rows)) else { return nil }
    return run.start + row.index * (run.membersPerRow ?? 1)
  }

  func index(ofID id: AnyHashable) -> Int? {
    opened.first { $0.item < count && $0.rows.id(at: $0.index) == id }?.item
      ?? runs.lazy.compactMap { run in run.rows.index(ofID: id).map { run.start + $0 * (run.membersPerRow ?? 1) } }
      .first
  }

  private func add(_ list: ViewList, role: Role) {
    switch list {
    case .element: preconditionFailure("A lazy container's members are all in rows.")
    case .group(let lists): for list in lists { add(list, role: role) }
    case .branch(let branch): add(branch.value.list, role: role)
    case .rows(let rows): add(rows.value, role: role)
    case .section(let header, let content, let footer):
      section += 1
      for (list, role) in [(header, Role.header), (content, .content), (footer, .footer)] { add(list, role: role) }
      section += 1
    }
  }

  private func add(_ rows: Rows, role: Role) {
    guard rows.count > 0, rows.membersPerRow != 0 else { return }
    if rows.membersPerRow == nil {
      // The first row speaks for the rest. A wrong guess costs laziness or pinning, and nothing else.
      let areNested: Bool = isGrid || rows.areNested ?? rows.row(at: 0).list.isNested
      rows.areNested = areNested
      if areNested {
        for index in 0..<rows.count {
          opened.append((rows, index, count))
          add(rows.row(at: index).list, role: role)
        }
        return
      }
    }
    let run: Run = Run(rows: rows, start: count, membersPerRow: isGrid ? rows.membersPerRow : nil)
    let end: Int = run.start + rows.count * (run.membersPerRow ?? 1)
    runs.append(run)
    if let last = blocks.last, last.role == role, last.section == section {
      blocks[blocks.count - 1].items = last.items.lowerBound..<end
    } else {
      blocks.append(Block(role: role, section: section, items: run.start..<end))
    }
  }
}

extension ViewList {
  /// Whether the list has a section, or a `ForEach` of the user's.
  fileprivate var isNested: Bool {
    switch self {
    case .element: false
    case .section: true
    case .group(let lists): lists.contains(where: \.isNested)
    case .branch(let branch): branch.value.list.isNested
    case .rows(let rows): !rows.value.isDeferral
    }
  }
}

extension Array {
  /// The last element whose `start` is at most `value`. The starts ascend, from one that is no greater.
  func lastIndex(startingBy value: Int, start: (Element) -> Int) -> Int {
    var (low, high): (Int, Int) = (0, count)
    while high - low > 1 {
      let middle: Int = (low + high) / 2
      if start(self[middle]) <= value { low = middle } else { high = middle }
    }
    return low
  }
}
