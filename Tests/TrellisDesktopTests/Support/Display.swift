import Foundation
import Testing

/// An X server of the test's own, with no window manager, whose pixels are in a file.
final class Display {
  let home: Home
  private let server: Child
  private let name: String

  init() throws {
    home = try Home()
    server = try Child([
      "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1000x800x24", "-fbdir", home.url.path,
    ])
    name = try ":" + server.firstLine()
  }

  /// Ends the server under its clients, as a logout does.
  func end() {
    kill(server.process.processIdentifier, SIGTERM)
  }

  func start(_ arguments: [String], environment: [String: String] = [:]) throws -> Child {
    try Child(arguments, environment: home.environment.merging(["DISPLAY": name]) { $1 }.merging(environment) { $1 })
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
    let tool: Child = try start(["xdotool"] + arguments)
    try tool.waitForEnd()
    return tool.lines
  }

  /// Waits until just so many windows have a title, and returns their ids.
  @discardableResult
  func windows(titled title: String, count: Int) throws -> [String] {
    var found: [String] = []
    try wait(for: "\(count) windows titled \(title), but there are \(found.count)") {
      found = try xdotool("search", "--onlyvisible", "--name", "^\(title)$")
      return found.count == count
    }
    return found
  }

  func click(_ x: Int, _ y: Int) throws {
    try xdotool("mousemove", "\(x)", "\(y)", "click", "1")
  }

  func expect(_ window: String, toMeasure size: String) throws {
    var geometry: [String] = []
    try wait(for: "a size of \(size), not \(geometry)") {
      geometry = try xdotool("getwindowgeometry", window)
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
