import Foundation
import SwiftData
import SwiftUI

/// The program that the tests of durability run: `StoreFixture COMMAND FILE [ARGUMENT]`. With no command it is an app.
@main
enum StoreFixture {
  @MainActor
  static func main() throws {
    let arguments: [String] = CommandLine.arguments
    guard arguments.count > 2 else { return LedgerApp.main() }
    let writer: Writer = Writer(configuration: ModelConfiguration(url: URL(filePath: arguments[2])))
    let argument: String = arguments.dropFirst(3).first ?? ""
    switch arguments[1] {
    case "write": try writer.writeForEver(isNew: argument == "new")
    case "race": try writer.race(name: argument)
    case "add": try writer.add(argument)
    case "add-unprivileged":
      // Permissions do not bind root.
      if getuid() == 0 { precondition(setuid(65534) == 0) }
      try writer.add(argument)
    case "add-to-group":
      let group: ModelConfiguration = ModelConfiguration(arguments[2], groupContainer: .identifier(argument))
      try Writer(configuration: group).add("shared")
    case "save-on-full-disk": try writer.saveOnAFullDisk()
    case "migrate-on-full-disk": writer.migrateOnAFullDisk(size: Int(argument) ?? 0)
    case "autosave-on-full-disk": try writer.autosaveOnAFullDisk()
    case "exit": try writer.exitAtOnce(isDiskFull: argument == "full")
    case let other: fatalError("No such command: \(other)")
    }
  }
}
