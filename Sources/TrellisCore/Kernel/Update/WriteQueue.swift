import Glibc
import TrellisGraph

/// The property that a write is to.
struct WriteOrigin {
  static let observable: String = "(an observable property that it reads)"

  let property: String
  let instance: ViewInstance

  var description: String {
    (instance.path.prefix(1) + [property]).joined(separator: property == Self.observable ? " " : ".")
  }
}

/// A change to an input of the graph, waiting for the next pass.
struct Write {
  let origin: WriteOrigin
  /// Whether a body, or some other rule, made it.
  var wasInRule: Bool
  /// Writes are applied in this order, and then as they were made.
  var order: Int = 0
  /// For a tracer: the latest few of the writes that were merged into this one.
  var notes: [TraceNote] = []
  let apply: () -> Void
}

/// The writes of one host, from any thread, grouped by transaction.
package final class WriteQueue: Sendable {
  struct Batch {
    let transaction: Transaction
    var writes: [Write] = []

    var order: [Int] { zip(writes.map(\.order), writes.indices).sorted(by: <).map(\.1) }
  }

  /// Where a location's last write is, so that its next can take that place.
  struct Ticket {
    fileprivate let batch: Int
    fileprivate let index: Int
  }

  private struct Contents {
    var batches: [Batch] = []
    /// The number of the last batch that was opened.
    var lastBatch: Int = 0
    var isFrameRequested: Bool = false
    var updatingThread: pthread_t? = nil
    var wasWrittenByUpdate: Bool = false
    var isClosed: Bool = false
  }

  private let contents: Locked<Contents> = Locked(Contents())
  private let requestFrame: @Sendable () -> Void

  private let storedTracer: (any ViewTracer)?

  /// Kept here because writes come from any thread.
  var tracer: (any ViewTracer)? {
    #if TRELLIS_NO_TRACING
      nil
    #else
      storedTracer
    #endif
  }

  init(requestFrame: @escaping @Sendable () -> Void, tracer: (any ViewTracer)?) {
    storedTracer = tracer
    self.requestFrame = requestFrame
  }

  /// Returns the write that this one replaces, for the caller to release once it holds no lock.
  func add(_ write: Write, transaction: Transaction, ticket: inout Ticket?) -> Write? {
    contents.withValue { contents in
      guard !contents.isClosed else { return write }
      if contents.batches.last?.transaction.isSame(as: transaction) != true {
        contents.batches.append(Batch(transaction: transaction))
        contents.lastBatch += 1
      }
      let last: Int = contents.batches.count - 1
      if let ticket, ticket.batch == contents.lastBatch {
        let replaced: Write = exchange(&contents.batches[last].writes[ticket.index], with: write)
        if replaced.wasInRule { contents.batches[last].writes[ticket.index].wasInRule = true }
        if !replaced.notes.isEmpty {
          contents.batches[last].writes[ticket.index].notes = replaced.notes.suffix(15) + write.notes
        }
        return replaced
      }
      ticket = Ticket(batch: contents.lastBatch, index: contents.batches[last].writes.count)
      contents.batches[last].writes.append(write)
      return nil
    }
  }

  /// Sends writes for something outside the graph, such as a tracking, without keeping the host alive.
  final class Sender: Sendable {
    private weak let queue: WriteQueue?

    init(to queue: WriteQueue) {
      self.queue = queue
    }

    func send(_ write: Write) {
      queue?.send(write)
    }
  }

  /// Adds a write that merges with no other, in the current transaction.
  func send(_ write: Write) {
    var ticket: Ticket? = nil
    _ = add(write, transaction: .current, ticket: &ticket)
    requestFrameIfNeeded()
  }

  /// Call after `add`. A write made by the update itself gets another pass instead of another frame.
  package func requestFrameIfNeeded() {
    let isNeeded: Bool = contents.withValue { contents in
      guard contents.updatingThread != pthread_self() else {
        contents.wasWrittenByUpdate = true
        return false
      }
      defer { contents.isFrameRequested = true }
      return !contents.isFrameRequested
    }
    if isNeeded { requestFrame() }
  }

  func beginUpdate() {
    contents.withValue { contents in
      contents.updatingThread = pthread_self()
      contents.isFrameRequested = false
    }
  }

  func endUpdate() {
    contents.withValue { $0.updatingThread = nil }
  }

  /// Whether the update has written since `takeBatches()`. Other threads' writes do not count, so they cannot pass
  /// for a loop.
  var needsAnotherPass: Bool { contents.withValue { $0.wasWrittenByUpdate } }

  package var isEmpty: Bool { contents.withValue { $0.batches.isEmpty } }

  var origins: [WriteOrigin] { contents.withValue { $0.batches.flatMap { $0.writes.map(\.origin) } } }

  /// Drops all writes from now on. A task may outlive its host, and a write would keep that host's services for good.
  func close() {
    contents.withValue { $0.isClosed = true }
    _ = takeBatches()
  }

  func takeBatches() -> [Batch] {
    contents.withValue { contents in
      defer { contents.batches = [] }
      contents.wasWrittenByUpdate = false
      return contents.batches
    }
  }
}
