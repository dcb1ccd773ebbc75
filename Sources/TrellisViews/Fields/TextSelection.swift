import TrellisCore

/// Which line a caret is on where a line wraps.
public enum TextSelectionAffinity: Hashable, Sendable {
  case automatic, upstream, downstream
}

/// The selection in a field or an editor.
public struct TextSelection: Hashable {
  /// What is selected. An editor here has one range, and of several takes the first.
  public enum Indices: Hashable {
    case selection(Range<String.Index>)
    case multiSelection(RangeSet<String.Index>)
  }

  public var indices: Indices
  public var affinity: TextSelectionAffinity = .automatic

  public init(range: Range<String.Index>) {
    indices = .selection(range)
  }

  public init(ranges: RangeSet<String.Index>) {
    indices = .multiSelection(ranges)
  }

  public init(insertionPoint: String.Index) {
    self.init(range: insertionPoint..<insertionPoint)
  }

  /// Whether it is only a caret.
  public var isInsertion: Bool { range?.isEmpty ?? true }

  fileprivate var range: Range<String.Index>? {
    switch indices {
    case .selection(let range): range
    case .multiSelection(let ranges): ranges.ranges.first
    }
  }
}

extension Binding<TextSelection?> {
  /// The selection as bytes of a text. An index that is left over from a longer text is past the end, so that the editor
  /// puts it right.
  func inBytes(of text: Binding<String>) -> Binding<EditorSelection?> {
    Binding<EditorSelection?> {
      let bytes: String.UTF8View = text.wrappedValue.utf8
      func offset(_ index: String.Index) -> Int {
        index > bytes.endIndex ? bytes.count + 1 : bytes.distance(from: bytes.startIndex, to: index)
      }
      return wrappedValue?.range.map { EditorSelection(offset($0.lowerBound)..<offset($0.upperBound)) }
    } set: { selection in
      let bytes: String.UTF8View = text.wrappedValue.utf8
      func index(_ offset: Int) -> String.Index {
        bytes.index(bytes.startIndex, offsetBy: Swift.min(offset, bytes.count))
      }
      wrappedValue = selection.map { TextSelection(range: index($0.range.lowerBound)..<index($0.range.upperBound)) }
    }
  }
}
