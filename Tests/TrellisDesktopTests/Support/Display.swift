import Foundation
import Testing

/// An X server of the test's own, whose pixels are in a file. Its window manager puts each window at the top left, with
/// no frame.
final class Display {
  /// `scripts/test-desktops` sets it, and sway then takes the place of the window manager.
  static let isWayland: Bool = ProcessInfo.processInfo.environment["TRELLIS_TEST_DESKTOP"] == "sway"
  /// The same script sets this for another version of GTK.
  private static let libraries: String? = ProcessInfo.processInfo.environment["TRELLIS_TEST_LIBRARIES"]

  let home: Home
  private let server: Child
  private let name: String
  private var manager: Child? = nil
  private var sway: Sway? = nil

  init() throws {
    home = try Home()
    server = try Child([
      "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0", "1000x800x24", "-fbdir",
      home.url.path,
    ])
    name = try ":" + server.firstLine()
    guard !Self.isWayland else {
      sway = try Sway(on: name)
      try xdotool("mousemove", "990", "790")
      return
    }
    let rules: String = """
      <openbox_config xmlns="http://openbox.org/3.4/rc"><theme><keepBorder>no</keepBorder></theme>
      <applications><application class="*">
      <decor>no</decor><position force="no"><x>0</x><y>0</y></position></application></applications></openbox_config>
      """
    manager = try start(["openbox", "--config-file", home.write(rules, to: "openbox.xml"), "--startup", "echo ready"])
    try manager?.expect("ready")
  }

  /// Ends the server under its clients, as a logout does.
  func end() {
    kill((sway?.process ?? server).process.processIdentifier, SIGTERM)
  }

  func start(_ arguments: [String], environment: [String: String] = [:]) throws -> Child {
    var all: [String: String] = home.environment.merging(sway?.environment ?? ["DISPLAY": name]) { $1 }
    if arguments[0].hasPrefix(Bundle.main.bundlePath) {
      all["LD_LIBRARY_PATH"] = Self.libraries
      all["GSETTINGS_SCHEMA_DIR"] = Self.libraries.map { $0 + "/../share/glib-2.0/schemas" }
    }
    return try Child(arguments, environment: all.merging(environment) { $1 })
  }

  /// Asks for a window to close, as its button does.
  func close(_ window: String) throws {
    if let sway {
      _ = try sway.perform(["windowquit", window])
    } else {
      try start([home.compile("close", with: "x11"), window]).waitForEnd()
    }
  }

  /// Starts the fixture, and returns once its window is at the top left and has the keyboard.
  func launch(_ scene: String = "board", environment: [String: String] = [:]) throws -> (app: Child, window: String) {
    let app: Child = try start([Home.fixture, scene], environment: environment)
    let window: String = try windows(titled: "Main 0", count: 1)[0]
    try xdotool("windowfocus", window)
    try app.expect("app active")
    return (app, window)
  }

  @discardableResult
  func xdotool(_ arguments: String...) throws -> [String] {
    let rest: [String] = try sway?.perform(arguments) ?? arguments
    guard !rest.isEmpty else { return [] }
    let tool: Child = try start(["xdotool"] + rest, environment: ["DISPLAY": name])
    try tool.waitForEnd()
    return tool.lines
  }

  /// Waits until just so many windows have a title, and returns their ids.
  @discardableResult
  func windows(titled title: String, count: Int) throws -> [String] {
    var found: [String] = []
    try wait(for: "\(count) windows titled \(title), but there are \(found.count)") {
      found =
        try sway?.windows().filter { $0.title == title }.map(\.id)
        ?? xdotool("search", "--onlyvisible", "--name", "^\(title)$")
      return found.count == count
    }
    return found
  }

  func click(_ x: Int, _ y: Int) throws {
    try xdotool("mousemove", "\(x)", "\(y)", "click", "1")
  }

  func geometry(of window: String) throws -> [String] {
    try sway?.windows().filter { $0.id == window }.map { "  Geometry: " + $0.size }
      ?? xdotool("getwindowgeometry", window)
  }

  func expect(_ window: String, toMeasure size: String) throws {
    var geometry: [String] = []
    try wait(for: "a size of \(size), not \(geometry)") {
      geometry = try self.geometry(of: window)
      return geometry.contains("  Geometry: \(size)")
    }
  }

  /// Waits until a pixel has a colour, given as red, green and blue from the top byte down.
  func expect(_ color: UInt32, at x: Int, _ y: Int) throws {
    var seen: UInt32 = 0
    try wait(for: String(format: "%06X at (%d, %d), not %06X", color, x, y, seen)) {
      seen = try pixel(x, y)
      return seen == color
    }
  }

  /// Makes a pixel grey without the server knowing, so that it stays so until something is drawn there.
  func smudge(_ x: Int, _ y: Int) throws {
    try withPixel(x, y) { try $0.write(contentsOf: [0x80, 0x80, 0x80]) }
  }

  func pixel(_ x: Int, _ y: Int) throws -> UInt32 {
    try withPixel(x, y) { try ($0.read(upToCount: 3) ?? Data()).reversed().reduce(0) { $0 << 8 | UInt32($1) } }
  }

  /// The file is an X window dump: a big-endian header, a colour map of 12 bytes an entry, and rows of 32-bit pixels.
  private func withPixel<Result>(_ x: Int, _ y: Int, _ body: (FileHandle) throws -> Result) throws -> Result {
    let file: FileHandle = try FileHandle(forUpdating: home.url.appending(path: "Xvfb_screen0"))
    let dump: Data = try file.read(upToCount: 100) ?? Data()
    func field(_ index: Int) -> Int { dump[index * 4..<index * 4 + 4].reduce(0) { $0 << 8 | Int($1) } }
    try file.seek(toOffset: UInt64(field(0) + field(19) * 12 + y * field(12) + x * 4))
    return try body(file)
  }
}

/// The tests that start programs. They wait by blocking, so they take turns.
@Suite(.serialized)
struct EndToEnd {}

extension Trait where Self == ConditionTrait {
  /// For a test of what only X11 has, or that uses a tool which speaks only X11.
  static var onlyOnX11: Self { .disabled(if: Display.isWayland) }
}
