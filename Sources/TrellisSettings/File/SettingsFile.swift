import Foundation
import TrellisCore
import TrellisGraph

/// The file of one domain of settings, which any number of processes may share.
///
/// Each change is made to what the file holds at that moment, under a lock, so none undoes another. The file is only
/// ever replaced whole, so reading needs no lock. A copy of the last good contents lies beside it.
package struct SettingsFile: Sendable {
  package typealias Values = [String: StoredValue]

  package let path: String
  private let report: @Sendable (Diagnostic) -> Void
  /// What was last read or written. Comparing bytes is far quicker than decoding them again.
  private let known: Locked<(data: Data, values: Values)?> = Locked(nil)

  /// - Parameter report: Told when a damaged file is set aside.
  package init(path: String, report: @escaping @Sendable (Diagnostic) -> Void) {
    // People link their settings from a folder of their own, and replacing the link would cut it.
    self.path = URL(filePath: path).resolvingSymlinksInPath().path
    self.report = report
  }

  private var backupPath: String { path + ".bak" }
  private var lockPath: String { path + ".lock" }

  /// Returns the settings: none if there is no file, and the last good ones if it is damaged.
  package func read() throws(SettingsError) -> Values {
    guard let data = try FileSystem.contents(of: path) else { return [:] }
    if let values = decode(data) { return values }
    do {
      return try update { _ in }
    } catch {
      return recover(outcome: "It stays where it is (\(error))")
    }
  }

  /// Changes the settings, and returns all of them. If it throws, the file has what it had.
  @discardableResult
  package func update(_ change: (inout Values) -> Void) throws(SettingsError) -> Values {
    try FileSystem.withLock(at: lockPath) { () throws(SettingsError) -> Values in
      let (old, isDamaged): (Values, Bool) = try load()
      var values: Values = old
      change(&values)
      if values != old || isDamaged {
        let data: Data = SettingsFormat.encode(values)
        try FileSystem.replace(path, with: data)
        known.withValue { $0 = (data, values) }
      }
      // The settings are safe by now, so a failure here is not theirs.
      if let data = try? FileSystem.contents(of: path), (try? FileSystem.contents(of: backupPath)) != data,
        decode(data) != nil
      {
        try? FileSystem.replace(backupPath, with: data)
      }
      return values
    }
  }

  private func decode(_ data: Data) -> Values? {
    if let last = known.withValue({ $0 }), last.data == data { return last.values }
    guard let values: Values = SettingsFormat.decode(data) else { return nil }
    known.withValue { $0 = (data, values) }
    return values
  }

  private func load() throws(SettingsError) -> (Values, isDamaged: Bool) {
    var damaged: Data = Data()
    // An editor, or Foundation without Trellis, takes no lock and writes in place. Give it time to finish.
    for attempt in 0..<5 {
      if attempt > 0 { usleep(40_000) }
      guard let data = try FileSystem.contents(of: path) else { return ([:], false) }
      if let values = decode(data) { return (values, false) }
      damaged = data
    }
    // A copy, not a move: with no file in place, a kill at this point would look like a reset.
    var number: Int = 1
    while let other = try FileSystem.contents(of: "\(path).damaged-\(number)"), other != damaged { number += 1 }
    let aside: String = "\(path).damaged-\(number)"
    try FileSystem.replace(aside, with: damaged)
    return (recover(outcome: "It is kept as \(aside.debugDescription)"), true)
  }

  private func recover(outcome: String) -> Values {
    let values: Values? = (try? FileSystem.contents(of: backupPath)).flatMap(SettingsFormat.decode)
    let source: String = values == nil ? "there is no good copy, so the defaults are" : "the last good copy is"
    report(
      Diagnostic(
        summary: "The settings file \(path.debugDescription) is not a property list of keys and values. "
          + "\(outcome), and \(source) in use.",
        hint: "If you edited the file, mend that version and put it back."))
    return values ?? [:]
  }
}
