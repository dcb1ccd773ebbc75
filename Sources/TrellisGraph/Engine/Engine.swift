@usableFromInline typealias Engine = Ref<EngineRecord>

/// The state of one graph. Each operation on it has a file of its own, named `Engine+Operation.swift`.
@usableFromInline
struct EngineRecord {
  /// Holds the edge that the running rule's next read is expected to reuse. `nil` unless reads are being tracked.
  @usableFromInline var link: Ref<Edge?>? = nil
  /// The number of the running rule's run, from `clock`.
  @usableFromInline var run: UInt32 = 0
  /// Nothing queued is lower than this, so a clean node that is no higher is current.
  @usableFromInline var horizon: UInt32 = .max
  /// When this update began or was last disturbed, from `clock`.
  @usableFromInline var update: UInt32 = 0
  var clock: UInt32 = 0
  /// The state of the thread that is running this update.
  var thread: ThreadState! = nil
  let threadKey: UInt32 = ThreadState.key

  var frames: TrivialStack<Frame> = TrivialStack()
  var marking: TrivialStack<Edge> = TrivialStack()
  /// Stale barriers.
  var queue: HeightQueue = HeightQueue()
  var raising: HeightQueue = HeightQueue()
  var staleWatchers: TrivialStack<AnyAttribute> = TrivialStack()
  /// Transient nodes that lost their last reader in this update.
  var orphans: TrivialStack<AnyAttribute> = TrivialStack()
  /// Rules that used a value to which they can have no edge, and so run again after the next write.
  var blindReaders: [AnyAttribute] = []
  /// Members that close a loop, by the edges that stand in for them.
  var loopedMembers: [Edge: AnyAttribute] = [:]
  var deadNodes: TrivialStack<Node> = TrivialStack()
  var deadRegions: TrivialStack<Region> = TrivialStack()

  /// True from the start of a read that has work to do until its end. Writes are refused and memory is kept.
  var isUpdating: Bool = false
  var isSweeping: Bool = false
  /// How many calls that may run users' code are in progress, batches included.
  var holds: Int = 0
  /// The `Graph` has gone, and the last hold to end frees the engine.
  var isReleased: Bool = false
  var watcherCount: Int = 0

  var arena: Arena = Arena()
  var kinds: KindTable = KindTable()
  /// Both are set once, by `make()`.
  var root: Region! = nil
  /// Stands in as the source of edges whose own source was freed.
  var tombstone: Node! = nil

  var counters: Graph.Counters = Graph.Counters()
  /// Marks, plus checks of attributes that were not marked first.
  var visits: Int = 0
  var tracer: ((TraceEvent) -> Void)? = nil
  var equalityTracer: ((AnyAttribute, () -> Any) -> Void)? = nil
  var isTracing: Bool = false
  var diagnosticHandler: (GraphDiagnostic) -> Void = GraphDiagnostic.printToStandardError
  var reportedCycles: Set<Set<AnyAttribute>> = []
}

extension Engine {
  static func make() -> Engine {
    let engine: Engine = .allocate(EngineRecord())
    engine.record.root = engine.makeRegion(parent: nil, owner: nil)
    let kind: Kind = engine.kind(for: InputBody<Void>.self)
    engine.record.tombstone = .allocate(
      NodeRecord(generation: 0, flags: .input | .dead, height: 0, kind: kind, region: engine.record.root))
    engine.customize(engine.record.tombstone, name: "a freed attribute", isSame: nil)
    return engine
  }

  /// Keeps the engine alive, and watchers waiting, until the matching `endHold()`.
  @usableFromInline
  func beginHold() {
    record.holds &+= 1
  }

  @usableFromInline
  func endHold() {
    if record.holds == 1, record.watcherCount > 0, !record.isReleased { runWatchers() }
    record.holds &-= 1
    if record.holds == 0, record.isReleased { destroy() }
  }

  /// Called when the `Graph` goes, which a rule or a handler may bring about.
  func release() {
    record.isReleased = true
    if record.holds == 0 { destroy() }
  }

  @inline(never)
  private func destroy() {
    record.holds = 1
    free(record.root)
    record.frames.deallocate()
    record.marking.deallocate()
    record.queue.deallocate()
    record.raising.deallocate()
    record.staleWatchers.deallocate()
    record.orphans.deallocate()
    record.deadNodes.deallocate()
    record.deadRegions.deallocate()
    record.tombstone.record.kind.deallocate()
    record.tombstone.deallocate()
    record.kinds.deallocate()
    record.arena.deallocate()
    deallocate()
  }
}
