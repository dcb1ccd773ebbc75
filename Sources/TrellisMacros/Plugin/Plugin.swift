import Foundation

/// The program that the compiler starts to expand Trellis's macros.
///
/// It speaks the compiler's plugin protocol itself, since building swift-syntax would cost every user minutes. Each
/// message is a little-endian 64-bit length and then JSON, on standard input and output.
@main
enum Plugin {
  /// By the type name in each macro's `#externalMacro`.
  private static let macros: [String: any Macro] = [
    "PreviewMacro": PreviewMacro(),
    "PreviewableMacro": PreviewableMacro(),
    "EntryMacro": EntryMacro(),
    "EntryDefaultMacro": EntryDefaultMacro(),
  ]

  static func main() throws {
    while let header = try read(count: 8) {
      let length: Int = header.reversed().reduce(0) { $0 << 8 | Int($1) }
      // The compiler says goodbye with an empty message.
      guard length > 0, let body = try read(count: length) else { return }
      let reply: Data = try JSONEncoder().encode(reply(to: JSONDecoder().decode(Request.self, from: body)))
      let replyHeader: Data = Data((0..<8).map { UInt8(truncatingIfNeeded: reply.count >> (8 * $0)) })
      try FileHandle.standardOutput.write(contentsOf: replyHeader + reply)
    }
  }

  private static func reply(to request: Request) -> Reply {
    guard let use = request.expandAttachedMacro ?? request.expandFreestandingMacro else {
      return .getCapabilityResult(capability: Reply.Capability())
    }
    do throws(MacroError) {
      guard let macro = macros[use.macro.typeName] else {
        throw MacroError("this build of Trellis has no macro of type '\(use.macro.typeName)'")
      }
      return .expandMacroResult(expandedSource: try macro.expansion(of: use), diagnostics: [])
    } catch {
      let diagnostic: Reply.Diagnostic = Reply.Diagnostic(message: error.message, position: use.position)
      return .expandMacroResult(expandedSource: nil, diagnostics: [diagnostic])
    }
  }

  private static func read(count: Int) throws -> Data? {
    var data: Data = Data()
    while data.count < count {
      guard let part = try FileHandle.standardInput.read(upToCount: count - data.count), !part.isEmpty else {
        return nil
      }
      data += part
    }
    return data
  }
}
