extension ForEach where Content: View {
  /// Creates a view for each subview of `view`.
  public init(subviews view: some View, @ViewBuilder content: @escaping (Subview) -> Content)
  where Data == ForEachSubviewCollection<Content>, ID == Subview.ID {
    let rows: AnyView = AnyView(
      Group(subviews: view) { ForEach<SubviewsCollection, ID, Content>($0, content: content) })
    self.init(elements: ForEachSubviewCollection(view: rows), id: \.id, content: content)
  }

  /// Creates a view for each section of `view`.
  public init(sections view: some View, @ViewBuilder content: @escaping (SectionConfiguration) -> Content)
  where Data == ForEachSectionCollection<Content>, ID == SectionConfiguration.ID {
    let rows: AnyView = AnyView(Group(sections: view) { ForEach<SectionCollection, ID, Content>($0, content: content) })
    self.init(elements: ForEachSectionCollection(view: rows), id: \.id, content: content)
  }
}

/// The data of a `ForEach` whose elements are known only once it is shown. It holds the view to show instead.
protocol StandInCollection {
  var view: AnyView { get }
}

/// The data of a `ForEach` over subviews, which has no elements of its own.
public struct ForEachSubviewCollection<Content: View>: RandomAccessCollection, StandInCollection {
  let view: AnyView

  public var startIndex: Int { 0 }
  public var endIndex: Int { 0 }

  public subscript(index: Int) -> Subview { preconditionFailure("Index out of range.") }
}

/// The data of a `ForEach` over sections, which has no elements of its own.
public struct ForEachSectionCollection<Content: View>: RandomAccessCollection, StandInCollection {
  let view: AnyView

  public var startIndex: Int { 0 }
  public var endIndex: Int { 0 }

  public subscript(index: Int) -> SectionConfiguration { preconditionFailure("Index out of range.") }
}
