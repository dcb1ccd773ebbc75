import Foundation
import SwiftData

/// The ways in which the program uses a store with no views.
struct Writer {
  private typealias Old = Accounts.Old
  private typealias New = Accounts.New

  let configuration: ModelConfiguration

  /// Adds an entry and removes the oldest, in one save, until it is killed.
  func writeForEver(isNew: Bool) throws {
    Progress.note("opening")
    let context: ModelContext = ModelContext(try Accounts.open(configuration, isNew: isNew))
    Progress.note("opened")
    while true {
      let number: Int = try isNew ? addNewEntry(in: context) : addOldEntry(in: context)
      Progress.note("saving \(number)")
      try context.save()
      Progress.note("saved \(number)")
    }
  }

  /// Starts with the other processes, and makes the same ledgers as they do. Its entries go in the first.
  func race(name: String) throws {
    Progress.pause("ready", beside: configuration.url)
    let context: ModelContext = ModelContext(try Accounts.open(configuration, isNew: true))
    let shared: New.Ledger = New.Ledger("shared")
    context.insert(shared)
    try context.save()
    Progress.pause("started", beside: configuration.url)
    for number in 1...25 {
      context.insert(New.Ledger("ledger \(number)"))
      shared.entries.append(New.Entry(number, text: name))
      try context.save()
    }
  }

  func add(_ name: String) throws {
    let context: ModelContext = ModelContext(try Accounts.open(configuration))
    Progress.note("found \(try context.fetchCount(FetchDescriptor<Old.Ledger>()))")
    context.insert(Old.Ledger(name))
    Progress.attempt("save", context.save)
  }

  func saveOnAFullDisk() throws {
    let context: ModelContext = ModelContext(try Accounts.open(configuration))
    Disk.fill(at: 200_000)
    for _ in 1...2 { _ = try addOldEntry(in: context) }
    try context.save()
    try context.fetch(FetchDescriptor<Old.Entry>())[0].text = Self.largeText
    _ = try addOldEntry(in: context)
    Progress.attempt("save", context.save)
    Progress.pause("full", beside: configuration.url)
    Disk.clear()
    Progress.attempt("save", context.save)
  }

  func migrateOnAFullDisk(size: Int) {
    Disk.fill(at: size)
    Progress.attempt("migration") { _ = try Accounts.open(configuration, isNew: true) }
  }

  /// Leaves a change that is too large for the disk to the main context, and exits once that has been saved.
  @MainActor
  func autosaveOnAFullDisk() throws {
    let context: ModelContext = try Accounts.open(configuration).mainContext
    Disk.fill(at: 200_000)
    context.insert(Old.Entry(1, text: Self.largeText))
    Thread.detachNewThread { [url = configuration.url] in
      Progress.pause("full", beside: url)
      Disk.clear()
    }
    while context.hasChanges { _ = RunLoop.main.run(mode: .default, before: .now + 0.05) }
  }

  /// Exits with a change that has not been saved, in a container that nothing holds.
  @MainActor
  func exitAtOnce(isDiskFull: Bool) throws {
    try Accounts.open(configuration).mainContext.insert(Old.Entry(1, text: Self.largeText))
    if isDiskFull { Disk.fill(at: 200_000) }
    exit(0)
  }

  static let largeText: String = String(repeating: "x", count: 300_000)

  private func addOldEntry(in context: ModelContext) throws -> Int {
    let ledger: Old.Ledger = try context.fetch(FetchDescriptor<Old.Ledger>()).first ?? Old.Ledger("main")
    context.insert(ledger)
    ledger.last += 1
    ledger.entries.append(Old.Entry(ledger.last, text: Accounts.text(for: ledger.last)))
    if ledger.entries.count > Accounts.window { context.delete(ledger.entries[0]) }
    return ledger.last
  }

  private func addNewEntry(in context: ModelContext) throws -> Int {
    let ledger: New.Ledger = try context.fetch(FetchDescriptor<New.Ledger>()).first ?? New.Ledger("main")
    context.insert(ledger)
    ledger.last += 1
    ledger.entries.append(New.Entry(ledger.last * 100, text: Accounts.text(for: ledger.last)))
    if ledger.entries.count > Accounts.window { context.delete(ledger.entries[0]) }
    return ledger.last
  }
}

/// Stands in for a full disk, with a limit on the size of this process's files.
private enum Disk {
  static func fill(at size: Int) { limit(to: rlim_t(size)) }
  static func clear() { limit(to: .max) }

  private static func limit(to size: rlim_t) {
    signal(SIGXFSZ, SIG_IGN)
    let resource: Int32 = Int32(RLIMIT_FSIZE.rawValue)
    var limits: rlimit = rlimit()
    getrlimit(resource, &limits)
    limits.rlim_cur = min(size, limits.rlim_max)
    precondition(setrlimit(resource, &limits) == 0)
  }
}
