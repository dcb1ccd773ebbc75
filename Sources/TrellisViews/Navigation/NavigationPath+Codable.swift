import Foundation

extension NavigationPath {
  /// A path in a form that can be saved: the name of each value's type, and its JSON.
  public struct CodableRepresentation: Codable, Equatable {
    fileprivate let path: NavigationPath
    private let strings: [String]

    fileprivate init?(_ path: NavigationPath) {
      var strings: [String] = []
      for value in path.values.map(\.base) {
        guard let value = value as? any Codable, let name = _mangledTypeName(type(of: value)), _typeByName(name) != nil,
          let data = try? JSONEncoder().encode(value)
        else { return nil }
        strings += [name, String(decoding: data, as: UTF8.self)]
      }
      (self.path, self.strings) = (path, strings)
    }

    public init(from decoder: any Decoder) throws {
      let strings: [String] = try [String](from: decoder)
      var path: NavigationPath = NavigationPath()
      for index in stride(from: 0, to: strings.count, by: 2) {
        // A mangled name may hold control characters that stand for addresses, and a saved one must not.
        guard index + 1 < strings.count, strings[index].utf8.allSatisfy({ $0 > 0x20 && $0 < 0x7F }),
          let type = Self.savedType(named: strings[index]) as? any (Hashable & Decodable).Type
        else {
          throw DecodingError.dataCorrupted(
            DecodingError.Context(
              codingPath: decoder.codingPath,
              debugDescription:
                "The saved path names the type \(strings[index].debugDescription), which this app cannot decode."))
        }
        path.append(try JSONDecoder().decode(type, from: Data(strings[index + 1].utf8)))
      }
      (self.path, self.strings) = (path, strings)
    }

    /// Release 0.1 had `Angle` and the other geometric types in TrellisCore, and its saved paths name them so.
    private static func savedType(named name: String) -> Any.Type? {
      _typeByName(name) ?? _typeByName(name.replacing("11TrellisCore", with: "15TrellisGeometry"))
    }

    public func encode(to encoder: any Encoder) throws { try strings.encode(to: encoder) }

    public static func == (first: Self, second: Self) -> Bool { first.path == second.path }
  }

  /// Creates the path that was saved.
  public init(_ codable: CodableRepresentation) { self = codable.path }

  /// The path in a form that can be saved, or `nil` if a value is not `Codable`, or its type is private.
  public var codable: CodableRepresentation? { CodableRepresentation(self) }
}
