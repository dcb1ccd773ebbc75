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
  public static let title: ToolbarItemPlacement = .principal
  public static let subtitle: ToolbarItemPlacement = .principal
  public static let largeTitle: ToolbarItemPlacement = .principal
  public static let largeSubtitle: ToolbarItemPlacement = .principal

  /// A Mac has a bar under the toolbar for these. Here they are in the bottom bar.
  public static func accessoryBar(id: some Hashable) -> ToolbarItemPlacement { .bottomBar }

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
  /// Names the item in a toolbar that the user can rearrange.
  public let id: ID
  private let placement: ToolbarItemPlacement
  private let content: Content
  private var showsByDefault: Bool = true

  /// Creates an item.
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) where ID == Void {
    self.placement = placement
    self.content = content()
  }

  /// Creates an item that the user can move, add and remove, in a toolbar that has an id.
  public init(
    id: String, placement: ToolbarItemPlacement = .automatic, showsByDefault: Bool = true,
    @ViewBuilder content: () -> Content
  )
  where ID == String {
    self.id = id
    self.placement = placement
    self.showsByDefault = showsByDefault
    self.content = content()
  }
}

extension ToolbarItem: ToolbarContent {
  public var body: _ToolbarViews {
    let items: PlacedItems<Content> = PlacedItems(placement: placement, items: content)
    guard let id = id as? String else { return _ToolbarViews(items) }
    return _ToolbarViews(items.containerValue(\.toolbarItem, ToolbarItemFacts(id: id, showsByDefault: showsByDefault)))
  }
}

extension ToolbarItem: CustomizableToolbarContent where ID == String {}
extension ToolbarItem: Identifiable where ID: Hashable {}

/// Several items of a toolbar, with one placement.
public struct ToolbarItemGroup<Content: View> {
  private let placement: ToolbarItemPlacement
  private let content: Content

  /// Creates a group.
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    (self.placement, self.content) = (placement, content())
  }
}

extension ToolbarItemGroup {
  /// Creates a group with a label, which shows if a style makes the group a menu.
  public init<Items: View, Label: View>(
    placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Items, @ViewBuilder label: () -> Label
  ) where Content == LabeledToolbarItemGroupContent<Items, Label> {
    self.init(placement: placement) { LabeledToolbarItemGroupContent(content: content(), label: label()) }
  }
}

/// The items of a group that has a label.
public struct LabeledToolbarItemGroupContent<Content: View, Label: View> {
  fileprivate let content: Content
  fileprivate let label: Label
}

extension LabeledToolbarItemGroupContent: View, BuiltInView {
  public var body: some View { ControlGroup(content: { content }, label: { label }) }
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

extension ToolbarSpacer: CustomizableToolbarContent {
  public var body: _ToolbarViews {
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

  @Environment(\.toolbarHiding) private var hiding: Binding<Bool>?
  @Environment(\.isListingToolbarItems) private var isListed: Bool

  var body: some View {
    if isListed {
      items
    } else if let slot = placement.slot, !isHiddenByUser,
      !hidden.contains(slot == .bottom ? .bottomBar : .navigationBar)
    {
      let shortcut: KeyboardShortcut? = if case .flag = presence { placement.shortcut } else { nil }
      items.keyboardShortcut(shortcut).modifier(ToolbarLook(isProminent: shortcut == .defaultAction)).barSlot(slot)
    }
  }

  /// A sheet keeps its buttons.
  private var isHiddenByUser: Bool {
    if case .flag = presence { false } else { hiding?.wrappedValue == true }
  }
}
