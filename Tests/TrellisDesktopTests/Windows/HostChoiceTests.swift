import Foundation
import Testing

extension EndToEnd {
  struct HostChoiceTests {
    private let home: Home

    init() throws {
      home = try Home()
    }

    private func run(_ environment: [String: String]) throws -> (status: Int32, app: Child) {
      let app: Child = try Child([Home.fixture], environment: home.environment.merging(environment) { $1 })
      return (try app.waitForEnd(), app)
    }

    /// A Wayland socket that does not exist, in the test's own folder.
    private let deadDisplay: [String: String] = ["WAYLAND_DISPLAY": "nothing"]

    /// A file that the loader finds first, and cannot load.
    private func breakingGTK() throws -> [String: String] {
      try home.write("", to: "lib/libgtk-4.so.1")
      return deadDisplay.merging(["LD_LIBRARY_PATH": home.url.appending(path: "lib").path]) { $1 }
    }

    @Test func withNoDisplayOrNoGTKTheAppDoesWithout() throws {
      for environment: [String: String] in try [[:], deadDisplay, breakingGTK()] {
        let (status, app): (Int32, Child) = try run(environment)
        #expect(status == 0 && app.lines.contains { $0.contains("[ Add ten ]") }, "\(app.errors)")
      }
    }

    @Test func askingForTheDesktopGivesTheReason() throws {
      let cases: [([String: String], String)] = try [
        ([:], "there is no display"), (deadDisplay, "the display does not answer"),
        (breakingGTK(), "libgtk-4.so.1 cannot be loaded"), (breakingGTK(), "apt install libgtk-4-1"),
      ]
      for (environment, reason) in cases {
        let (status, app): (Int32, Child) = try run(environment.merging(["TRELLIS_HOST": "desktop"]) { $1 })
        #expect(status == 1 && app.errors.contains(reason), "\(app.errors)")
      }
    }

    @Test func askingForTextIgnoresADisplay() throws {
      let display: Display = try Display()
      let app: Child = try display.start([Home.fixture], environment: ["TRELLIS_HOST": "text"])
      #expect(try app.waitForEnd() == 0 && app.lines.contains { $0.contains("[ Add ten ]") })
      withExtendedLifetime(display) {}
    }

    @Test func itShowsFramesUnderWayland() throws {
      let compositor: Child = try Child(
        ["weston", "--backend=headless-backend.so", "--use-pixman", "--socket=test", "--no-config"],
        environment: home.environment)
      try wait(for: "Weston\n\(compositor.errors)") {
        FileManager.default.fileExists(atPath: home.url.appending(path: "test").path)
      }
      let app: Child = try Child(
        [Home.fixture, "frames"],
        environment: home.environment.merging(["WAYLAND_DISPLAY": "test", "WAYLAND_DEBUG": "client"]) { $1 })
      try app.expect("frame 100")
      let requests: [Substring] = app.errors.split(separator: "\n")
      #expect(requests.contains { $0.contains(#"set_title("Main 0")"#) })
      // Frames wait for the compositor's callbacks, and each is handed over.
      #expect(requests.count { $0.contains(".attach(wl_buffer") } > 50)
      withExtendedLifetime(compositor) {}
    }
  }
}
