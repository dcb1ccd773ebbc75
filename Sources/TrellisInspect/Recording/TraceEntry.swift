import Foundation
import TrellisCore
import TrellisGraph

/// One entry of the ring. It holds no value of the user's, and no name that takes time to make.
enum TraceEntry {
  /// An attribute has been written, checked or run. Its types describe it once it has been freed.
  case step(AnyAttribute, Archive.Outcome, rule: Any.Type, value: Any.Type)
  /// The last step bears on this attribute.
  case reached(AnyAttribute)
  /// An attribute is running for the first time, in a subgraph that `owner` made.
  case starting(AnyAttribute, owner: AnyAttribute?)
  /// Belongs to the next step of the attribute.
  indirect case note(AnyAttribute, StepNote)
  indirect case endOfUpdate(number: Int, start: Double, duration: Double, event: String?)
}

/// A view that a change of identity has ended, with the state that it lost.
typealias RemovedView = (view: ViewRecord, state: [(name: String, value: String)])

enum StepNote {
  case writes([WriteRecord])
  case body(ViewRecord, triggers: [Archive.Trigger], duration: Double)
  case identity(summary: String, values: String?, in: ViewRecord?, removed: [RemovedView], count: Int)
  case preference(String, ValueChange)
}

/// One write to a property. Only the writing thread touches it until it is queued, and then only the main actor.
final class WriteRecord: @unchecked Sendable {
  enum Target {
    case state(ViewRecord?, name: String)
    case published(String)
    /// An `objectWillChange` that no published property sent.
    case announcement(String)
    case observable(AnyKeyPath)
  }

  enum Cause {
    case event(String)
    case effect(modifier: StaticString, ViewRecord?, AnyAttribute?)
    case body(ViewRecord)
    case task(ViewRecord?)
    case unknown
  }

  let target: Target
  let cause: Cause
  let stack: CallStack
  var change: ValueChange? = nil
  var isEqual: Bool = false
  /// The type whose `==` took two different values for equal.
  var hiddenBy: String? = nil
  /// Brings `change` up to date. Observation reports only the first of several writes between two passes.
  var refresh: (() -> ValueChange?)? = nil

  init(_ target: Target, cause: Cause, stack: CallStack) {
    self.target = target
    self.cause = cause
    self.stack = stack
  }
}

/// Seconds from some fixed moment.
func now() -> Double { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }
