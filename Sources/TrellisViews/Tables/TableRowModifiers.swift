import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// Rows, with a change to their views.
private struct ModifiedRows<Rows: TableRowContent, Modified: View>: _PrimitiveTableRows {
  typealias TableRowValue = Rows.TableRowValue

  let rows: Rows
  let modify: @MainActor (Rows._Rows) -> Modified

  func _rows(_ cells: _TableCells<Rows.TableRowValue>) -> Modified { modify(rows._rows(cells)) }
}

extension ModifiedContent: TableRowContent, _PrimitiveTableRows
where Content: TableRowContent, Modifier: _TableRowContentModifier {
  public typealias TableRowValue = Content.TableRowValue

  public func _rows(_ cells: _TableCells<Content.TableRowValue>) -> some View {
    content._rows(cells).modifier(modifier._modifier)
  }
}

extension ModifiedContent: DynamicTableRowContent
where Content: DynamicTableRowContent, Modifier: _TableRowContentModifier {
  public var data: Content.Data { content.data }
}

@MainActor
extension TableRowContent {
  /// Gives these rows a context menu.
  public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some TableRowContent<TableRowValue> {
    let items: some View = menuItems()
    return ModifiedRows(rows: self) { $0.contextMenu { items } }
  }

  /// Gives these rows a context menu. As on a Mac, it has no preview.
  public func contextMenu(@ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View)
    -> some TableRowContent<TableRowValue>
  {
    contextMenu(menuItems: menuItems)
  }

  /// Stops the user from selecting these rows.
  public func selectionDisabled(_ isDisabled: Bool = true) -> some TableRowContent<TableRowValue> {
    ModifiedRows(rows: self) { $0.selectionDisabled(isDisabled) }
  }

  /// Calls `action` as the pointer comes over one of these rows, and leaves it.
  public func onHover(perform action: @escaping (Bool) -> Void) -> some TableRowContent<TableRowValue> {
    ModifiedRows(rows: self) { $0.contentShape(.rect).onHover(perform: action) }
  }

  /// Lets a value be dragged from each of these rows.
  public func draggable(_ payload: @autoclosure @escaping () -> some Transferable) -> some TableRowContent<
    TableRowValue
  > {
    ModifiedRows(rows: self) { $0.contentShape(.rect).draggable(payload()) }
  }

  /// Lets an item be dragged from each of these rows, unless `action` gives none.
  public func itemProvider(_ action: (() -> NSItemProvider?)?) -> ModifiedContent<Self, ItemProviderTableRowModifier> {
    ModifiedContent(content: self, modifier: ItemProviderTableRowModifier(action: action))
  }

  /// Calls `action` with values that are dropped on one of these rows.
  public func dropDestination<Item: Transferable>(
    for payloadType: Item.Type = Item.self, action: @escaping ([Item]) -> Void
  ) -> some TableRowContent<TableRowValue> {
    ModifiedRows(rows: self) {
      $0.dropDestination(for: payloadType) { items, _ in
        action(items)
        return true
      }
    }
  }
}

extension DynamicTableRowContent {
  /// Calls `action` with the offset among these rows at which items of some types are dropped.
  public func onInsert(of supportedContentTypes: [UTType], perform action: @escaping (Int, [NSItemProvider]) -> Void)
    -> ModifiedContent<Self, OnInsertTableRowModifier>
  {
    inserting(RowInsertion(supportedContentTypes, perform: action))
  }

  /// Calls `action` with the offset among these rows at which values are dropped.
  public func dropDestination<Item: Transferable>(
    for payloadType: Item.Type = Item.self, action: @escaping (Int, [Item]) -> Void
  )
    -> ModifiedContent<Self, OnInsertTableRowModifier>
  {
    inserting(RowInsertion(payloadType, perform: action))
  }

  private func inserting(_ insertion: RowInsertion) -> ModifiedContent<Self, OnInsertTableRowModifier> {
    ModifiedContent(content: self, modifier: OnInsertTableRowModifier(insertion: insertion, hasRows: !data.isEmpty))
  }
}

/// A change to some rows of a table.
public protocol _TableRowContentModifier {
  associatedtype _Modifier: ViewModifier

  @MainActor var _modifier: _Modifier { get }
}

/// What `itemProvider` does to rows.
public struct ItemProviderTableRowModifier: _TableRowContentModifier {
  fileprivate let action: (() -> NSItemProvider?)?

  public var _modifier: some ViewModifier { ProvidingRows(action: action) }
}

private struct ProvidingRows: ViewModifier, BuiltInView {
  let action: (() -> NSItemProvider?)?

  func body(content: Content) -> some View { content.contentShape(.rect).itemProvider(action) }
}

/// What `onInsert` does to rows.
public struct OnInsertTableRowModifier: _TableRowContentModifier {
  fileprivate let insertion: RowInsertion
  fileprivate let hasRows: Bool

  public var _modifier: some ViewModifier { insertion.forRows(hasRows: hasRows) }
}
