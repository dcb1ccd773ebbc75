extension ForEach where Content: View {
  /// Creates views for the elements of a bound collection, giving each a binding to its element.
  public init<Elements: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Elements>, id: KeyPath<Elements.Element, ID>,
    @ViewBuilder content: @escaping (Binding<Elements.Element>) -> Content
  ) where Data == LazyMapSequence<Elements.Indices, (Elements.Index, ID)> {
    let elements: Elements = data.wrappedValue
    self.init(elements.indices.lazy.map { ($0, elements[$0][keyPath: id]) }, id: \.1) { index, _ in
      content(data.element(elements[index], at: index, id: id))
    }
    bound = { row in
      let element: Elements.Element = elements[row.0]
      return BoundElement(data.element(element, at: row.0, id: id), value: element, content: content)
    }
  }

  /// Creates views for the elements of a bound collection, giving each a binding to its element.
  public init<Elements: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Elements>, @ViewBuilder content: @escaping (Binding<Elements.Element>) -> Content
  )
  where
    Data == LazyMapSequence<Elements.Indices, (Elements.Index, ID)>, Elements.Element: Identifiable,
    ID == Elements.Element.ID
  {
    self.init(data, id: \.id, content: content)
  }
}
