import TrellisGraph

/// Where a model is stored.
struct RowAddress {
  let store: String
  let row: Int64
  /// Tells apart two copies of a store, which have one identifier. `nil` in memory, or if it is not known.
  var file: String? = nil
}

/// The rows that the models created by this process were saved in.
///
/// With this a model keeps its identifier when it is first saved, so its view keeps its state and its selection.
enum SavedRows {
  /// Models with consecutive serial numbers in consecutive rows. Most saves make just one run.
  private struct Run {
    let store: String
    let serial: Int64
    let row: Int64
    var count: Int64
  }

  private struct Runs {
    var bySerial: [Run] = []
    /// By store, and then by file.
    var byRow: [String: [String?: [Run]]] = [:]
    var redirected: [Int64: RowAddress] = [:]
  }

  private static let runs: Locked<Runs> = Locked(Runs())

  /// Call before committing, so that no context can see a row and not know its number.
  ///
  /// - Parameter serials: In rising order. They get the rows from `first` on.
  static func add(_ serials: [Int64], from first: RowAddress) {
    let new: [Run] = coalesce(serials, from: first)
    runs.withValue { runs in
      runs.bySerial.insert(sorted: new, by: \.serial)
      // Rows are used again only if the file has been put back from a copy, and then the old runs are void.
      var own: [Run] = runs.byRow[first.store, default: [:]].removeValue(forKey: first.file) ?? []
      while !new.isEmpty, let last: Run = own.last, last.row + last.count > first.row { own.removeLast() }
      own += new
      runs.byRow[first.store]?[first.file] = own
      if !runs.redirected.isEmpty { for serial in serials { runs.redirected[serial] = nil } }
    }
  }

  /// Takes back what a save that has failed had added.
  static func remove(_ serials: [Int64]) {
    let failed: Set<Int64> = Set(serials)
    runs.withValue { runs in
      runs.bySerial.removeAll { failed.contains($0.serial) }
      runs.byRow = runs.byRow.mapValues { $0.mapValues { $0.filter { !failed.contains($0.serial) } } }
    }
  }

  /// Leads the identifier of a model that was merged to the row that has its values.
  static func redirect(_ serial: Int64, to address: RowAddress) {
    runs.withValue { $0.redirected[serial] = address }
  }

  private static func coalesce(_ serials: [Int64], from first: RowAddress) -> [Run] {
    var runs: [Run] = []
    for (serial, row) in zip(serials, first.row...) {
      if let last: Run = runs.last, last.serial + last.count == serial {
        runs[runs.count - 1].count += 1
      } else {
        runs.append(Run(store: first.store, serial: serial, row: row, count: 1))
      }
    }
    return runs
  }

  static func address(ofSerial serial: Int64) -> RowAddress? {
    runs.withValue { runs in
      if let address: RowAddress = runs.redirected[serial] { return address }
      guard let run: Run = runs.bySerial.last(before: { $0.serial > serial }), serial < run.serial + run.count else {
        return nil
      }
      return RowAddress(store: run.store, row: run.row + serial - run.serial)
    }
  }

  static func serial(at address: RowAddress) -> Int64? {
    runs.withValue { runs in
      guard !runs.bySerial.isEmpty, let files: [String?: [Run]] = runs.byRow[address.store] else { return nil }
      // An identifier that was decoded does not know its file.
      let own: [Run]? = files[address.file] ?? (address.file == nil && files.count == 1 ? files.first?.value : nil)
      guard let run: Run = own?.last(before: { $0.row > address.row }), address.row < run.row + run.count else {
        return nil
      }
      return run.serial + address.row - run.row
    }
  }
}

extension Array {
  /// Adds sorted elements to sorted ones. They nearly always belong at the end, so only that part is sorted again.
  fileprivate mutating func insert(sorted new: [Element], by key: (Element) -> Int64) {
    guard let least: Int64 = new.first.map(key) else { return }
    let start: Int = partitionPoint { key($0) > least }
    replaceSubrange(start..., with: (self[start...] + new).sorted { key($0) < key($1) })
  }
}

extension RandomAccessCollection where Index == Int {
  /// The first position that passes a test which, once passed, all later ones pass.
  func partitionPoint(_ isPast: (Element) -> Bool) -> Int {
    var range: Range<Int> = startIndex..<endIndex
    while !range.isEmpty {
      let middle: Int = range.lowerBound + range.count / 2
      range = isPast(self[middle]) ? range.lowerBound..<middle : middle + 1..<range.upperBound
    }
    return range.lowerBound
  }

  fileprivate func last(before isPast: (Element) -> Bool) -> Element? {
    let point: Int = partitionPoint(isPast)
    return point > startIndex ? self[point - 1] : nil
  }
}
