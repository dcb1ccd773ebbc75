import Foundation
import Testing
import TrellisStreaming

struct StreamingTests {
  /// It sends its second line only once it has read one itself, so the first must arrive alone.
  private static let server: String = """
    import socket, sys
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    peer, _ = listener.accept()
    peer.recv(9999)
    peer.sendall(b"HTTP/1.0 201 Made\\r\\n\\r\\none\\n")
    sys.stdin.readline()
    peer.sendall(b"two")
    """

  @Test(.timeLimit(.minutes(1))) func aResponsesLinesComeAsTheyAreSent() async throws {
    let (process, input, output): (Process, Pipe, Pipe) = (Process(), Pipe(), Pipe())
    (process.executableURL, process.arguments) = (URL(filePath: "/usr/bin/env"), ["python3", "-c", Self.server])
    (process.standardInput, process.standardOutput) = (input, output)
    try process.run()
    let port: String = try #require(await output.fileHandleForReading.bytes.lines.first { _ in true })
    let url: URL = try #require(URL(string: "http://127.0.0.1:\(port)/"))
    let (bytes, response): (URLSession.AsyncBytes, URLResponse) = try await URLSession.shared.bytes(from: url)
    #expect((response as? HTTPURLResponse)?.statusCode == 201)
    var lines: [String] = []
    for try await line in bytes.lines {
      lines.append(line)
      try? input.fileHandleForWriting.close()
    }
    #expect(lines == ["one", "two"])
  }

  @Test func aMissingFileThrows() async {
    await #expect(throws: (any Error).self) { try await URL(filePath: "/no/such/file").lines.contains("a") }
  }
}
