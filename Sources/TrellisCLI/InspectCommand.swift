import Foundation
import TrellisInspect

enum InspectCommand: Command {
  static let name: String = "inspect"
  static let summary: String = "Ask a running app, or an archive, why a view updated or why it did not"
  static let help: String = """
    Usage: trellis inspect [APP | PID | ARCHIVE] QUESTION [--json] [--window N]

    Start the app with TRELLIS_INSPECT=1. If only one is running, it need not be named.

      list                       The apps that can be inspected
      why VIEW                   The chain from a cause to the view's last update
      why-not VIEW               What the view read, what was written since, and what stands between
      waste                      Views ranked by the runs of their bodies that changed nothing
      layout VIEW                What the view was offered, what it answered and where it was put
      tree [VIEW]                The views and their state
      tree --display             The display list
      tree --subgraphs           The subgraphs
      graph VIEW                 The graph around a view, for Graphviz
      graph [--update N]         The attributes that an update touched; by default, the last that ran a body
      watch                      Each update as it happens, until Ctrl-C
      report [-o FILE]           A page to explore; by default, trellis-report.html
      save FILE                  An archive, to ask or to share later

    VIEW is a type's name (Row), a name with an id (Row[3]), or a number from the tree (#12).
    A report or an archive holds the app's data. Once a secure field has held text, values that
    change are shown as ‹secure›, unless the app was started with TRELLIS_INSPECT=values.
    """

  private enum Question: String, CaseIterable {
    case list, why, waste, layout, tree, graph, watch, report, save
    case whyNot = "why-not"
  }

  static func run(_ words: [String]) throws {
    var arguments: Arguments = try Arguments(words, valued: ["--window", "--update", "-o", "--output"])
    let named: String? = arguments.nextOperand.flatMap(Question.init) == nil ? arguments.optionalOperand() : nil
    let word: String? = arguments.optionalOperand() ?? (named == nil ? "list" : nil)
    guard let question = word.flatMap(Question.init) else {
      let questions: String = Question.allCases.map(\.rawValue).joined(separator: ", ")
      let words: String = [named, word].compactMap { $0?.debugDescription }.joined(separator: " or ")
      throw UsageError("A question is one of \(questions); not \(words).")
    }
    let isJSON: Bool = arguments.flag("--json")
    let window: Int? = question == .list || question == .watch ? nil : try arguments.number("--window")
    try ask(question, of: Subject(name: named, window: window), arguments: &arguments) { value, text in
      print(isJSON ? json(value, isPretty: question != .watch) : try text())
    }
  }

  private static func ask(
    _ question: Question, of subject: Subject, arguments: inout Arguments,
    show: (any Encodable, () throws -> String) throws -> Void
  ) throws {
    func archive(_ scope: Archive.Scope = .everything) throws -> Archive {
      try arguments.finish()
      return try subject.archive(scope: scope)
    }
    switch question {
    case .list:
      try arguments.finish()
      let apps: [RunningApp] = try subject.name == nil ? RunningApp.all() : [subject.app()]
      try show(apps) { apps.isEmpty ? Subject.noApps : plainText(apps.map { "\($0.process)  \($0.name)" }) }
    case .why, .whyNot:
      let view: String = try arguments.operand("The view's name")
      let answer: Explanation = try question == .why ? archive(.trace).why(view) : archive(.view(view)).whyNot(view)
      try show(answer) { answer.description }
    case .waste:
      let waste: WasteReport = try archive(.trace).waste()
      try show(waste) { waste.description }
    case .layout:
      let view: String = try arguments.operand("The view's name")
      let archive: Archive = try archive()
      try show(archive.layoutOutline(of: view)) { try archive.layout(of: view) }
    case .tree where arguments.flag("--display"):
      let archive: Archive = try archive()
      try show(archive.display) { archive.displayList }
    case .tree where arguments.flag("--subgraphs"):
      let archive: Archive = try archive()
      try show(archive.subgraphOutline) { archive.subgraphTree }
    case .tree:
      let view: String? = arguments.optionalOperand()
      let archive: Archive = try archive()
      try show(archive.viewOutline(from: view)) { try archive.viewTree(from: view) }
    case .graph:
      let view: String? = arguments.optionalOperand()
      let update: Int? = view == nil ? try arguments.number("--update") : nil
      let archive: Archive = try archive()
      let graph: Neighbourhood = try view.map(archive.neighbourhood(of:)) ?? archive.neighbourhood(ofUpdate: update)
      try show(graph) { graph.dot }
    case .watch:
      try arguments.finish()
      let app: RunningApp = try subject.app()
      try app.watch {
        printError(plainText(["Watching \(app.name). Ctrl-C stops."]))
      } _: { update in
        try? show(update) { update.description }
        fflush(nil)
      }
    case .report, .save:
      let path: String =
        question == .save
        ? try arguments.operand("The file's name")
        : arguments.option("-o") ?? arguments.option("--output") ?? "trellis-report.html"
      let archive: Archive = try archive()
      try writePrivately(question == .save ? archive.data : Data(Report(archive).html.utf8), to: path)
      let omission: [String] =
        archive.omitsValues == true ? ["Values are left out from when a secure field first held text."] : []
      try show(["file": path]) { plainText(["Wrote \(path). It holds the app's data."] + omission) }
    }
  }
}

/// The app or the archive that a command line names.
private struct Subject {
  static let noApps: String = "No app is running with TRELLIS_INSPECT=1."

  let name: String?
  let window: Int?

  func archive(scope: Archive.Scope) throws -> Archive {
    // An app's program is often a file of the same name in the current folder.
    guard let name, name.contains("/") || name.hasSuffix(".json") || (isFile(name) && (try? app()) == nil) else {
      return try app().archive(scope: scope, window: window)
    }
    guard window == nil else { throw UsageError("An archive holds one window, so --window does not apply.") }
    return try Archive(contentsOf: name)
  }

  func app() throws(InspectionError) -> RunningApp {
    let all: [RunningApp] = try RunningApp.all()
    let found: [RunningApp] = all.filter { name == nil || $0.name == name || "\($0.process)" == name }
    if found.count == 1 { return found[0] }
    let listed: String = (found.isEmpty ? all : found).map { "\($0.name) (\($0.process))" }.joined(separator: ", ")
    guard found.isEmpty else { throw InspectionError("Several apps are running. Name one, or its process: \(listed).") }
    let problem: String = name.map { "\($0.debugDescription) is not a running app. " } ?? ""
    throw InspectionError(problem + (all.isEmpty ? Self.noApps : "There are: \(listed)."))
  }

  private func isFile(_ path: String) -> Bool {
    FileManager.default.fileExists(atPath: path) && !FileManager.default.isExecutableFile(atPath: path)
  }
}
