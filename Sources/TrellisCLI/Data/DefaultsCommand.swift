import Foundation
import TrellisContainer
import TrellisInspect
import TrellisSettings

enum DefaultsCommand: Command {
  static let name: String = "defaults"
  static let summary: String = "Read or change an app's settings, even while it runs"
  static let help: String = """
    Usage: trellis defaults read APP [KEY] [--json]
           trellis defaults write APP KEY VALUE [--type TYPE]
           trellis defaults delete APP (KEY | --all)

    APP is the name of an app's program, its id, the path of its project or build, or the name of a shared suite.
    --suite NAME chooses one of the app's own suites. A running app shows the change at once.

    TYPE is string, int, float, bool, date (ISO 8601), data (Base64) or json (an array or an object).
    With no --type, a key keeps the type that it has. A new key is a bool, an int or a float if its
    value is spelled as one, and otherwise a string. Put -- before a value that starts with a dash.
    """

  static func run(_ words: [String]) throws {
    var arguments: Arguments = try Arguments(words, valued: ["--type", "--suite"])
    let action: String = try arguments.operand("One of read, write and delete")
    guard ["read", "write", "delete"].contains(action) else {
      throw UsageError("\(action.debugDescription) is not one of read, write and delete.")
    }
    let app: String = try arguments.operand("The app's name")
    let file: SettingsFile = SettingsFile(path: try path(ofSettingsOf: app, suite: arguments.option("--suite"))) {
      printError(plainText($0.description.split(separator: "\n").map(String.init)))
    }
    switch action {
    case "read": try read(file, arguments: &arguments)
    case "write": try write(file, arguments: &arguments)
    default: try delete(file, arguments: &arguments)
    }
  }

  private static func path(ofSettingsOf app: String, suite: String?) throws -> String {
    let domain: AppData.Domain = suite.map { .suite($0) } ?? .standard
    guard !app.isEmpty else { throw UsageError("The app's name is empty.") }
    guard app.contains("/") || app == "." else {
      let named: [ProjectRecord] = ProjectRecord.all().filter { $0.id == app || $0.name == app }
      let records: [ProjectRecord] = named.contains { $0.id == app } ? named.filter { $0.id == app } : named
      guard records.map(\.id).distinct.count <= 1 else {
        let list: String = records.map { "\($0.id) (\($0.path))" }.joined(separator: ", ")
        throw Failure("Several apps are called \(app). Give the id or the path of one: \(list).")
      }
      return (records.first?.data ?? AppData(nil)).settingsFile(for: domain, ofProgram: app)
    }
    // An absolute path can also be the name of a suite, whose file lies beside it.
    let url: URL = URL(filePath: app)
    let isSuite: Bool = app.hasPrefix("/") && FileManager.default.fileExists(atPath: app + ".plist")
    guard !isSuite, url.isFolder || url.hasExtension("swift") else {
      guard app.hasPrefix("/") else {
        throw UsageError("\(app.debugDescription) is not the name of an app, nor its path.")
      }
      return app + ".plist"
    }
    let data: AppData =
      try BuildOutput(url).list.map { AppData($0.app) }
      ?? ProjectRecord.register(Project(at: app, request: Project.Request())).data
    return data.settingsFile(for: domain, ofProgram: app)
  }

  private static func read(_ file: SettingsFile, arguments: inout Arguments) throws {
    let (key, isJSON): (String?, Bool) = (arguments.optionalOperand(), arguments.flag("--json"))
    try arguments.finish()
    try requireExisting(file)
    let values: SettingsFile.Values = try file.read()
    guard let key else {
      let lines: [String] = values.sorted { $0.key < $1.key }.map { "\($0) = \(json($1, isPretty: false))" }
      if isJSON || !lines.isEmpty { print(isJSON ? json(values) : plainText(lines)) }
      return
    }
    guard let value = values[key] else { throw missing(key, in: file) }
    guard !isJSON, case .string(let string) = value else { return print(json(value)) }
    // A script gets the string exactly, and a terminal nothing that it would act on.
    let lines: [String] = string.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    print(isatty(STDOUT_FILENO) == 1 ? plainText(lines) : string)
  }

  private static func write(_ file: SettingsFile, arguments: inout Arguments) throws {
    let (key, text): (String, String) = (try arguments.operand("The key"), try arguments.operand("The value"))
    let stated: ValueType? = try arguments.option("--type").map { name in
      guard let type = ValueType(rawValue: name) else { throw UsageError("There is no type \(name.debugDescription).") }
      return type
    }
    try arguments.finish()
    guard key != SettingsFormat.exactDatesKey else { throw InspectionError("Trellis keeps the key \(key) for itself.") }
    var refused: ValueType? = nil
    try file.update { values in
      let type: ValueType = stated ?? values[key].map(ValueType.init(of:)) ?? ValueType(spelling: text)
      if let value = type.parse(text) { values[key] = value } else { refused = type }
    }
    guard let refused else { return }
    let advice: String = stated == nil ? ", which \(key.debugDescription) is now. To change that, give --type" : ""
    throw InspectionError("\(text.debugDescription) is not of type \(refused)\(advice). Nothing was changed.")
  }

  private static func delete(_ file: SettingsFile, arguments: inout Arguments) throws {
    let key: String? = arguments.flag("--all") ? nil : try arguments.operand("The key, or --all,")
    try arguments.finish()
    try requireExisting(file)
    var isFound: Bool = true
    try file.update { values in
      if let key { isFound = values.removeValue(forKey: key) != nil } else { values = [:] }
    }
    if let key, !isFound { throw missing(key, in: file) }
  }

  private static func requireExisting(_ file: SettingsFile) throws(InspectionError) {
    guard FileManager.default.fileExists(atPath: file.path) else {
      throw InspectionError("There are no settings at \(file.path.debugDescription).")
    }
  }

  private static func missing(_ key: String, in file: SettingsFile) -> InspectionError {
    InspectionError("There is no key \(key.debugDescription) in \(file.path.debugDescription).")
  }
}

private enum ValueType: String {
  case string, int, float, bool, date, data, json

  init(of value: StoredValue) {
    switch value {
    case .string: self = .string
    case .integer: self = .int
    case .real: self = .float
    case .bool: self = .bool
    case .date: self = .date
    case .data: self = .data
    case .array, .dictionary: self = .json
    }
  }

  /// Only a spelling that would be printed back the same counts, so `007` stays a string.
  init(spelling text: String) {
    let isFloat: Bool = Double(text).map { $0.isFinite && "\($0)" == text } ?? false
    self = Bool(text) != nil ? .bool : Int(text)?.description == text ? .int : isFloat ? .float : .string
  }

  func parse(_ text: String) -> StoredValue? {
    switch self {
    case .string: .string(text)
    case .int: Int128(text).flatMap { (Int128(Int.min)...Int128(UInt.max)).contains($0) ? .integer($0) : nil }
    case .float: Double(text).map(StoredValue.real)
    case .bool:
      ["true": true, "yes": true, "1": true, "false": false, "no": false, "0": false][text.lowercased()].map(
        StoredValue.bool)
    case .date: (try? Date(text, strategy: .iso8601)).map(StoredValue.date)
    case .data: Data(base64Encoded: text).map(StoredValue.data)
    case .json: (try? JSONSerialization.jsonObject(with: Data(text.utf8))).flatMap { StoredValue($0) }
    }
  }
}
