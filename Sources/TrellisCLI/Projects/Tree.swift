import Foundation

/// A value from JSON or a property list. What is missing, or of another kind, reads as empty.
struct Tree {
  private let value: Any?
  /// Cast once, since a cast copies, and a project's dictionary of objects is large.
  let dictionary: [String: Any]

  init(_ value: Any?) {
    self.value = value
    dictionary = value as? [String: Any] ?? [:]
  }

  init(propertyListAt file: URL) throws {
    try self.init(propertyList: FileManager.default.contents(atPath: file.path), from: file)
  }

  init(propertyList data: Data?, from file: URL) throws {
    guard let data, let list = try? PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any]
    else { throw Failure("\(file.shownPath) is damaged: it is not a property list with keys.") }
    self.init(list)
  }

  subscript(key: String) -> Tree { Tree(dictionary[key]) }

  var exists: Bool { value != nil && !(value is NSNull) }
  var isTrue: Bool { value as? Bool ?? string.map { NSString(string: $0).boolValue } ?? false }
  var string: String? { value as? String }
  var keys: [String] { dictionary.keys.sorted() }
  var items: [Tree] { (value as? [Any])?.map(Tree.init) ?? [] }
  /// A list of strings, or the words of one.
  var strings: [String] { string?.split(separator: " ").map(String.init) ?? items.compactMap(\.string) }
}
