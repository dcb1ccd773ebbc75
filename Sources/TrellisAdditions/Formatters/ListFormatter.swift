import Foundation

/// Joins items as a language does, as in "a, b, and c".
open class ListFormatter: Formatter {
  /// The language of the joining words.
  open var locale: Locale! = .current
  /// Writes each item. Without it, or where it gives `nil`, an item is described.
  open var itemFormatter: Formatter? = nil

  /// Joins strings in the user's language.
  open class func localizedString(byJoining strings: [String]) -> String {
    ListFormatter().string(from: strings) ?? ""
  }

  /// Joins items.
  open func string(from items: [Any]) -> String? {
    let strings: [String] = items.map { itemFormatter?.string(for: $0) ?? String(describing: $0) }
    return strings.formatted(.list(type: .and).locale(locale ?? .current))
  }

  /// Joins the items of an array, or returns `nil` for anything else.
  open override func string(for obj: Any) -> String? { (obj as? [Any]).flatMap(string(from:)) }
}
