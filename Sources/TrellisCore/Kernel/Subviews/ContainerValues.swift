import TrellisGraph

/// The values that a view gives to the container that it is a subview of.
public struct ContainerValues {
  private enum TagKey<Tag> {}

  private var values: KeyedValues = KeyedValues()
  /// The view's ids in the container, innermost first, which serve as tags too.
  var ids: [AnyHashable] = []

  /// The value for a custom key.
  public subscript<Key: ContainerValueKey>(key: Key.Type) -> Key.Value {
    get { values[key, default: Key.defaultValue] }
    set { values[key, default: Key.defaultValue] = newValue }
  }

  /// The view's tag of a type, or else the id that a `ForEach` gave it.
  public func tag<Tag: Hashable>(for type: Tag.Type) -> Tag? {
    values[TagKey<Tag>.self, default: Tag?.none] ?? ids.lazy.compactMap { $0.base as? Tag }.first
  }

  /// Whether the view has a tag.
  public func hasTag<Tag: Hashable>(_ tag: Tag) -> Bool { self.tag(for: Tag.self) == .some(tag) }

  mutating func setTag<Tag>(_ tag: Tag) {
    values[TagKey<Tag>.self, default: Tag?.none] = .some(tag)
  }
}

/// A key for a custom container value.
public protocol ContainerValueKey {
  associatedtype Value

  /// The value for a view that sets none.
  static var defaultValue: Value { get }
}

extension View {
  /// Gives a value to the container that this view is a subview of.
  nonisolated public func containerValue<Value>(_ keyPath: WritableKeyPath<ContainerValues, Value>, _ value: Value)
    -> some View
  {
    modifier(ContainerValueWriter(keyPath: keyPath, value: value))
  }
}

extension LayoutSubview {
  /// The container values that the subview gives.
  public var containerValues: ContainerValues {
    nonisolated(unsafe) var values: ContainerValues = self[AllValuesKey.self]
    MainActor.assumeIsolated { values.ids = element.memberID?.values ?? [] }
    return values
  }
}

/// A modifier that changes its content's container values.
protocol ContainerValueModifier: ElementModifier {
  func apply(to values: inout ContainerValues)
}

extension ContainerValueModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    let attribute: Attribute<Self> = modifier.attribute(in: context.subgraph)
    let inner: ViewContext = context.decorated { wrap($0, modifier: attribute, in: $1) }
    if context.membership.collectsSubviews { inner.membership.decorator?.describe = { attribute.value.apply(to: &$0) } }
    return content(inner)
  }

  static func memberCount(_ counter: MemberCounter, content: Int?) -> Int? {
    counter.stopsAtContainerValues ? nil : content
  }
}

extension WrapperElement {
  /// The content's layout value, with a modifier's change if it is the container values that are asked for.
  func layoutValue<Key: LayoutValueKey>(_ key: Key.Type, adding modifier: Attribute<some ContainerValueModifier>) -> Key
    .Value?
  {
    guard key == AllValuesKey.self else { return content.layoutValue(key) }
    var values: ContainerValues = content.layoutValue(AllValuesKey.self) ?? ContainerValues()
    modifier.value.apply(to: &values)
    return .some(values as! Key.Value)
  }
}

private enum AllValuesKey: LayoutValueKey {
  static var defaultValue: ContainerValues { ContainerValues() }
}

private struct ContainerValueWriter<Value> {
  let keyPath: WritableKeyPath<ContainerValues, Value>
  let value: Value
}

extension ContainerValueWriter: ContainerValueModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    ContainerValueElement(element, writer: modifier, in: context)
  }

  func apply(to values: inout ContainerValues) {
    values[keyPath: keyPath] = value
  }
}

private final class ContainerValueElement<Value>: TransparentElement {
  private let writer: Attribute<ContainerValueWriter<Value>>

  init(_ content: Element, writer: Attribute<ContainerValueWriter<Value>>, in context: ViewContext) {
    self.writer = writer
    super.init(content, in: context)
  }

  override func layoutValue<Key: LayoutValueKey>(_ key: Key.Type) -> Key.Value? { layoutValue(key, adding: writer) }
}
