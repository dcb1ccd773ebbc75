import Foundation
import TrellisCombine
import TrellisCore
import TrellisGraph

/// The part of a recorder that writing threads share.
struct WriteLog {
  struct Lost {
    enum Place {
      case state(Declaration)
      case binding(ViewRecord?, property: String)
    }

    let place: Place
    let value: String
    let stack: CallStack
  }

  /// What the update loop's thread is doing.
  var cause: (thread: pthread_t, cause: WriteRecord.Cause)? = nil
  var lost: Ring<Lost> = Ring(capacity: 64)
  /// Observation calls back once for each reader, and all those calls are for one write.
  var observableWrites: [ObservableWrite.Key: ObservableWrite] = [:]
}

/// A write to an observable property, between Observation's two callbacks. Only the writing thread touches it.
///
/// The callbacks give the property but not the object. So the property is read, before and after, in each object of
/// the right type that the reading views hold.
final class ObservableWrite {
  struct Key: Hashable {
    let property: AnyKeyPath
    let thread: pthread_t = pthread_self()
  }

  fileprivate var candidates: [ObjectIdentifier: (sample: ObjectSample, old: Any)] = [:]
  fileprivate var record: WriteRecord? = nil
}

extension Recorder {
  package nonisolated func note(_ write: TracedWrite) -> TraceNote {
    switch write.change {
    case .state(let old, let new, let isEqual):
      let record: WriteRecord = makeRecord(of: .state(write.view.viewRecord, name: write.property))
      record.isEqual = isEqual
      let hidden: Difference? =
        isEqual && TypeFacts.of(type(of: new)).hasUserEquality ? Difference(from: old, to: new) : nil
      record.hiddenBy = hidden?.equatableType.map(displayName(of:))
      record.change = hidden?.change ?? ValueChange(from: old, to: new)
      return record
    case .signal(let cause):
      return makeRecord(of: .state(write.view.viewRecord, name: "\(write.property) (\(cause))"))
    case .announcement(let type):
      guard let change = PublishedChange.current else { return makeRecord(of: .announcement(displayName(of: type))) }
      if change.note?.tracer == ObjectIdentifier(self), let record = change.note?.value as? WriteRecord {
        return record
      }
      let record: WriteRecord = makeRecord(of: .published(change.property))
      record.change = ValueChange(from: change.old, to: change.new)
      change.note = (ObjectIdentifier(self), record)
      return record
    }
  }

  package nonisolated func noteLost(_ write: LostWrite) {
    let place: WriteLog.Lost.Place =
      switch write.reason {
      case .unattachedState(let declaration): .state(declaration)
      case .constantBinding(let holder): .binding(holder.view.viewRecord, property: holder.property)
      }
    let lost: WriteLog.Lost = WriteLog.Lost(place: place, value: ValueSample(write.value).text, stack: write.stack)
    writes.withValue { $0.lost.append(lost) }
  }

  package nonisolated func observableWillChange(_ property: AnyKeyPath, readBy view: ViewInstance) {
    let key: ObservableWrite.Key = ObservableWrite.Key(property: property)
    let last: ObservableWrite? = writes.withValue { $0.observableWrites[key] }
    let write: ObservableWrite = last.flatMap { $0.record == nil ? $0 : nil } ?? ObservableWrite()
    writes.withValue { $0.observableWrites[key] = write }
    // A closure that a view runs may come from any view around it.
    for record in view.viewRecord.map({ Array($0.lineage) }) ?? [] {
      for held in record.objects.withValue({ $0 }) {
        guard let object = held.sample.object, write.candidates[ObjectIdentifier(object)] == nil,
          let old = held.sample.read(property)
        else { continue }
        write.candidates[ObjectIdentifier(object)] = (held.sample, old)
      }
    }
  }

  package nonisolated func observableDidChange(_ property: AnyKeyPath, readBy view: ViewInstance) -> TraceNote {
    view.viewRecord?.usersView?.heard.withValue { _ = $0.insert(property) }
    let write: ObservableWrite? = writes.withValue { $0.observableWrites[ObservableWrite.Key(property: property)] }
    if let record = write?.record { return record }
    let record: WriteRecord = makeRecord(of: .observable(property))
    for (sample, old) in write?.candidates.values ?? [:].values {
      guard let new = sample.read(property), !areSame(old, new) else { continue }
      record.change = ValueChange(from: old, to: new)
      record.refresh = { sample.read(property).map { ValueChange(from: old, to: $0) } }
      break
    }
    write?.record = record
    write?.candidates = [:]
    return record
  }

  package func perform(_ cause: TracedCause, _ action: () -> Void) {
    switch cause {
    case .event(let event):
      let summary: String = views.map(event.summary(in:)) ?? "an event"
      lastEvent = summary
      withCause(.event(summary), action)
    case .effect(let modifier, let view, let attribute):
      withCause(.effect(modifier: modifier, view.viewRecord?.usersView, attribute), action)
    }
    samples = [:]
  }

  func withCause(_ cause: WriteRecord.Cause, _ action: () -> Void) {
    let outer: (pthread_t, WriteRecord.Cause)? = writes.withValue { exchange(&$0.cause, with: (pthread_self(), cause)) }
    action()
    writes.withValue { $0.cause = outer }
  }

  private nonisolated func makeRecord(of target: WriteRecord.Target) -> WriteRecord {
    let known: WriteRecord.Cause? = writes.withValue { $0.cause?.thread == pthread_self() ? $0.cause?.cause : nil }
    let isInTask: Bool = withUnsafeCurrentTask { $0 != nil }
    let cause: WriteRecord.Cause =
      known ?? (isInTask ? .task((TracedCause.taskOwner as? ViewRecord)?.usersView) : .unknown)
    return WriteRecord(target, cause: cause, stack: .capture())
  }
}
