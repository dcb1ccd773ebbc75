import TrellisGraph

/// The environment below one modifier, shared by all the views there.
@MainActor
package final class EnvironmentScope {
  package let values: Attribute<EnvironmentValues>
  private let subgraph: Subgraph
  private var fields: [AnyKeyPath: any AttributeHandle] = [:]
  /// Every container or text reads these, and a key path is slow to look up.
  private(set) lazy var inheritedText: Attribute<InheritedText> = attribute(\.inheritedText)
  package private(set) lazy var layoutDirection: Attribute<LayoutDirection> = attribute(\.layoutDirection)
  package private(set) lazy var palette: Attribute<Palette> = attribute(\.palette)
  private(set) lazy var foregroundPaint: Attribute<Paint> = attribute(\.foregroundPaint)
  package private(set) lazy var isEnabled: Attribute<Bool> = attribute(\.isEnabled)

  init(_ values: Attribute<EnvironmentValues>, in subgraph: Subgraph) {
    self.values = values
    self.subgraph = subgraph
  }

  /// The attribute for one value. It is a barrier, so a change to another value does not reach its readers.
  package func attribute<Value>(_ keyPath: KeyPath<EnvironmentValues, Value>) -> Attribute<Value> {
    if let field = fields[keyPath] as? Attribute<Value> { return field }
    let field: Attribute<Value> = subgraph.rule(
      EnvironmentField(values: values, keyPath: keyPath), evaluation: .barrier)
    fields[keyPath] = field
    return field
  }

  func existingAttribute(_ keyPath: AnyKeyPath) -> AnyAttribute? { fields[keyPath]?.erased }
}

/// An `Attribute` of any type, from which that type can be recovered.
protocol AttributeHandle {
  var erased: AnyAttribute { get }
}

extension Attribute: AttributeHandle {
  var erased: AnyAttribute { AnyAttribute(self) }
}

extension Input: AttributeHandle {
  var erased: AnyAttribute { attribute.erased }
}

private struct EnvironmentField<Value>: Rule, EnvironmentRule {
  let values: Attribute<EnvironmentValues>
  let keyPath: KeyPath<EnvironmentValues, Value>

  var property: AnyKeyPath { keyPath }

  func evaluate() -> Value { values.value[keyPath: keyPath] }
}
