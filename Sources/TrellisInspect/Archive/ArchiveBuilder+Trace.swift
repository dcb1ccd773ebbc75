import TrellisCore
import TrellisGraph

// The ring says what each step reached. Replaying it turns that round, so that each step lists its causes.

extension ArchiveBuilder {
  private struct Replay {
    /// For the entry that is being replayed.
    var censor: Censor
    var causes: [AnyAttribute: [Int]] = [:]
    var notes: [AnyAttribute: [StepNote]] = [:]
    var owners: [AnyAttribute: AnyAttribute?] = [:]
    var latestSteps: [AnyAttribute: Int] = [:]
    var writes: [ObjectIdentifier: Int] = [:]
  }

  func addTrace(from start: Int) {
    guard let recorder else { return }
    archive.isTruncated = recorder.ring.droppedCount > start
    var replay: Replay = Replay(censor: censor)
    for (position, entry) in zip(max(start, recorder.ring.droppedCount)..., recorder.ring.elements(from: start)) {
      if censor.isActive { replay.censor = censor.forEntry(at: position) }
      switch entry {
      case .step(let attribute, let outcome, let rule, let value):
        addStep(of: attribute, outcome, types: (rule, value), in: &replay)
      case .reached(let attribute):
        let last: Int = archive.steps.count - 1
        if last >= 0, replay.causes[attribute]?.last != last { replay.causes[attribute, default: []].append(last) }
      case .starting(let attribute, let owner): replay.owners[attribute] = .some(owner)
      case .note(let attribute, let note): replay.notes[attribute, default: []].append(note)
      case .endOfUpdate(let number, let start, let duration, let event):
        let event: String? = event.map(replay.censor.event)
        archive.updates.append(
          Archive.Update(number: number, start: start, seconds: duration, event: event, end: archive.steps.count))
      }
    }
  }

  private func addStep(
    of attribute: AnyAttribute, _ outcome: Archive.Outcome, types: (rule: Any.Type, value: Any.Type),
    in replay: inout Replay
  ) {
    let notes: [StepNote] = replay.notes.removeValue(forKey: attribute) ?? []
    var causes: [Int] = outcome == .invalidated ? [] : replay.causes.removeValue(forKey: attribute) ?? []
    let owner: AnyAttribute?? = replay.owners.removeValue(forKey: attribute)
    if case .some(let owner) = owner {
      // An owner that has not run in this update did not call for the attribute: some reader did.
      let step: Int? = owner.flatMap { replay.latestSteps[$0] }
      causes = step.flatMap { $0 >= archive.updates.last?.end ?? 0 ? [$0] : nil } ?? []
    }
    for note in notes where !attribute.isAlive { label(attribute, from: note) }
    var step: Archive.Step = Archive.Step(
      attribute: index(of: attribute, types: types), outcome: owner == nil ? outcome : .created, causes: causes)
    for note in notes { add(note, to: &step, in: &replay) }
    replay.latestSteps[attribute] = archive.steps.count
    archive.steps.append(step)
  }

  private func label(_ attribute: AnyAttribute, from note: StepNote) {
    if case .body(let record, _, _) = note { labels[attribute] = ("\(record.facts.name).body", .body, record) }
    if case .writes(let writes) = note, case .state(let view?, let name) = writes.first?.target {
      labels[attribute] = ("\(view.facts.name).\(name)", .state, view)
    }
  }

  private func add(_ note: StepNote, to step: inout Archive.Step, in replay: inout Replay) {
    let censor: Censor = replay.censor
    switch note {
    case .writes(let records):
      step.writes = records.compactMap { index(of: $0, in: &replay) }
    case .body(let record, let triggers, let duration):
      step.run = index(of: record).map {
        Archive.Run(view: $0, triggers: triggers.map(censor.trigger), seconds: duration)
      }
    case .identity(let words, let values, let owner, let removed, let count):
      let summary: String = values.map { "\(words) \(censor.value($0))" } ?? words
      let removals: [Archive.Identity.Removal] = removed.compactMap { view, state in
        let lost: [String] = state.map { "\($0.name) = \(censor.value($0.value))" }
        return index(of: view).map { Archive.Identity.Removal(view: $0, state: lost) }
      }
      step.identity = Archive.Identity(summary: summary, view: index(of: owner), removed: removals, removedCount: count)
    case .preference(let key, let change):
      step.preference = Archive.Trigger(kind: .preference, property: key, change: censor.change(change))
    }
  }

  /// The state inside Trellis's own views is left out.
  private func index(of record: WriteRecord, in replay: inout Replay) -> Int? {
    if let index = replay.writes[ObjectIdentifier(record)] { return index }
    var (property, owner): (String, ViewRecord?) = ("", nil)
    switch record.target {
    case .state(let view, let name):
      guard let view, !view.facts.isLibrary else { return nil }
      (property, owner) = ("\(view.facts.name).\(name)", view)
    case .published(let name): property = name
    case .announcement(let type): property = "\(type).objectWillChange"
    case .observable(let keyPath): property = Symbols.name(of: keyPath)
    }
    var trigger: Int? = nil
    if case .effect(_, _, let attribute?) = record.cause { trigger = replay.latestSteps[attribute] }
    let write: Archive.Write = Archive.Write(
      property: property, view: index(of: owner), change: record.change.map(replay.censor.change),
      isEqual: record.isEqual,
      hiddenBy: record.hiddenBy, cause: replay.censor.event(record.causeSummary), trigger: trigger,
      location: Symbols.writeSite(in: record.stack, property: property))
    replay.writes[ObjectIdentifier(record)] = archive.writes.count
    archive.writes.append(write)
    return archive.writes.count - 1
  }
}

extension WriteRecord {
  @MainActor fileprivate var causeSummary: String {
    switch cause {
    case .event(let summary): summary
    case .effect(let modifier, let view, _): "the \(modifier) action" + (view.map { " in \($0.facts.name)" } ?? "")
    case .body(let view): "the body of \(view.facts.name)"
    case .task(let view): Symbols.caller(of: stack) ?? view.map { "the task of \($0.facts.name)" } ?? "a task"
    case .unknown: Symbols.caller(of: stack) ?? "code outside any event"
    }
  }
}
