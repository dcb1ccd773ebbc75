import TrellisCombine
import TrellisCore

typealias UndoStep = () throws -> Void

// Each smallest change records the one that takes it back: for the undo manager, and for a transaction.
extension Session {
  var isRecordingUndo: Bool { activity == .save || activity == nil && (journal != nil || isUndoManagerAtHand) }

  /// Names the group of changes that would be undone together, if any is being recorded.
  var undoGroup: UndoGroup? {
    guard isRecordingUndo else { return nil }
    return UndoGroup(closedGroups: withUndoManager { $0.closedGroupCount }, journal: journalCount)
  }

  func recordUndo(_ step: @escaping UndoStep) {
    guard isRecordingUndo else { return }
    journal?.append(step)
    guard activity == nil else { return }
    nonisolated(unsafe) let step: UndoStep = step
    withUndoManager { $0.registerUndo(withTarget: self) { $0.attempt("A change cannot be undone.", step) } }
  }

  /// Has what a save has settled undone together with the last change. If that was not its cause, the next save settles
  /// it again, and so it reaches the change that was.
  func addToLastUndoGroup(_ steps: [UndoStep]) {
    guard !steps.isEmpty else { return }
    nonisolated(unsafe) let steps: [UndoStep] = steps
    withUndoManager {
      $0.addToLastGroup(withTarget: self) { session in
        session.attempt("A change cannot be undone.") { for step in steps.reversed() { try step() } }
      }
    }
  }

  func forgetUndo() {
    journal = journal.map { _ in [] }
    withUndoManager { $0.removeAllActions(withTarget: self) }
  }

  /// Call without the lock. One inside another is saved with the outer one.
  func transaction(_ block: () throws -> Void) throws {
    let (outer, earlier): ([UndoStep]?, Set<Instance>) = locked {
      defer { journal = [] }
      journalCount += 1
      return (journal, Set(pending))
    }
    do {
      try block()
    } catch {
      try locked {
        defer { journal = outer }
        try takeBackTransaction(earlier: earlier)
      }
      throw error
    }
    locked { journal = outer.map { $0 + (journal ?? []) } }
    if outer == nil { try save() }
  }

  /// - Parameter earlier: The models that had changes before the transaction. Those changes are kept.
  private func takeBackTransaction(earlier: Set<Instance>) throws {
    guard !earlier.isEmpty else { return rollback() }
    try performing(.rollback) {
      for step in (journal ?? []).reversed() { try step() }
      let unborn: [Instance] = removePending { $0.state.isDeleted && !$0.state.isStored && !earlier.contains($0) }
      for instance in unborn { release(instance) }
    }
    forgetUndo()
  }

  private var isUndoManagerAtHand: Bool { undoManager != nil && !BackgroundWrite.isOffMainActor }

  @discardableResult
  private func withUndoManager<Result: Sendable>(_ body: @MainActor (UndoManager) -> Result) -> Result? {
    guard isUndoManagerAtHand, let undoManager else { return nil }
    return MainActor.assumeIsolated { body(undoManager) }
  }
}

struct UndoGroup: Equatable {
  let closedGroups: Int?
  let journal: Int
}
