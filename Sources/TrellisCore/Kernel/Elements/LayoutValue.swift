import TrellisGraph

/// A key for a value that a view gives to the layout that contains it.
public protocol LayoutValueKey: SendableMetatype {
  associatedtype Value

  /// The value for a view that sets none.
  static var defaultValue: Value { get }
}

extension View {
  /// Gives a value to the layout that contains this view.
  nonisolated public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
    modifier(LayoutValueModifier<Key>(value: value))
  }
}

private struct LayoutValueModifier<Key: LayoutValueKey> {
  let value: Key.Value
}

extension LayoutValueModifier: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    // A barrier, so that a body which gives the same value again does not disturb the container.
    LayoutValueElement<Key>(
      element, value: context.subgraph.rule(evaluation: .barrier) { modifier.value.value }, in: context)
  }
}

extension ViewContext {
  /// The context for content whose members each give a value to their container.
  package func settingLayoutValue<Key: LayoutValueKey>(_ key: Key.Type, to value: Attribute<Key.Value>) -> ViewContext {
    decorated { LayoutValueElement<Key>($0, value: value, in: $1) }
  }
}

final class LayoutValueElement<Key: LayoutValueKey>: TransparentElement {
  private let value: Attribute<Key.Value>

  init(_ content: Element, value: Attribute<Key.Value>, in context: ViewContext) {
    self.value = value
    super.init(content, in: context)
  }

  override func layoutValue<Other: LayoutValueKey>(_ key: Other.Type) -> Other.Value? {
    key == Key.self ? .some((value as! Attribute<Other.Value>).value) : content.layoutValue(key)
  }
}
