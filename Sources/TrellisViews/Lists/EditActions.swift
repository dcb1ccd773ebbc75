import Foundation
import TrellisCore

/// What a list may do to a bound collection by itself.
public struct EditActions<Data>: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}

extension EditActions where Data: MutableCollection {
  public static var move: EditActions { EditActions(rawValue: 1) }
  /// Moving, and deleting if the collection can shrink.
  public static var all: EditActions { EditActions(rawValue: 3) }
}

extension EditActions where Data: RangeReplaceableCollection {
  public static var delete: EditActions { EditActions(rawValue: 2) }
}

/// A row of a `ForEach` that has edit actions.
public struct EditableCollectionContent<Content, Data> {
  fileprivate let content: Content
  fileprivate let delete: ((IndexSet) -> Void)?
  fileprivate let move: ((IndexSet, Int) -> Void)?
}

extension EditableCollectionContent: View, BuiltInView where Content: View {
  public var body: some View {
    content.modifier(
      RowPreference<RowTraits>(isInRow: true) { [delete, move] in
        $0.edit(at: $1) { ($0.delete, $0.move) = (delete, move) }
      })
  }
}

extension ForEach {
  /// Creates rows for a bound collection of elements with ids, which a list lets the user delete or move.
  public init<Elements: MutableCollection & RandomAccessCollection, Row: View>(
    _ data: Binding<Elements>, id: KeyPath<Elements.Element, ID>, editActions: EditActions<Elements>,
    @ViewBuilder content: @escaping (Binding<Elements.Element>) -> Row
  )
  where
    Data == LazyMapSequence<Elements.Indices, (Elements.Index, ID)>, Content == EditableCollectionContent<Row, Elements>
  {
    let shown: Elements = data.wrappedValue
    // The data may have changed unseen since the rows were made. Their offsets then belong to other elements.
    func current(_ offsets: IndexSet) -> IndexSet {
      let now: Elements = data.wrappedValue
      func elementID(in elements: Elements, at offset: Int) -> ID? {
        offset < elements.count ? elements[elements.index(elements.startIndex, offsetBy: offset)][keyPath: id] : nil
      }
      if offsets.allSatisfy({ elementID(in: now, at: $0) == elementID(in: shown, at: $0) }) { return offsets }
      var wanted: Set<ID> = Set(offsets.compactMap { elementID(in: shown, at: $0) })
      return IndexSet(now.enumerated().filter { wanted.remove($0.element[keyPath: id]) != nil }.map(\.offset))
    }
    func delete(_ offsets: IndexSet) {
      guard var elements = data.wrappedValue as? any RangeReplaceableCollection else { return }
      elements.remove(atOffsets: current(offsets))
      if let elements = elements as? Elements { data.wrappedValue = elements }
    }
    func move(_ offsets: IndexSet, to destination: Int) {
      let next: Int? = destination == shown.count ? data.wrappedValue.count : current([destination]).first
      if let next { data.wrappedValue.move(fromOffsets: current(offsets), toOffset: next) }
    }
    let canDelete: Bool = editActions.rawValue & 2 != 0 && Elements.self is any RangeReplaceableCollection.Type
    self.init(data, id: id) {
      EditableCollectionContent<Row, Elements>(
        content: content($0), delete: canDelete ? delete : nil, move: editActions.contains(.move) ? move : nil)
    }
  }

  /// Creates rows for a bound collection of identifiable elements, which a list lets the user delete or move.
  public init<Elements: MutableCollection & RandomAccessCollection, Row: View>(
    _ data: Binding<Elements>, editActions: EditActions<Elements>,
    @ViewBuilder content: @escaping (Binding<Elements.Element>) -> Row
  )
  where
    Data == LazyMapSequence<Elements.Indices, (Elements.Index, ID)>,
    Content == EditableCollectionContent<Row, Elements>,
    Elements.Element: Identifiable, ID == Elements.Element.ID
  {
    self.init(data, id: \.id, editActions: editActions, content: content)
  }
}

extension EditableCollectionContent: PlainContainer {
  static var partTypes: [Any.Type] { [Content.self] }
}
