@testable import TrellisGraph

extension Graph {
  /// The bytes that the graph holds in its arena and its work lists, without what rules and values allocate.
  var byteCount: Int {
    let lists: [Int] = [
      engine.record.frames.byteCount, engine.record.marking.byteCount, engine.record.staleWatchers.byteCount,
      engine.record.deadNodes.byteCount, engine.record.deadRegions.byteCount, engine.record.orphans.byteCount,
    ]
    return lists.reduce(engine.record.arena.byteCount, +)
  }
}

extension TrivialStack {
  fileprivate var byteCount: Int { capacity * MemoryLayout<Element>.stride }
}
