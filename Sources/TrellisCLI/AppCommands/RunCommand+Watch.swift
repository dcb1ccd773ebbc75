import Foundation

extension RunCommand {
  static func watch(_ location: URL, build: () throws -> [String]) throws -> Never {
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
