/// One step of the graph's work. An explanation of an update is put together from these.
package struct TraceEvent {
  package enum Step: Equatable {
    /// An input was set.
    case written(changed: Bool)
    /// A rule was told from outside to run again.
    case invalidated
    /// Something upstream may have changed.
    case marked
    /// No input had changed, so the rule did not run.
    case checked
    /// The rule is about to run. Steps until the matching `ran` are caused by its reads.
    case willRun
    case ran(changed: Bool)
    /// The attribute is about to be freed, and can still be named.
    case freed
  }

  package let step: Step
  package let attribute: AnyAttribute
}

extension Graph {
  /// Receives every step as it happens. It may ask for names, but must not read, write or free.
  package var tracer: ((TraceEvent) -> Void)? {
    get { engine.record.tracer }
    set {
      engine.record.tracer = newValue
      engine.record.isTracing = newValue != nil
    }
  }
}

extension Engine {
  @inline(__always)
  func trace(_ step: TraceEvent.Step, _ node: Node) {
    #if !TRELLIS_NO_TRACING
      if _slowPath(record.isTracing) { emit(step, node) }
    #endif
  }

  @inline(never)
  private func emit(_ step: TraceEvent.Step, _ node: Node) {
    guard !node.has(.dead) else { return }
    record.tracer?(TraceEvent(step: step, attribute: AnyAttribute(node)))
  }
}
