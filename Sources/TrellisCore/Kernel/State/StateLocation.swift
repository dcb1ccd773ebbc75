import TrellisCombine
import TrellisGraph

/// The storage of one `State` of one view.
///
/// It holds the value twice. Rules read an input of the graph, which changes only between passes, so that every body
/// in a pass sees the same. Everything else, on any thread, reads and writes the latest value under a lock.
final class StateLocation<Value>: Location<Value>, PropertyStorage, Lender {
  /// One written value. It is shared with the waiting write, so that a change in place can take it back from there.
  private final class Cell {
    var value: Value

    init(_ value: Value) {
      self.value = value
    }
  }

  private struct Latest {
    var cell: Cell
    var input: Input<Value>
    var ticket: WriteQueue.Ticket? = nil
    var twins: StateTwins<Value>? = nil
    var writeCount: Int = 0
    var loop: MutationLoop<Value> = MutationLoop()

    var value: Value { cell.value }
  }

  private let latest: Locked<Latest>
  private let writes: WriteQueue
  private let origin: WriteOrigin

  @MainActor
  init(_ value: Value, name: String, at site: PropertySite) {
    latest = Locked(Latest(cell: Cell(value), input: site.subgraph.input(value)))
    writes = site.instance.services.writes
    origin = WriteOrigin(property: name, instance: site.instance)
  }

  /// Gives the state a new input if its last one went with a row that scrolled away.
  @MainActor
  func attach(to subgraph: Subgraph) {
    latest.withValue { if !$0.input.attribute.isAlive { $0.input = subgraph.input($0.value) } }
  }

  /// The state as the graph of `site` has it: this, or for another window a copy that is kept the same.
  @MainActor
  func shared(with site: PropertySite) -> StateLocation {
    guard writes !== site.instance.services.writes else { return self }
    let twins: StateTwins<Value> = latest.withValue { $0.twins } ?? StateTwins(self)
    latest.withValue { $0.twins = twins }
    let twin: StateLocation = twins.add {
      StateLocation(latestValue, name: origin.property, at: site)
    }
    twin.latest.withValue { $0.twins = twins }
    return twin
  }

  var dependency: AnyAttribute? { latest.withValue { $0.input.attribute.erased } }

  override var value: Value {
    latest.withValue { latest in
      latest.loop.noteUse()
      return latest.input.attribute.erased.isInUpdatingGraph ? latest.input.value : latest.value
    }
  }

  /// The value, read with no dependency.
  var latestValue: Value { latest.withValue { $0.value } }

  override var backing: Backing { .graph }
  override var lender: (any Lender)? { self }

  override var route: Route {
    var route: Route = Route()
    route.add(object: self)
    return route
  }

  override func set(_ value: Value, transaction: Transaction) {
    _ = latest.withValue { latest in
      latest.loop.noteUse()
      return latest.loop.takeCheckpoint()
    }
    // Users' `==` may touch this state, so it does not run under the lock.
    let (old, twins, count): (Value, StateTwins<Value>?, Int) = latest.withValue { ($0.value, $0.twins, $0.writeCount) }
    let isSame: Bool = ComparisonPlan.areSame(old, value)
    // An equal value updates nothing, but is kept: `==` may ignore a part that is read later.
    func write(to location: StateLocation) {
      let notes: [TraceNote] = location.notes(for: .state(old: old, new: value, isEqual: isSame))
      location.modify(transaction: transaction, isQuiet: isSame, notes: notes) { _ in value }
    }
    if let twins { twins.write(write) } else { write(to: self) }
    // Another thread has written since the comparison, so the screen may show its value and not this equal one.
    if isSame, latest.withValue({ $0.writeCount }) != count &+ 1 {
      if let twins { twins.write { $0.writes.requestFrameIfNeeded() } } else { writes.requestFrameIfNeeded() }
    }
  }

  func beginChange() -> Bool {
    guard !BackgroundWrite.isOffMainActor else { return false }
    return latest.withValue {
      $0.loop.begin(forget: { [weak self] in self?.latest.withValue { $0.loop.forget() } })
        && $0.twins == nil && !$0.input.attribute.erased.isInUpdatingGraph
    }
  }

  func endChange() {
    if !BackgroundWrite.isOffMainActor { latest.withValue { $0.loop.end() } }
  }

  override subscript(inPlaceWith transaction: Transaction) -> Value {
    get { value }
    _modify {
      var value: Value = latest.withValue { latest in
        // An earlier transaction must keep the value that it was to show.
        if !writes.wouldReplace(latest.ticket, in: transaction) { latest.cell = Cell(latest.value) }
        return latest.loop.borrow(from: &latest.cell.value)
      }
      defer { modify(transaction: transaction, notes: [], isInPlace: true) { _ in value } }
      yield &value
    }
  }

  /// Tells the tracer of a write, if there is one.
  func notes(for change: @autoclosure () -> TracedWrite.Change) -> [TraceNote] {
    guard let tracer = writes.tracer else { return [] }
    return [tracer.note(TracedWrite(property: origin.property, view: origin.instance, change: change()))]
  }

  /// Replaces the value atomically. `change` runs under the lock.
  func modify(
    transaction: Transaction, isQuiet: Bool = false, notes: [TraceNote], isInPlace: Bool = false,
    _ change: (Value) -> Value
  ) {
    let replaced: (Cell, Write?) = latest.withValue { latest in
      let cell: Cell = Cell(change(latest.value))
      let wasInRule: Bool = !isQuiet && latest.input.attribute.erased.isInUpdatingGraph
      var write: Write = Write(
        origin: origin, wasInRule: wasInRule, notes: notes,
        apply: { [lock = self.latest, input = latest.input] in
          if input.attribute.isAlive { input.value = lock.withValue { _ in cell.value } }
        })
      if isInPlace { write.finishLoop = { [self] in finishLoop(with: cell) } }
      latest.writeCount &+= 1
      return (exchange(&latest.cell, with: cell), writes.add(write, transaction: transaction, ticket: &latest.ticket))
    }
    // Nor does users' deinit.
    withExtendedLifetime(replaced) { if !isQuiet { writes.requestFrameIfNeeded() } }
  }

  /// A tracer hears of all the changes that were made in place as one, since it would keep a copy of each.
  private func finishLoop(with cell: Cell) -> [TraceNote] {
    let (old, new): (Value?, Value) = latest.withValue { ($0.loop.takeCheckpoint(), cell.value) }
    return old.map { notes(for: .state(old: $0, new: new, isEqual: ComparisonPlan.areSame($0, new))) } ?? []
  }
}
