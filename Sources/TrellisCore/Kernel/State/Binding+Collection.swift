extension Binding: Identifiable where Value: Identifiable {
  public var id: Value.ID { wrappedValue.id }
}

extension Binding: Sequence where Value: MutableCollection {
  public typealias Element = Binding<Value.Element>
  public typealias Iterator = IndexingIterator<Binding<Value>>
}

extension Binding: Collection where Value: MutableCollection {
  public typealias Index = Value.Index
  public typealias Indices = Value.Indices

  public var startIndex: Value.Index { wrappedValue.startIndex }
  public var endIndex: Value.Index { wrappedValue.endIndex }
  public var indices: Value.Indices { wrappedValue.indices }

  public func index(after index: Value.Index) -> Value.Index { wrappedValue.index(after: index) }

  /// A binding to the element at `position`.
  public subscript(position: Value.Index) -> Binding<Value.Element> {
    element(wrappedValue[position], at: position, id: Optional<KeyPath<Value.Element, Never>>.none)
  }

  /// A binding to `element`, which is at `position`. With an `id`, it follows the element if that moves.
  func element<ID: Hashable>(_ element: Value.Element, at position: Value.Index, id: KeyPath<Value.Element, ID>?)
    -> Binding<Value.Element>
  {
    Binding<Value.Element>(location: ElementLocation(base: location, element: element, index: position, id: id))
      .transaction(transaction)
  }
}

extension Binding: BidirectionalCollection where Value: BidirectionalCollection & MutableCollection {
  public func index(before index: Value.Index) -> Value.Index { wrappedValue.index(before: index) }
}

extension Binding: RandomAccessCollection where Value: RandomAccessCollection & MutableCollection {
  public func index(_ index: Value.Index, offsetBy distance: Int) -> Value.Index {
    wrappedValue.index(index, offsetBy: distance)
  }

  public func distance(from start: Value.Index, to end: Value.Index) -> Int {
    wrappedValue.distance(from: start, to: end)
  }
}

/// An element of a collection. A closure may outlive its row, so once the element has gone this goes on giving the
/// value that it was made with, and ignores writes.
private final class ElementLocation<Elements: MutableCollection, ID: Hashable>: DerivedLocation<
  Elements, Elements.Element
>
{
  private let original: Elements.Element
  private let index: Elements.Index
  private let id: KeyPath<Elements.Element, ID>?

  init(base: Location<Elements>, element: Elements.Element, index: Elements.Index, id: KeyPath<Elements.Element, ID>?) {
    original = element
    self.index = index
    self.id = id
    super.init(base: base)
  }

  override var route: Route {
    var route: Route = base.route
    if let id { route.add(original[keyPath: id]) } else { route.add(index) }
    route.isCertain = id != nil
    return route
  }

  override var value: Elements.Element {
    let elements: Elements = base.value
    return position(in: elements).map { elements[$0] } ?? original
  }

  override func set(_ value: Elements.Element, transaction: Transaction) {
    var elements: Elements = base.value
    guard let index = position(in: elements) else { return }
    elements[index] = value
    base.set(elements, transaction: transaction)
  }

  override func leadsToSamePlace(as other: Location<Elements.Element>) -> Bool {
    guard let other = other as? ElementLocation<Elements, ID> else { return false }
    return index == other.index && id == other.id && base.leadsToSamePlace(as: other.base) && hasID(other.original)
  }

  private func hasID(_ element: Elements.Element) -> Bool {
    id.map { element[keyPath: $0] == original[keyPath: $0] } ?? true
  }

  private func position(in elements: Elements) -> Elements.Index? {
    if index >= elements.startIndex, index < elements.endIndex, hasID(elements[index]) { return index }
    return id == nil ? nil : elements.firstIndex(where: hasID)
  }
}
