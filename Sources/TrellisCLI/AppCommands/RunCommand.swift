import Foundation

enum RunCommand: Command {
  static let name: String = "run"
  static let summary: String = "Build a SwiftUI app, unchanged, and run it"
  static let help: String = """
    Usage: trellis run [PATH] [OPTIONS] [-- ARGUMENTS]

    \(AppOptions.help)
    \(AppOptions.viewHelp)
      --watch           Build and start again whenever a file is saved, until Ctrl-C
      --release         Optimise the app
    """

  static func run(_ words: [String]) throws {
    let own: [String] = Array(words.prefix { $0 != "--" })
    var arguments: Arguments = try Arguments(own, valued: AppOptions.valued)
    let options: AppOptions = AppOptions(&arguments)
    let (view, watches, isRelease): (String?, Bool, Bool) = (
      arguments.option("--view"), arguments.flag("--watch"), arguments.flag("--release")
    )
    try arguments.finish()
    func build() throws -> [String] {
      [try Builder(options.project(), isRelease: isRelease).program(showing: view).path]
        + words.dropFirst(own.count + 1)
    }
    guard watches else { try Tool.become(build()) }
    try watch(options.project().location, build: build)
  }

  private static func watch(_ location: URL, build: () throws -> [String]) throws -> Never {
    let root: URL = location.hasExtension("xcodeproj") ? location.deletingLastPathComponent() : location
    func stamps(of url: URL, depth: Int = 0) -> [String] {
      url.isFolder && depth < 16 ? url.children.flatMap { stamps(of: $0, depth: depth + 1) } : [url.stamp]
    }
    while true {
      let before: [String] = stamps(of: root)
      var app: pid_t? = nil
      do { app = try Tool.start(build()) } catch { note("\(error) Waiting for a change.") }
      repeat {
        Thread.sleep(forTimeInterval: 0.3)
        var status: Int32 = 0
        guard let running = app, waitpid(running, &status, WNOHANG) == running else { continue }
        // An app in a terminal takes Ctrl-C for itself.
        if status & 0x7F == SIGINT { exit(130) }
        app = nil
        note("The app has ended. Waiting for a change.")
      } while stamps(of: root) == before
      // It ends first, so that the compiler's messages have the terminal.
      if let app, kill(app, SIGTERM) == 0 { _ = Tool.wait(for: app) }
    }
  }
}
