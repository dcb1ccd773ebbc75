// The parts of the compiler's plugin protocol that Trellis needs. The names are the protocol's.

/// A message from the compiler. One with neither field asks what the plugin can do.
struct Request: Decodable {
  let expandAttachedMacro: MacroUse?
  let expandFreestandingMacro: MacroUse?
}

/// One use of a macro, in one of its roles.
struct MacroUse: Decodable {
  struct Reference: Decodable {
    let typeName: String
  }

  /// A piece of the user's code, with its comments and spaces.
  struct Syntax: Decodable {
    let source: String
    let location: Position
  }

  let macro: Reference
  let macroRole: String?
  /// Unique to the use. The names that an expansion makes up start with it.
  let discriminator: String?
  /// The attribute of an attached macro.
  let attributeSyntax: Syntax?
  /// The declaration that the attribute is on.
  let declSyntax: Syntax?
  /// The whole of a freestanding macro.
  let syntax: Syntax?
  /// The declarations around the use, innermost first, without their members.
  let lexicalContext: [Syntax]?

  /// Where the use begins. The compiler's location is that of the spaces and comments before it.
  var position: Position? {
    guard let use = attributeSyntax ?? syntax, let first = Scanner.tokens(in: use.source).first else { return nil }
    let trivia: Int = use.source.utf8.distance(from: use.source.startIndex, to: first.startIndex)
    return Position(fileName: use.location.fileName, offset: use.location.offset + trivia)
  }
}

struct Position: Codable {
  let fileName: String
  let offset: Int
  /// The module and the file, in a request.
  var fileID: String? = nil
}

enum Reply: Encodable {
  struct Capability: Encodable {
    let protocolVersion: Int = 7
  }

  struct Diagnostic: Encodable {
    let message: String
    let position: Position?
    let severity: String = "error"
    let highlights: [String] = []
    let notes: [String] = []
    let fixIts: [String] = []
  }

  case getCapabilityResult(capability: Capability)
  case expandMacroResult(expandedSource: String?, diagnostics: [Diagnostic])
}
