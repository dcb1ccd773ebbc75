import TrellisGraph

/// Where a model is stored.
struct RowAddress: Hashable {
  let store: String
  let row: Int64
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
    var byRow: [String: [Run]] = [:]
  }

  private static let runs: Locked<Runs> = Locked(Runs())

  /// Call before committing, so that no context can see a row and not know its number.
  ///
  /// - Parameter serials: In rising order. They get the rows from `first` on.
  static func add(_ serials: [Int64], from first: RowAddress) {
    var new: [Run] = []
    for (serial, row) in zip(serials, first.row...) {
      if let last: Run = new.last, last.serial + last.count == serial {
        new[new.count - 1].count += 1
      } else {
        new.append(Run(store: first.store, serial: serial, row: row, count: 1))
      }
    }
    runs.withValue { runs in
      for run in new {
        runs.bySerial.insert(run, at: runs.bySerial.partitionPoint { $0.serial > run.serial })
        let place: Int = runs.byRow[first.store, default: []].partitionPoint { $0.row > run.row }
        runs.byRow[first.store, default: []].insert(run, at: place)
      }
    }
  }

  /// Takes back what a save that has failed had added.
  static func remove(_ serials: [Int64]) {
    let failed: Set<Int64> = Set(serials)
    runs.withValue { runs in
      runs.bySerial.removeAll { failed.contains($0.serial) }
      runs.byRow = runs.byRow.mapValues { $0.filter { !failed.contains($0.serial) } }
    }
  }

  /// Leads the identifier of a model that was merged to the row that has its values.
  static func redirect(_ serial: Int64, to address: RowAddress) {
    let run: Run = Run(store: address.store, serial: serial, row: address.row, count: 1)
    runs.withValue { runs in runs.bySerial.insert(run, at: runs.bySerial.partitionPoint { $0.serial > serial }) }
  }

  static func address(ofSerial serial: Int64) -> RowAddress? {
    runs.withValue { runs in
      guard let run: Run = runs.bySerial.last(before: { $0.serial > serial }), serial < run.serial + run.count else {
        return nil
      }
      return RowAddress(store: run.store, row: run.row + serial - run.serial)
    }
  }

  static func serial(at address: RowAddress) -> Int64? {
    runs.withValue { runs in
      guard !runs.bySerial.isEmpty, let run: Run = runs.byRow[address.store]?.last(before: { $0.row > address.row }),
        address.row < run.row + run.count
      else { return nil }
      return run.serial + address.row - run.row
    }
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
