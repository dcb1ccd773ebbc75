import Foundation
import TrellisCore
import UniformTypeIdentifiers

extension DynamicViewContent {
  /// Calls `action` with the offset among these rows of a list at which items of some types are dropped.
  public func onInsert(of supportedContentTypes: [UTType], perform action: @escaping (Int, [NSItemProvider]) -> Void)
    -> some DynamicViewContent<Data>
  {
    modifier(RowInsertion(supportedContentTypes, perform: action).forRows(hasRows: !data.isEmpty))
  }

  /// Calls `action` with the offset at which items of the types with some identifiers are dropped.
  @_disfavoredOverload
  public func onInsert(of acceptedTypeIdentifiers: [String], perform action: @escaping (Int, [NSItemProvider]) -> Void)
    -> some DynamicViewContent<Data>
  {
    onInsert(of: acceptedTypeIdentifiers.contentTypes, perform: action)
  }

  /// Calls `action` with values that are dropped among these rows of a list, and with the offset.
  public func dropDestination<Item: Transferable>(
    for payloadType: Item.Type = Item.self, action: @escaping ([Item], Int) -> Void
  )
    -> some DynamicViewContent<Data>
  {
    modifier(RowInsertion(payloadType) { action($1, $0) }.forRows(hasRows: !data.isEmpty))
  }
}

/// How the rows of a `ForEach` take a drop between them.
struct RowInsertion {
  let accepts: (NSItemProvider) -> Bool
  let perform: @MainActor (Int, DropInfo) -> Void

  init(_ types: [UTType], perform action: @escaping (Int, [NSItemProvider]) -> Void) {
    nonisolated(unsafe) let action: (Int, [NSItemProvider]) -> Void = action
    accepts = { $0.suits(types) }
    perform = { action($0, $1.providers) }
  }

  init<Item: Transferable>(_ type: Item.Type, perform action: @escaping (Int, [Item]) -> Void) {
    nonisolated(unsafe) let action: (Int, [Item]) -> Void = action
    accepts = { $0.canLoad(Item.self) }
    perform = { offset, info in
      info.providers.load(Item.self) { result in
        do { try action(offset, result.get()) } catch { info.fail(error) }
      }
    }
  }

  @MainActor
  func forRows(hasRows: Bool) -> some ViewModifier {
    RowPreference<RowTraits> { $0.edit(at: $1) { $0.insert = self } }.concat(Offering(insertion: hasRows ? nil : self))
  }

  /// With no row to carry it, it is posted to the list.
  private struct Offering: ViewModifier, BuiltInView {
    let insertion: RowInsertion?
    @Environment(\.rowlessInsertions) var board: Binding<[Post<RowInsertion>]>?

    func body(content: Content) -> some View { content.posting(insertion, to: board) }
  }
}

extension EnvironmentValues {
  private enum RowlessInsertionsKey: EnvironmentKey {
    static var defaultValue: Binding<[Post<RowInsertion>]>? { nil }
  }

  var rowlessInsertions: Binding<[Post<RowInsertion>]>? {
    get { self[RowlessInsertionsKey.self] }
    set { self[RowlessInsertionsKey.self] = newValue }
  }
}

/// Follows a drag over a list, and marks the gap in which it would land.
struct ListDropDelegate {
  let controller: ListController

  @MainActor var handler: DropHandler {
    DropHandler(accepts: { [controller] in controller.gap(for: [$0], at: .zero) != nil }, delegate: self)
  }
}

extension ListDropDelegate: DropDelegate {
  func dropUpdated(info: DropInfo) -> DropProposal? {
    let drop: ListController.Drop? = controller.gap(for: info.providers, at: info.location)?.drop
    if controller.drop != drop { controller.drop = drop }
    return nil
  }

  func dropExited(info: DropInfo) {
    controller.drop = nil
  }

  func performDrop(info: DropInfo) -> Bool {
    controller.drop = nil
    guard let gap: ListController.Gap = controller.gap(for: info.providers, at: info.location) else { return false }
    gap.insertion.perform(gap.offset, info)
    return true
  }
}

extension ListController {
  fileprivate struct Gap {
    let insertion: RowInsertion
    let offset: Int
    /// `nil` where there are no rows.
    let drop: Drop?
  }

  /// The gap nearest to a point, among the rows in sight that take an item.
  fileprivate func gap(for providers: [NSItemProvider], at point: CGPoint) -> Gap? {
    let between: Gap? = search { search in
      let y: CGFloat = search.index.viewport.minY + point.y
      let rows: [(facts: RowFacts, frame: CGRect)] = search.framedRows.filter {
        $0.facts.traits.edits.insert.map { providers.contains(where: $0.accepts) } == true
      }
      guard let (row, frame) = rows.first(where: { $0.frame.maxY > y }) ?? rows.last,
        let insertion: RowInsertion = row.traits.edits.insert, let offset: Int = row.traits.edits.place?.offset
      else { return nil }
      let isAfter: Bool = y >= (frame.hasHalves ? frame.midY : frame.maxY)
      return Gap(
        insertion: insertion, offset: offset + (isAfter ? 1 : 0),
        drop: Drop(row: row.id, edge: isAfter ? .bottom : .top))
    }
    return between
      ?? rowlessInsertions.first { providers.contains(where: $0.value.accepts) }.map {
        Gap(insertion: $0.value, offset: 0, drop: nil)
      }
  }
}
