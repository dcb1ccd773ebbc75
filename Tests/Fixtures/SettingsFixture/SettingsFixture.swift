import Foundation

/// The other process of the settings tests: `SettingsFixture DOMAIN COMMAND ARGUMENT...`, with `-` for its own domain.
///
/// It links Trellis, but this file imports only Foundation, and calls `synchronize()` only where a command says so.
@main
enum SettingsFixture {
  static func main() {
    let arguments: [String] = Array(CommandLine.arguments.dropFirst())
    let defaults: UserDefaults = arguments[0] == "-" ? .standard : UserDefaults(suiteName: arguments[0])!
    switch arguments[1] {
    case "set":
      defaults.set(arguments[3], forKey: arguments[2])
    case "remove":
      defaults.removeObject(forKey: arguments[2])
    case "reset":
      defaults.removePersistentDomain(forName: ProcessInfo.processInfo.processName)
    case "list":
      for (key, value) in defaults.dictionaryRepresentation().sorted(by: { $0.key < $1.key }) {
        print("\(key)=\(value)")
      }
    case "search":
      defaults.addSuite(named: "added")
      print(defaults.string(forKey: "a") ?? "", defaults.string(forKey: "b") ?? "")
    case "fill":
      for number in 0..<200 {
        defaults.set(number, forKey: "\(arguments[2])\(number)")
        if number.isMultiple(of: 5) { defaults.synchronize() }
      }
    case "wrappers":
      countWithWrappers(in: defaults)
    case "count":
      countForEver(in: defaults)
    case "overflow":
      // A limit on the size of files stands in for a full disk.
      signal(SIGXFSZ, SIG_IGN)
      var limit: rlimit = rlimit(rlim_cur: 2000, rlim_max: 2000)
      setrlimit(__rlimit_resource_t(RLIMIT_FSIZE.rawValue), &limit)
      defaults.set(String(repeating: "x", count: 5000), forKey: "big")
      print(defaults.synchronize(), defaults.string(forKey: "big")?.count ?? 0)
    case "unprivileged":
      // Root may write anywhere.
      if getuid() == 0 { precondition(setuid(65534) == 0) }
      defaults.set("new", forKey: "name")
      print(defaults.synchronize(), defaults.string(forKey: "name") ?? "", defaults.integer(forKey: "kept"))
    case let other:
      preconditionFailure("No command \(other).")
    }
  }

  /// Prints each number once it is saved.
  private static func countForEver(in defaults: UserDefaults) {
    defaults.set(String(repeating: "x", count: 100_000), forKey: "ballast")
    for number in (defaults.integer(forKey: "count") + 1)... {
      defaults.set(number, forKey: "count")
      if defaults.synchronize() { FileHandle.standardOutput.write(Data("\(number)\n".utf8)) }
    }
  }
}
