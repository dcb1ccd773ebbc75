import Foundation

/// The Wayland compositor sway, which fills a test's X server. Keys, clicks and pixels then pass as they do without it.
final class Sway {
  struct Window {
    let id: String
    let title: String
    let size: String
  }

  private struct Node: Decodable {
    struct Size: Decodable {
      let width: Int
      let height: Int
    }

    let id: Int
    let name: String?
    let pid: Int?
    let rect: Size
    let nodes: [Node]
    let floatingNodes: [Node]

    var windows: [Window] {
      let own: Window = Window(id: "\(id)", title: name ?? "", size: "\(rect.width)x\(rect.height)")
      return (pid == nil ? [] : [own]) + (nodes + floatingNodes).flatMap(\.windows)
    }
  }

  let process: Child
  /// What its clients need.
  let environment: [String: String]

  /// It is outside the test's home, which only the test's own user can enter.
  private let folder: String = "/tmp/trellis-sway-\(UUID())"

  init(on xDisplay: String) throws {
    try FileManager.default.createDirectory(
      atPath: folder, withIntermediateDirectories: false, attributes: [.posixPermissions: 0o700])
    let configuration: String = folder + "/config"
    let rules: String = """
      xwayland disable
      focus_follows_mouse no
      mouse_warping none
      default_border none
      default_floating_border none
      output * mode --custom 1000x800
      for_window [app_id=".*"] floating enable, move absolute position 0 0
      """
    try rules.write(toFile: configuration, atomically: false, encoding: .utf8)
    // It will not run as root.
    let user: [String] = geteuid() == 0 ? ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] : []
    if !user.isEmpty {
      for path: String in [folder, configuration] { chown(path, 65534, 65534) }
    }
    environment = ["WAYLAND_DISPLAY": folder + "/wayland-1", "SWAYSOCK": folder + "/ipc"]
    process = try Child(
      user + ["sway", "--config", configuration],
      environment: [
        "DISPLAY": xDisplay, "HOME": folder, "XDG_RUNTIME_DIR": folder, "SWAYSOCK": folder + "/ipc",
        "WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman",
      ])
    try wait(for: "sway to start\n\(process.errors)") {
      try send(["-t", "get_version"]).process.terminationStatus == 0
    }
  }

  deinit {
    try? FileManager.default.removeItem(atPath: folder)
  }

  func windows() throws -> [Window] {
    let decoder: JSONDecoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    return try decoder.decode(Node.self, from: Data(send(["-t", "get_tree"]).lines.joined().utf8)).windows
  }

  /// Carries out the commands for windows at the start of a line for `xdotool`, and returns the rest.
  func perform(_ line: [String]) throws -> [String] {
    guard let start: Int = line.firstIndex(where: { $0.hasPrefix("window") }) else { return line }
    let words: [String] = line[start...].filter { $0 != "--sync" }
    let (command, length): (String, Int) =
      switch words[0] {
      case "windowsize": ("resize set \(words[2]) \(words[3]), move absolute position 0 0", 4)
      case "windowmove": ("move absolute position \(words[2]) \(words[3])", 4)
      case "windowquit": ("kill", 2)
      default: ("focus", 2)
      }
    try send(["[con_id=\(words[1])] " + command])
    return Array(line[..<start] + words.dropFirst(length))
  }

  @discardableResult
  private func send(_ arguments: [String]) throws -> Child {
    let tool: Child = try Child(["swaymsg"] + arguments, environment: environment)
    try tool.waitForEnd()
    return tool
  }
}
