import Foundation
import TrellisCombine
import TrellisGraph
import TrellisSettings

/// The sessions that views use. They take in a save at once, on the main actor, whoever made it.
///
/// Any other takes it in when it next goes to the store, so that its models do not change in the middle of its work.
enum Followers {
  private struct Entry {
    weak var session: Session?
    /// Whether the main queue has yet to have it catch up.
    var isDue: Bool = false
  }

  private static let entries: Locked<[ObjectIdentifier: Entry]> = Locked([:])

  static func add(_ session: Session) {
    guard entries.withValue({ $0[ObjectIdentifier(session)]?.session == nil }) else { return }
    entries.withValue { entries in
      entries = entries.filter { $0.value.session != nil }
      entries[ObjectIdentifier(session)] = Entry(session: session)
    }
    for path in session.catalog.stores.compactMap(\.database.path) {
      do {
        // SQLite commits by deleting its journal.
        try FileWatcher.shared.watch(path + "-journal") { tell { $0.database.path == path } }
      } catch {
        report("What other processes save will show only at the next fetch. \(error)", hint: "Close some programs.")
      }
    }
  }

  /// Call after a save, with no lock held.
  static func tell(of store: Store, but saver: Session? = nil) {
    tell(but: saver) { $0.identifier == store.identifier }
  }

  static func catchUpLater(_ session: Session) {
    let wasDue: Bool = entries.withValue { entries in
      defer { entries[ObjectIdentifier(session)]?.isDue = true }
      return entries[ObjectIdentifier(session)]?.isDue ?? true
    }
    guard !wasDue else { return }
    DispatchQueue.main.async {
      entries.withValue { $0[ObjectIdentifier(session)]?.isDue = false }
      catchUp(session)
    }
  }

  private static func tell(but saver: Session? = nil, ofStoreWhere test: (Store) -> Bool) {
    let all: [Session] = entries.withValue { $0.values.compactMap(\.session) }
    for session in all where session !== saver && session.catalog.stores.contains(where: test) {
      if BackgroundWrite.isOffMainActor { catchUpLater(session) } else { catchUp(session) }
    }
  }

  private static func catchUp(_ session: Session) {
    guard session.context != nil else { return }
    do {
      try session.locked(session.catchUp)
    } catch {
      // With no query, the next fetch or save is soon enough to say so.
      guard session.locked({ session.listeners.contains { $0.listener != nil } }) else { return }
      report("Another context's save cannot be taken in. \(error)", hint: "Views may show older values.")
    }
  }
}
