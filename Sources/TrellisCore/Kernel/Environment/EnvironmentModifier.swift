import TrellisGraph

extension View {
  /// Sets one value of the environment for this view and the views inside it.
  nonisolated public func environment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value
  ) -> some View {
    modifier(EnvironmentWriter(keyPath: keyPath, value: value))
  }

  /// The same, for a value on which no `BasicEnvironmentValue` depends.
  nonisolated package func minorEnvironment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value)
    -> some View
  {
    modifier(MinorEnvironmentWriter(writer: EnvironmentWriter(keyPath: keyPath, value: value)))
  }

  /// Changes one value of the environment for this view and the views inside it.
  nonisolated public func transformEnvironment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
  ) -> some View {
    modifier(EnvironmentTransform(keyPath: keyPath, transform: transform))
  }
}

/// A modifier that changes the environment of its content.
package protocol EnvironmentModifier: PrimitiveModifier {
  /// Whether it leaves every `BasicEnvironmentValue` alone.
  static var keepsBasics: Bool { get }

  func apply(to values: inout EnvironmentValues)
}

extension EnvironmentModifier {
  package static var keepsBasics: Bool { false }

  package static func makeList(
    _ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList
  ) -> ViewList {
    let rule: ChildEnvironment<Self> = ChildEnvironment(
      parent: context.environment.values, modifier: modifier.attribute(in: context.subgraph))
    var inner: ViewContext = context
    inner.environment = EnvironmentScope(
      context.subgraph.rule(rule, evaluation: .barrier), sharingBasicsWith: keepsBasics ? context.environment : nil,
      in: context.subgraph)
    return content(inner)
  }
}

@MainActor
private struct ChildEnvironment<Modifier: EnvironmentModifier>: @MainActor Rule {
  let parent: Attribute<EnvironmentValues>
  let modifier: Attribute<Modifier>

  func evaluate() -> EnvironmentValues {
    var values: EnvironmentValues = parent.value
    modifier.value.apply(to: &values)
    return values
  }
}

private struct EnvironmentWriter<Value> {
  let keyPath: WritableKeyPath<EnvironmentValues, Value>
  let value: Value
}

extension EnvironmentWriter: EnvironmentModifier {
  func apply(to values: inout EnvironmentValues) {
    values[keyPath: keyPath] = value
  }
}

private struct MinorEnvironmentWriter<Value> {
  let writer: EnvironmentWriter<Value>
}

extension MinorEnvironmentWriter: EnvironmentModifier {
  static var keepsBasics: Bool { true }

  func apply(to values: inout EnvironmentValues) { writer.apply(to: &values) }
}

private struct EnvironmentTransform<Value> {
  let keyPath: WritableKeyPath<EnvironmentValues, Value>
  let transform: (inout Value) -> Void
}

extension EnvironmentTransform: EnvironmentModifier {
  func apply(to values: inout EnvironmentValues) {
    transform(&values[keyPath: keyPath])
  }
}
