import Foundation

extension RangeReplaceableCollection {
  /// Removes the elements at some offsets, all of which must be in the collection.
  public mutating func remove(atOffsets offsets: IndexSet) {
    precondition(offsets.last ?? -1 < count, "remove(atOffsets:) was given an offset beyond the end of the collection.")
    guard offsets.rangeView.count > 1 else {
      guard let first: Int = offsets.first else { return }
      let start: Index = index(startIndex, offsetBy: first)
      return removeSubrange(start..<index(start, offsetBy: offsets.count))
    }
    self = Self(enumerated().lazy.filter { !offsets.contains($0.offset) }.map(\.element))
  }
}

extension MutableCollection {
  /// Moves the elements at some offsets, in order, to before the one that is at `destination` now, or to the end.
  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    precondition(
      source.last ?? -1 < count && (0...count).contains(destination),
      "move(fromOffsets:toOffset:) was given an offset beyond the ends of the collection.")
    guard let first: Int = source.first, let last: Int = source.last else { return }
    // Nothing outside this stretch changes.
    let stretch: Range<Int> = Swift.min(first, destination)..<Swift.max(last + 1, destination)
    let places: [Index] = Array(indices.dropFirst(stretch.lowerBound).prefix(stretch.count))
    let staying: [Int] = stretch.filter { !source.contains($0) }
    let order: [Int] = staying.filter { $0 < destination } + Array(source) + staying.filter { $0 >= destination }
    let elements: [Element] = order.map { self[places[$0 - stretch.lowerBound]] }
    for (place, element) in zip(places, elements) { self[place] = element }
  }
}
