import TrellisCore

/// A rotor in the semantics. Its entries are made only when somebody asks.
package struct Rotor: Equatable {
  /// It lasts as long as its view, so that new entries do not make a new drawing.
  final class Source {
    var stops: @MainActor () -> [_RotorStop] = { [] }
    var context: FormatContext = .plain
  }

  /// One stop, as assistive software is told of it.
  package struct Entry {
    package let label: String
    package let prepare: () -> Void
    fileprivate let target: RotorTarget?

    /// Whether a node is the one that `accessibilityRotorEntry` names for this.
    package func leads(to node: SemanticsNode) -> Bool { target.map(node.notes(RotorTarget.self).contains) ?? false }
  }

  package let name: String
  let source: Source

  package static func == (first: Rotor, second: Rotor) -> Bool {
    first.name == second.name && first.source === second.source
  }

  /// - Parameter text: That of the view which has the rotor.
  @MainActor
  package func entries(in text: String) -> [Entry] {
    source.stops().map { stop in
      let part: Substring? = stop.range.map { text[$0.clamped(to: text.startIndex..<text.endIndex)] }
      return Entry(
        label: stop.label?.string(in: source.context) ?? String(part ?? ""), prepare: stop.prepare, target: stop.target)
    }
  }
}
