import Foundation
import TrellisAccessibility
import TrellisCore

/// One object as a screen reader sees it. Its id stays the same for as long as its view lives.
struct Accessible {
  /// In characters. The head is where the caret is.
  struct Selection: Equatable {
    let anchor: Int
    let head: Int

    var range: Range<Int> { min(anchor, head)..<max(anchor, head) }
  }

  /// That of the app, whose children are its windows.
  static let rootID: Int = 0

  let role: Role
  var name: String
  /// In the window.
  var frame: CGRect
  var id: Int = 0
  var parent: Int = rootID
  var children: [Int] = []
  var description: String = ""
  var states: Set<AccessibleState> = [.enabled, .sensitive, .visible, .showing]
  /// What can be read a character at a time. A secure field has only its dots.
  var text: String? = nil
  /// It is followed only in the editor that has the focus.
  var selection: Selection? = nil
  var range: SemanticsRange? = nil
  /// `nil` for what stands for no one view, such as a cell.
  var source: SemanticsNode? = nil

  /// What a click does comes first, since clients take it for the default.
  @MainActor var actions: [(name: String, perform: () -> Void)] {
    var all: [String: () -> Void] = source?.actions ?? [:]
    let click: (() -> Void)? = all.removeValue(forKey: AccessibilityActionKind.default.name)
    return (click.map { [("click", $0)] } ?? []) + all.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
  }

  var attributes: [String: String] {
    var attributes: [String: String] = ["toolkit": "Trellis"]
    guard let source else { return attributes }
    if range != nil { attributes["valuetext"] = source.details.value }
    if source.details.addedTraits.contains(.isSearchField) { attributes["text-input-type"] = "search" }
    let level: AccessibilityHeadingLevel? = source.notes(AccessibilityHeadingLevel.self).last
    if let level, level != .unspecified { attributes["level"] = "\(level.rawValue)" }
    return attributes
  }
}
