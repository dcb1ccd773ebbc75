/// The rows of a `ForEach` that are built, by index.
struct RowTable {
  /// A lazy container builds a few rows out of many. Any other builds them all, and so need not hash their indices.
  private let isSparse: Bool
  private var sparse: [Int: Row] = [:]
  private(set) var dense: [Row?] = []

  init(isSparse: Bool) {
    self.isSparse = isSparse
  }

  subscript(index: Int) -> Row? {
    get { isSparse ? sparse[index] : index < dense.count ? dense[index] : nil }
    set {
      guard !isSparse else {
        sparse[index] = newValue
        return
      }
      while dense.count <= index { dense.append(nil) }
      dense[index] = newValue
    }
  }

  mutating func removeAll() {
    sparse.removeAll(keepingCapacity: true)
    dense = []
  }
}
