import Foundation
import TrellisCore

/// The selection in an editor of attributed text.
public struct AttributedTextSelection: Equatable, Sendable {
  /// What is selected. An editor here has one range.
  public enum Indices: Equatable, Sendable {
    case insertionPoint(AttributedString.Index)
    case ranges(RangeSet<AttributedString.Index>)
  }

  /// The values of the attributes of each run in a selection.
  @dynamicMemberLookup
  public struct Attributes<Text>: Sequence {
    fileprivate let containers: [AttributeContainer]

    public func makeIterator() -> IndexingIterator<[AttributeContainer]> { containers.makeIterator() }

    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeDynamicLookup, Key>) -> [Key
      .Value?] where Key.Value: Sendable
    {
      self[Key.self]
    }

    public subscript<Key: AttributedStringKey>(type: Key.Type) -> [Key.Value?] where Key.Value: Sendable {
      containers.map { $0[Key.self] }
    }
  }

  private enum Place: Equatable, Sendable {
    case end
    case indices(Range<AttributedString.Index>)
    case bytes(Range<Int>)
  }

  private var place: Place
  fileprivate var ownAttributes: AttributeContainer? = nil

  /// Creates a caret at the end of the text.
  public init() {
    place = .end
  }

  public init(range: Range<AttributedString.Index>) {
    place = .indices(range)
  }

  /// Creates a selection of the first of some ranges.
  public init(ranges: RangeSet<AttributedString.Index>) {
    place = ranges.ranges.first.map(Place.indices) ?? .end
  }

  /// Creates a caret. With no attributes, what is typed there gets those of its neighbour.
  public init(insertionPoint: AttributedString.Index, typingAttributes: AttributeContainer? = nil) {
    place = .indices(insertionPoint..<insertionPoint)
    ownAttributes = typingAttributes
  }

  fileprivate init(_ selection: EditorSelection) {
    place = .bytes(selection.range)
    ownAttributes = selection.typingAttributes
  }

  public func indices(in text: AttributedString) -> Indices {
    let range: Range<AttributedString.Index> = text.range(ofBytes: bytes(in: text))
    return range.isEmpty ? .insertionPoint(range.lowerBound) : .ranges(RangeSet(range))
  }

  public func affinity(in text: AttributedString) -> TextSelectionAffinity { .automatic }

  /// Returns the attributes that typed text would get.
  public func typingAttributes(in text: AttributedString) -> AttributeContainer {
    ownAttributes ?? text.typingAttributes(forBytes: bytes(in: text))
  }

  /// Returns the attributes of each selected run, or for a caret those that typed text would get.
  public func attributes(in text: AttributedString) -> Attributes<AttributedString> {
    let range: Range<AttributedString.Index> = text.range(ofBytes: bytes(in: text))
    return Attributes(containers: range.isEmpty ? [typingAttributes(in: text)] : text[range].runs.map(\.attributes))
  }

  fileprivate func bytes(in text: AttributedString) -> Range<Int> {
    switch place {
    case .end: text.utf8.count..<text.utf8.count
    case .indices(let range): text.bytes(of: range)
    case .bytes(let range): range.clamped(to: 0..<text.utf8.count)
    }
  }
}

extension AttributedString {
  /// The selected part.
  public subscript(selection: AttributedTextSelection) -> AttributedSubstring {
    self[range(ofBytes: selection.bytes(in: self))]
  }

  /// Changes the attributes of each selected run, or for a caret those of what is typed next.
  public mutating func transformAttributes<Failure>(
    in selection: inout AttributedTextSelection, body: (inout AttributeContainer) throws(Failure) -> Void
  ) throws(Failure) {
    let bytes: Range<Int> = selection.bytes(in: self)
    var changed: [AttributeContainer] = []
    for var attributes: AttributeContainer in selection.attributes(in: self) {
      try body(&attributes)
      changed.append(attributes)
    }
    var rest: ArraySlice<AttributeContainer> = changed[...]
    if !bytes.isEmpty { changeAttributes(inBytes: bytes) { $0 = rest.popFirst() ?? $0 } }
    selection = AttributedTextSelection(EditorSelection(bytes, typingAttributes: bytes.isEmpty ? changed.first : nil))
  }

  /// Replaces the selected part, and leaves a caret after the new text.
  public mutating func replaceSelection(
    _ selection: inout AttributedTextSelection, with newContent: some AttributedStringProtocol
  ) {
    let bytes: Range<Int> = selection.bytes(in: self)
    let after: Int = utf8.count - bytes.upperBound
    replaceSubrange(range(ofBytes: bytes), with: newContent)
    selection = AttributedTextSelection(EditorSelection(utf8.count - after..<utf8.count - after))
  }

  /// Replaces the selected part as typing would.
  public mutating func replaceSelection(
    _ selection: inout AttributedTextSelection, withCharacters newContent: some Collection<Character>
  ) {
    replaceSelection(
      &selection, with: AttributedString(String(newContent), attributes: selection.typingAttributes(in: self)))
  }

  /// The characters alone. An editor only reads this, and writes the whole.
  var plainText: String {
    get { String(characters) }
    set { self = AttributedString(newValue) }
  }
}

extension Binding<AttributedTextSelection> {
  func inBytes(of text: Binding<AttributedString>) -> Binding<EditorSelection?> {
    Binding<EditorSelection?> {
      EditorSelection(wrappedValue.bytes(in: text.wrappedValue), typingAttributes: wrappedValue.ownAttributes)
    } set: {
      wrappedValue = $0.map(AttributedTextSelection.init) ?? AttributedTextSelection()
    }
  }
}
