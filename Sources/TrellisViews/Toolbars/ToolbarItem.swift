import TrellisCore

/// Where in a page's bars an item goes.
public struct ToolbarItemPlacement: Sendable {
  /// `nil` for a bar that is never there.
  fileprivate let slot: BarSlot?
  /// What presses the item in a sheet.
  fileprivate var shortcut: KeyboardShortcut? = nil

  public static let automatic: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
  public static let primaryAction: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
  public static let secondaryAction: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
  public static let destructiveAction: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
  public static let topBarTrailing: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
  public static let navigationBarTrailing: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
  public static let navigation: ToolbarItemPlacement = ToolbarItemPlacement(slot: .leading)
  public static let topBarLeading: ToolbarItemPlacement = ToolbarItemPlacement(slot: .leading)
  public static let navigationBarLeading: ToolbarItemPlacement = ToolbarItemPlacement(slot: .leading)
  public static let principal: ToolbarItemPlacement = ToolbarItemPlacement(slot: .centre)
  public static let bottomBar: ToolbarItemPlacement = ToolbarItemPlacement(slot: .bottom)
  public static let status: ToolbarItemPlacement = ToolbarItemPlacement(slot: .bottom)
  /// In a sheet, Return presses it.
  public static let confirmationAction: ToolbarItemPlacement = ToolbarItemPlacement(
    slot: .trailing, shortcut: .defaultAction)
  /// In a sheet, Escape presses it.
  public static let cancellationAction: ToolbarItemPlacement = ToolbarItemPlacement(
    slot: .leading, shortcut: .cancelAction)
  /// Above an on-screen keyboard, and so never shown.
  public static let keyboard: ToolbarItemPlacement = ToolbarItemPlacement(slot: nil)
}

/// One item of a toolbar.
public struct ToolbarItem<ID, Content: View> {
  private let placement: ToolbarItemPlacement
  private let content: Content

  /// Creates an item.
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) where ID == Void {
    (self.placement, self.content) = (placement, content())
  }

  /// Creates an item. Toolbars cannot be rearranged here, so the id is not used.
  public init(id: String, placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content)
  where ID == String {
    (self.placement, self.content) = (placement, content())
  }
}

extension ToolbarItem: ToolbarContent {
  public var body: some ToolbarContent { _ToolbarViews(PlacedItems(placement: placement, items: content)) }
}

/// Several items of a toolbar, with one placement.
public struct ToolbarItemGroup<Content: View> {
  private let placement: ToolbarItemPlacement
  private let content: Content

  /// Creates a group.
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    (self.placement, self.content) = (placement, content())
  }
}

extension ToolbarItemGroup: ToolbarContent {
  public var body: some ToolbarContent { _ToolbarViews(PlacedItems(placement: placement, items: content)) }
}

/// How much room a toolbar's spacer takes.
public enum SpacerSizing: Sendable {
  case fixed, flexible
}

/// A gap between the items of a toolbar.
public struct ToolbarSpacer {
  private let sizing: SpacerSizing
  private let placement: ToolbarItemPlacement

  /// Creates a gap. Only in the bottom bar is there room for a flexible one to grow.
  public init(_ sizing: SpacerSizing = .flexible, placement: ToolbarItemPlacement = .automatic) {
    (self.sizing, self.placement) = (sizing, placement)
  }
}

extension ToolbarSpacer: ToolbarContent {
  public var body: some ToolbarContent {
    let items: some View = Group {
      if sizing == .flexible, placement.slot == .bottom { Spacer() } else { Color.clear.frame(width: 8, height: 0) }
    }
    return _ToolbarViews(PlacedItems(placement: placement, items: items))
  }
}

private struct PlacedItems<Items: View>: View, BuiltInView {
  let placement: ToolbarItemPlacement
  let items: Items
  @Environment(\.hiddenBars) private var hidden: Set<ToolbarPlacement>
  @Environment(\.presence) private var presence: Presence?

  var body: some View {
    if let slot = placement.slot, !hidden.contains(slot == .bottom ? .bottomBar : .navigationBar) {
      let shortcut: KeyboardShortcut? = if case .flag = presence { placement.shortcut } else { nil }
      items.keyboardShortcut(shortcut).modifier(ToolbarLook(isProminent: shortcut == .defaultAction)).barSlot(slot)
    }
  }
}
