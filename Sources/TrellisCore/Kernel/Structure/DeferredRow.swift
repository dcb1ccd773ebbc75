import TrellisGraph

/// A list of one row, so that a lazy container can put off building a view that is in no `ForEach`.
final class DeferredRow: Rows, StateKeeper {
  private let view: AnyField
  private let type: any View.Type
  private let recipe: ViewRecipe
  /// Holds the row's state while it is out of sight.
  private let vaults: KeyedVaults<Bool>

  init<Content: View>(_ view: Field<Content>, recipe: ViewRecipe, in context: ViewContext) {
    self.view = AnyField(view)
    self.recipe = recipe
    type = Content.self
    vaults = context.row.vault?.nextSlot(for: DeferredRow.self, KeyedVaults.init) ?? KeyedVaults()
    super.init(in: context)
    attribute = context.subgraph.input(self as Rows).attribute
  }

  var keptState: (any VaultSlot)? { vaults }
  override var count: Int { 1 }
  override var membersPerRow: Int? { 1 }
  override var contentType: any View.Type { type }
  override var isDeferral: Bool { true }

  override func id(at index: Int) -> AnyHashable { NoID.sole }
  override func hashableElement(at index: Int) -> AnyHashable? { NoID.sole }
  override func implicitTag(at index: Int) -> AnyHashable { NoID.sole }
  override func view(at index: Int) -> any View { ViewChoice.outcome(of: value, services: context.services) }

  override func index(ofID id: AnyHashable) -> Int? {
    if id.base is NoID { return 0 }
    return type is any IdentifiedView.Type && (value as? any IdentifiedView)?.hasID(id) == true ? 0 : nil
  }

  private var value: any View { type.read(from: view) }

  override func buildRow(at index: Int) -> Row {
    // A temporary row sees the state that it had when it was last shown, but adds none.
    let vault: StateVault = buildsTemporaryRow && vaults.entries.isEmpty ? StateVault() : vaults.only(for: true)
    var inner: ViewContext = context.nested(owner: attribute.erased, vault: vault)
    let row: Row = Row(index: index, of: self, subgraph: inner.subgraph)
    inner.membership.lazyRow = row
    inner.membership.isLazy = false
    inner.row.enclosing = row
    row.list = recipe.makeList(view, inner)
    return row
  }

  override func letGo(_ row: Row) {
    if vaults.isEmpty { vaults.entries = [:] }
  }
}

/// The id of a view that is in no `ForEach`.
private enum NoID: Hashable {
  case sole
}

extension View {
  fileprivate static func read(from field: AnyField) -> Self { (field.typed() as Field<Self>).evaluate() }
}
