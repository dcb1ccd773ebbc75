import FoundationEssentials

/// Why some data could not be read as a graph archive.
public enum GraphArchiveError: Error, Equatable, CustomStringConvertible {
  /// The data is not complete JSON, as when a file is cut short.
  case notJSON
  /// The data is JSON of some other kind.
  case notAnArchive
  /// The archive was written in a later version of the format.
  case newerVersion(Int)
  /// Part of the archive is missing or contradicts the rest.
  case damaged(String)

  /// The problem, as a sentence.
  public var description: String {
    switch self {
    case .notJSON: "The data is not complete JSON. It may have been cut short, or be another kind of file."
    case .notAnArchive: "The data is JSON, but not a graph archive: its \"format\" is not \"\(GraphSnapshot.format)\"."
    case .newerVersion(let version):
      "The graph archive has version \(version), but this library reads up to \(GraphSnapshot.version). Update Trellis."
    case .damaged(let detail): "The graph archive is damaged: \(detail)."
    }
  }
}

/// Decodes from any well-formed document.
private struct AnyJSON: Decodable {
  init(from decoder: any Decoder) {}
}

extension GraphSnapshot: Codable {
  private enum CodingKeys: String, CodingKey {
    case format, version, attributes, subgraphs, updateStack, counters
  }

  fileprivate static var format: String { "trellis-graph" }
  fileprivate static var version: Int { 1 }

  /// Reads what `archive()` wrote, in this version of the library or an earlier one.
  public init(archive: Data) throws(GraphArchiveError) {
    do {
      self = try JSONDecoder().decode(Self.self, from: archive)
    } catch {
      guard (try? JSONDecoder().decode(AnyJSON.self, from: archive)) != nil else { throw .notJSON }
      throw error as? GraphArchiveError ?? .damaged(Self.damage(in: error))
    }
  }

  /// The snapshot as versioned JSON.
  public func archive() -> Data {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    // Strings, integers and Booleans always encode.
    do { return try encoder.encode(self) } catch { preconditionFailure("\(error)") }
  }

  /// Decodes a snapshot, checking its version and every index in it.
  public init(from decoder: any Decoder) throws {
    guard let container = try? decoder.container(keyedBy: CodingKeys.self),
      (try? container.decode(String.self, forKey: .format)) == Self.format
    else { throw GraphArchiveError.notAnArchive }
    let version: Int = try container.decode(Int.self, forKey: .version)
    guard version <= Self.version else { throw GraphArchiveError.newerVersion(version) }
    guard version >= 1 else { throw GraphArchiveError.damaged("there is no version \(version)") }
    attributes = try container.decode([AttributeEntry].self, forKey: .attributes)
    subgraphs = try container.decode([SubgraphEntry].self, forKey: .subgraphs)
    updateStack = try container.decode([Int].self, forKey: .updateStack)
    counters = try container.decode(Graph.Counters.self, forKey: .counters)
    try checkIndices()
  }

  /// Encodes the snapshot with its format and version.
  public func encode(to encoder: any Encoder) throws {
    var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(Self.format, forKey: .format)
    try container.encode(Self.version, forKey: .version)
    try container.encode(attributes, forKey: .attributes)
    try container.encode(subgraphs, forKey: .subgraphs)
    try container.encode(updateStack, forKey: .updateStack)
    try container.encode(counters, forKey: .counters)
  }

  private func checkIndices() throws(GraphArchiveError) {
    func check(_ found: [Int], below limit: Int, at place: @autoclosure () -> String) throws(GraphArchiveError) {
      if let index = found.first(where: { $0 < 0 || $0 >= limit }) { throw .damaged("\(place()) cannot be \(index)") }
    }
    guard !subgraphs.isEmpty else { throw .damaged("subgraphs is empty") }
    for (index, subgraph) in subgraphs.enumerated() {
      guard index == 0 || subgraph.parent != nil else { throw .damaged("subgraphs[\(index)].parent is missing") }
      try check(subgraph.parent.map { [$0] } ?? [], below: index, at: "subgraphs[\(index)].parent")
      try check(subgraph.owner.map { [$0] } ?? [], below: attributes.count, at: "subgraphs[\(index)].owner")
    }
    for (index, attribute) in attributes.enumerated() {
      try check([attribute.subgraph], below: subgraphs.count, at: "attributes[\(index)].subgraph")
      try check(attribute.inputs, below: attributes.count, at: "an index in attributes[\(index)].inputs")
    }
    try check(updateStack, below: attributes.count, at: "an index in updateStack")
  }

  /// Says where and how some JSON failed to decode.
  package static func damage(in error: any Error) -> String {
    func damage(at path: [any CodingKey], _ problem: String) -> String {
      let steps: [String] = path.map { key in key.intValue.map { "[\($0)]" } ?? ".\(key.stringValue)" }
      return "\(steps.joined().dropFirst()) \(problem)"
    }
    return switch error as? DecodingError {
    case .keyNotFound(let key, let context): damage(at: context.codingPath + [key], "is missing")
    case .valueNotFound(_, let context): damage(at: context.codingPath, "is null")
    case .typeMismatch(_, let context): damage(at: context.codingPath, "has the wrong type")
    case .dataCorrupted(let context) where !context.codingPath.isEmpty:
      damage(at: context.codingPath, "has an unknown value")
    // The decoder gives no place for these.
    default: "a number is not a whole one, or some text is not Unicode"
    }
  }
}
