import TrellisGraph

extension View {
  /// Animates only the modifiers that `body` adds to this view.
  public func animation<Result: View>(
    _ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> Result
  ) -> some View {
    transaction({ if !$0.disablesAnimations { $0.animation = animation } }, body: body)
  }

  /// Changes the transaction for only the modifiers that `body` adds to this view.
  public func transaction<Result: View>(
    _ transform: @escaping (inout Transaction) -> Void, @ViewBuilder body: (PlaceholderContentView<Self>) -> Result
  ) -> some View {
    let restored: some View = modifier(BareScope { $0 = $0[Outer.self] ?? $0 })
    return body(PlaceholderContentView(view: AnyView(restored))).modifier(
      BareScope {
        $0[Outer.self] = $0
        transform(&$0)
      })
  }
}

private enum Outer: TransactionKey {
  static var defaultValue: Transaction? { nil }
}

/// A scope that leaves the view's own place to move as it would have.
private struct BareScope {
  let transform: (inout Transaction) -> Void
}

extension BareScope: PrimitiveModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    let (scope, latest): (TransactionScope, Attribute<Self>) = (
      TransactionScope(outer: context.scope), modifier.attribute(in: context.subgraph)
    )
    scope.transform = { _ in latest.isAlive ? latest.untrackedValue.transform : nil }
    context.services.clock.isInUse = true
    context.services.clock.constantScopes.append(scope)
    var inner: ViewContext = context
    inner.scope = scope
    return content(inner)
  }
}
