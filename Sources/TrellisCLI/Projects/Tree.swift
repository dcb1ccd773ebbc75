import Foundation

/// A value from JSON or a property list. What is missing, or of another kind, reads as empty.
struct Tree {
  private let value: Any?

  init(_ value: Any?) {
    self.value = value
  }

  subscript(key: String) -> Tree { Tree((value as? [String: Any])?[key]) }

  var exists: Bool { value != nil && !(value is NSNull) }
  var string: String? { value as? String }
  var items: [Tree] { (value as? [Any])?.map(Tree.init) ?? [] }
  /// A list of strings, or the words of one.
  var strings: [String] { string?.split(separator: " ").map(String.init) ?? items.compactMap(\.string) }
}
