import Foundation
import Testing

/// Headless Chromium, driven over its debugging pipe.
final class Browser {
  private let process: Process
  private let (commands, replies): (Pipe, Pipe) = (Pipe(), Pipe())
  private var buffer: Data = Data()
  private var lastID: Int = 0
  private var session: String? = nil
  /// The script errors and the requests for other files that the page has made.
  private(set) var faults: [String] = []

  init(opening page: URL, in sandbox: Sandbox) async throws {
    // Chromium takes commands on descriptor 3 and answers on 4. Its own sandbox does not start as root.
    let script: String = """
      exec chromium --headless --no-sandbox --disable-gpu --disable-background-networking --disable-component-update \
        --no-first-run --remote-debugging-pipe --window-size=1400,900 --user-data-dir=profile about:blank \
        3<&0 4>&1 </dev/null >/dev/null 2>&1
      """
    process = sandbox.process(["sh", "-c", script])
    (process.standardInput, process.standardOutput) = (commands, replies)
    try process.run()
    _ = fcntl(replies.fileHandleForReading.fileDescriptor, F_SETFL, O_NONBLOCK)
    let target: [String: Any] = try await call("Target.createTarget", ["url": "about:blank"])
    session =
      try await call("Target.attachToTarget", ["targetId": target["targetId"] ?? "", "flatten": true])["sessionId"]
      as? String
    for domain in ["Runtime", "Network"] { try await call("\(domain).enable") }
    try await call("Page.navigate", ["url": page.absoluteString])
    while try await value(of: "location.protocol + document.readyState") != "file:complete" {
      try await Task.sleep(for: .milliseconds(20))
    }
  }

  func close() async throws {
    session = nil
    try await call("Browser.close")
    try await eventually("Chromium to end") { !process.isRunning }
  }

  deinit {
    if process.isRunning { process.terminate() }
  }

  func value(of expression: String) async throws -> String {
    let reply: [String: Any] = try await call("Runtime.evaluate", ["expression": "String(\(expression))"])
    try #require(reply["exceptionDetails"] == nil, "\(expression): \(reply)")
    return (reply["result"] as? [String: Any])?["value"] as? String ?? ""
  }

  func text(_ selector: String) async throws -> String {
    try await value(of: "document.querySelector(\(selector.debugDescription)).textContent")
  }

  func count(_ selector: String) async throws -> Int? {
    Int(try await value(of: "document.querySelectorAll(\(selector.debugDescription)).length"))
  }

  /// A real click at the centre of the first element that matches, and has `text` in it.
  func click(_ selector: String, with text: String = "") async throws {
    let centre: [Double] = try await value(
      of: """
        (node => {
          node.scrollIntoView({ block: "center", inline: "center" });
          const box = node.getBoundingClientRect();
          return [box.x + box.width / 2, box.y + box.height / 2];
        })([...document.querySelectorAll(\(selector.debugDescription))].find(n => n.textContent.includes(\(text.debugDescription))))
        """
    ).split(separator: ",").compactMap { Double($0) }
    for type in ["mousePressed", "mouseReleased"] {
      try await call(
        "Input.dispatchMouseEvent", ["type": type, "x": centre[0], "y": centre[1], "button": "left", "clickCount": 1])
    }
  }

  func type(_ text: String) async throws {
    try await call("Input.insertText", ["text": text])
  }

  @discardableResult
  private func call(_ method: String, _ parameters: [String: Any] = [:]) async throws -> [String: Any] {
    lastID += 1
    var message: [String: Any] = ["id": lastID, "method": method, "params": parameters]
    message["sessionId"] = session
    try commands.fileHandleForWriting.write(contentsOf: JSONSerialization.data(withJSONObject: message) + [0])
    var reply: [String: Any]? = nil
    try await eventually("Chromium's answer to \(method)") {
      reply = try receive().first { $0["id"] as? Int == lastID }
      return reply != nil
    }
    return try #require(reply?["result"] as? [String: Any], "\(method): \(reply ?? [:])")
  }

  private func receive() throws -> [[String: Any]] {
    var bytes: [UInt8] = Array(repeating: 0, count: 65_536)
    let count: Int = read(replies.fileHandleForReading.fileDescriptor, &bytes, bytes.count)
    buffer += bytes.prefix(max(0, count))
    var messages: [[String: Any]] = []
    while let end = buffer.firstIndex(of: 0) {
      messages.append(try JSONSerialization.jsonObject(with: buffer[..<end]) as? [String: Any] ?? [:])
      buffer = Data(buffer[(end + 1)...])
    }
    for message in messages {
      let isOtherFile: Bool =
        message["method"] as? String == "Network.requestWillBeSent"
        && (message["params"] as? [String: Any])?["type"] as? String != "Document"
      if isOtherFile || message["method"] as? String == "Runtime.exceptionThrown" { faults.append("\(message)") }
    }
    return messages
  }
}
