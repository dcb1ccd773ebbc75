/// A set of attributes that are computed from each other, and recomputed only as far as a change reaches.
///
/// A graph is not thread-safe: use it from one thread at a time. Separate graphs are independent. Its attributes
/// last until it is released, so a rule that captures the graph itself keeps it alive for ever.
public final class Graph: AttributeScope {
  /// How large a graph is, and how much work it has done.
  public struct Counters: Codable, Equatable, Sendable {
    /// The attributes that are alive, watchers included.
    public internal(set) var attributes: Int = 0
    /// The dependencies between them.
    public internal(set) var edges: Int = 0
    /// The subgraphs that are alive, the graph's own included.
    public internal(set) var subgraphs: Int = 0
    /// How many dependencies have been made. A rule that reads what it read before makes none.
    public internal(set) var edgesMade: Int = 0
    /// How many times an attribute has been marked stale.
    public internal(set) var marks: Int = 0
    /// How many times an attribute has been brought up to date, with or without running its rule.
    public internal(set) var checks: Int = 0
    /// How many times a rule has run.
    public internal(set) var runs: Int = 0
  }

  let engine: Engine = .make()

  /// Creates an empty graph.
  public init() {}

  deinit {
    engine.release()
  }

  /// The subgraph that holds attributes made directly on the graph.
  public var storage: Subgraph { Subgraph(engine.record.root) }

  /// The graph's size and the work that it has done so far.
  public var counters: Counters { engine.record.counters }

  /// Receives the mistakes that the graph survives. By default they are printed to standard error.
  public var diagnosticHandler: (GraphDiagnostic) -> Void {
    get { engine.record.diagnosticHandler }
    set { engine.record.diagnosticHandler = newValue }
  }

  /// Runs `body`, and holds watchers back until the outermost batch ends. Reads inside it see the writes so far.
  public func batch<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
    engine.beginHold()
    defer { engine.endHold() }
    return try body()
  }

  /// Runs `body` without making the running rule depend on what it reads.
  public static func untracked<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
    guard let engine = ThreadState.current.record.engine else { return try body() }
    return try engine.withoutTracking(body)
  }

  /// Whether the caller is inside an update of some graph.
  package static var isUpdatingOnThisThread: Bool { ThreadState.current.record.engine?.record.isUpdating == true }

  /// How many attributes have been marked, checked or run, counting a mark and the check that follows it as one.
  package var visits: Int { engine.record.visits + engine.record.counters.marks }

  /// Describes each of the engine's invariants that does not hold. Takes time in proportion to the graph's size.
  package var brokenInvariants: [String] { engine.brokenInvariants }
}
