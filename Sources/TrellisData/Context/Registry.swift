import TrellisGraph

/// The one model that a context has for each row of a table. It keeps none of them alive.
///
/// Rows mostly come in runs, so they are kept in pages, and few lookups need a hash.
final class Registry {
  private struct Entry {
    private unowned let model: any PersistentModel
    private let address: Unmanaged<AnyObject>

    init(_ model: any PersistentModel) {
      self.model = model
      address = .passUnretained(model)
    }

    var instance: Instance? { address.ifAlive { Instance(model, state: model._modelState) } }
  }

  private final class Page {
    static let size: Int = 32

    var entries: [Entry?] = Array(repeating: nil, count: size)
  }

  private var pages: [Int64: Page] = [:]
  private var last: (number: Int64, page: Page?) = (.min, nil)
  /// At this many pages, those whose models have all been freed are swept out.
  private var sweepingCount: Int = 64

  subscript(row: Int64) -> Instance? { page(of: row)?.entries[Self.place(of: row)]?.instance }

  var all: [Instance] { pages.values.flatMap { $0.entries.compactMap { $0?.instance } } }

  func all(in rows: ClosedRange<Int64>) -> [Instance] {
    rows.count < pages.count * Page.size ? rows.compactMap { self[$0] } : all.filter { rows.contains($0.state.row) }
  }

  func add(_ instance: Instance) {
    let row: Int64 = instance.state.row
    (page(of: row) ?? addPage()).entries[Self.place(of: row)] = Entry(instance.model)
  }

  func remove(row: Int64) { page(of: row)?.entries[Self.place(of: row)] = nil }

  private static func place(of row: Int64) -> Int { Int(row.magnitude) % Page.size }

  private func page(of row: Int64) -> Page? {
    let number: Int64 = row / Int64(Page.size)
    if last.number != number { last = (number, pages[number]) }
    return last.page
  }

  /// Adds the page that was last looked for.
  private func addPage() -> Page {
    if pages.count >= sweepingCount {
      pages = pages.filter { $0.value.entries.contains { $0?.instance != nil } }
      sweepingCount = max(64, 4 * pages.count)
    }
    let page: Page = Page()
    pages[last.number] = page
    last.page = page
    return page
  }
}
