import TrellisGraph

extension View {
  /// Calls `action` when the lazy row that this view is in leaves its data, but not when it scrolls away.
  nonisolated package func onRowDeletion(perform action: @escaping @MainActor () -> Void) -> some View {
    modifier(RowDeletionAction(action: action))
  }
}

private struct RowDeletionAction {
  let action: @MainActor () -> Void
}

extension RowDeletionAction: EffectModifier {
  static func addEffect(_ modifier: Attribute<Self>, in context: ViewContext) {
    guard let row = context.row.enclosing else { return }
    let rows: [Row] = Array(sequence(first: row, next: \.outer))
    var latest: Self? = nil
    context.subgraph.rule(evaluation: .barrier) { latest = modifier.value }.schedule()
    context.onRemoval(.change) { if rows.contains(where: \.isDeleted) { latest?.action() } }
  }
}
