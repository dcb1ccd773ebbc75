import TrellisGraph

/// Keeps a body further out, which sets the same environment again, from visiting all the views that read it.
package struct EnvironmentBarrier: PrimitiveModifier {
  package init() {}

  package static func makeList(
    _ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList
  ) -> ViewList {
    let values: Attribute<EnvironmentValues> = context.environment.values
    var inner: ViewContext = context
    inner.environment = EnvironmentScope(
      context.subgraph.rule(evaluation: .barrier) { values.value }, in: context.subgraph)
    return content(inner)
  }
}
