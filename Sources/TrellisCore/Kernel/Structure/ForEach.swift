import TrellisGraph

/// A view for each element of a collection. Each keeps its state for as long as its element's id is in the collection.
public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  /// The elements.
  public var data: Data

  public typealias Body = Never
  /// Makes the view for an element.
  public var content: (Data.Element) -> Content {
    didSet { bound = nil }
  }

  package let id: KeyPath<Data.Element, ID>
  /// Whether only the first `data` counts.
  var isConstant: Bool = false
  /// The same as `content`, in a form that can be compared, if the rows are given bindings.
  var bound: ((Data.Element) -> BoundRow<Content>)? = nil

  /// Creates a `ForEach` of any kind of content.
  package init(elements: Data, id: KeyPath<Data.Element, ID>, content: @escaping (Data.Element) -> Content) {
    self.data = elements
    self.id = id
    self.content = content
  }
}

extension ForEach where Content: View {
  /// Creates views for `data`, whose elements are identified by `id`.
  @_disfavoredOverload
  public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.data = data
    self.id = id
    self.content = content
  }
}

extension ForEach where Content: View, Data.Element: Identifiable, ID == Data.Element.ID {
  /// Creates views for `data`, whose elements identify themselves.
  @_disfavoredOverload
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(data, id: \.id, content: content)
  }
}

extension ForEach where Content: View, Data == Range<Int>, ID == Int {
  /// Creates views for a range that never changes. For one that does, pass `id: \.self`.
  ///
  /// As in SwiftUI, a view's tag is its offset in the range, and not its number.
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content) {
    self.init(data, id: \.self, content: content)
    isConstant = true
  }
}

extension ForEach: View, PrimitiveView where Content: View {
  public var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    if ID.self == Subview.ID.self || ID.self == SectionConfiguration.ID.self, Data.self is any StandInCollection.Type {
      return context.makeList(view) { ($0.data as? any StandInCollection)?.view }
    }
    let rows: ForEachRows<Data, ID, Content> = ForEachRows(view.attribute(in: context.subgraph), in: context)
    return .rows(context.subgraph.rule(rows, comparison: .custom { !$1.isRearranged }, evaluation: .barrier))
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? { nil }
}
