import Foundation
import TrellisCore

extension TestHost {
  /// Clicks a field or an editor, and types at the end of its text.
  ///
  /// - Parameters:
  ///   - text: What to type.
  ///   - query: Its title, accessibility label or accessibility identifier.
  /// - Throws: `QueryError` unless exactly one view matches, and a click on it gives the focus to a field there.
  public func type(_ text: String, into query: String) throws {
    let field: SemanticsNode = try viewGraph.semantics.onlyField(matching: query)
    guard field.isEnabled else { throw QueryError(description: "\(query.debugDescription) is disabled.") }
    // An editor may be taller than what shows of it.
    let visible: CGRect = field.frame.clipped(to: viewGraph.bounds.clipped(to: field.clip))
    guard !visible.isEmpty else {
      throw QueryError(description: "\(query.debugDescription) is out of sight, at \(field.frame.summary).")
    }
    let centre: CGPoint = CGPoint(x: visible.midX, y: visible.midY)
    guard viewGraph.frameOfEditor(at: centre)?.summary == field.frame.summary else {
      throw QueryError(description: "\(query.debugDescription) cannot be typed into: another view is in front of it.")
    }
    tap(at: centre)
    press(.end, modifiers: .control)
    type(text)
  }

  /// Presses the key for each character, wherever the focus is. A line break is Return.
  public func type(_ text: String) {
    perform {
      for character: Character in text {
        let key: KeyEquivalent = character == "\n" || character == "\r\n" ? .return : KeyEquivalent(character)
        viewGraph.send(.key(key, []))
        viewGraph.send(.keyUp(key, []))
      }
    }
  }

  /// Pastes text into the field or editor that has the focus, if one does, without touching the clipboard.
  public func paste(_ text: String) {
    perform { viewGraph.send(.text(.pasted(text))) }
  }
}

extension [SemanticsNode] {
  /// A text beside a field often says the same as its title, so only fields count.
  fileprivate func onlyField(matching query: String) throws(QueryError) -> SemanticsNode {
    let named: [SemanticsNode] = fields(matching: query, isInMatch: false)
    if named.count == 1 { return named[0] }
    let problem: String = named.isEmpty ? "No field matches" : "\(named.count) fields match"
    let listed: [String] = (named.isEmpty ? fields(matching: query, isInMatch: true) : named).map(\.summary)
    let heading: String = listed.isEmpty ? ". There are no fields." : named.isEmpty ? ". There are:" : ":"
    throw QueryError(
      description: (["\(problem) \(query.debugDescription)\(heading)"] + listed).joined(separator: "\n  "))
  }

  /// A label or an identifier may be on a view around the field.
  private func fields(matching query: String, isInMatch: Bool) -> [SemanticsNode] {
    flatMap { node -> [SemanticsNode] in
      let isMatch: Bool = isInMatch || node.label == query || node.identifier == query
      guard [.textField, .secureField, .textEditor].contains(node.role) else {
        return node.children.fields(matching: query, isInMatch: isMatch)
      }
      return isMatch || node.children.contains { $0.shows(query) } ? [node] : []
    }
  }
}

extension SemanticsNode {
  fileprivate func shows(_ query: String) -> Bool { text == query || children.contains { $0.shows(query) } }
}
