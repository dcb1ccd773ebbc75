import TrellisCore

/// What the user can do to an item of a toolbar.
public enum ToolbarCustomizationBehavior: Sendable {
  /// Move it, remove it and add it.
  case `default`
  /// Move it.
  case reorderable
  case disabled
}

/// More about how an item can be customized.
public struct ToolbarCustomizationOptions: OptionSet, Sendable {
  /// Every item can always be added back here.
  public static let alwaysAvailable: ToolbarCustomizationOptions = ToolbarCustomizationOptions(rawValue: 1)

  public var rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }
}

extension CustomizableToolbarContent {
  /// Sets what the user can do to these items.
  public func customizationBehavior(_ behavior: ToolbarCustomizationBehavior) -> some CustomizableToolbarContent {
    _ToolbarViews(_ToolbarViews(of: self).view.containerValue(\.toolbarBehavior, behavior))
  }

  /// Says whether these items are shown until the user chooses otherwise.
  public func defaultCustomization(
    _ defaultVisibility: Visibility = .automatic, options: ToolbarCustomizationOptions = []
  )
    -> some CustomizableToolbarContent
  {
    _ToolbarViews(_ToolbarViews(of: self).view.containerValue(\.toolbarVisibility, defaultVisibility))
  }
}

extension View {
  /// Adds items that the user can move, remove and add back. The choices are kept in the settings, under the id.
  public func toolbar(id: String, @ToolbarContentBuilder content: () -> some CustomizableToolbarContent) -> some View {
    modifier(CustomizableToolbar(id: id, items: _ToolbarViews(of: content()).view))
  }
}

/// What an item with an id says of itself.
struct ToolbarItemFacts: Equatable {
  let id: String
  let showsByDefault: Bool
}

extension ContainerValues {
  private enum ToolbarItemKey: ContainerValueKey {
    static var defaultValue: ToolbarItemFacts? { nil }
  }

  var toolbarItem: ToolbarItemFacts? {
    get { self[ToolbarItemKey.self] }
    set { self[ToolbarItemKey.self] = newValue }
  }

  private enum ToolbarBehaviorKey: ContainerValueKey {
    static var defaultValue: ToolbarCustomizationBehavior { .default }
  }

  fileprivate var toolbarBehavior: ToolbarCustomizationBehavior {
    get { self[ToolbarBehaviorKey.self] }
    set { self[ToolbarBehaviorKey.self] = newValue }
  }

  private enum ToolbarVisibilityKey: ContainerValueKey {
    static var defaultValue: Visibility { .automatic }
  }

  fileprivate var toolbarVisibility: Visibility {
    get { self[ToolbarVisibilityKey.self] }
    set { self[ToolbarVisibilityKey.self] = newValue }
  }
}

extension EnvironmentValues {
  private enum IsListingToolbarItemsKey: EnvironmentKey {
    static var defaultValue: Bool { false }
  }

  /// Whether items are shown in the sheet that rearranges them, and not in a bar.
  var isListingToolbarItems: Bool {
    get { self[IsListingToolbarItemsKey.self] }
    set { self[IsListingToolbarItemsKey.self] = newValue }
  }
}

/// What the user has chosen for a toolbar's items, by their ids. It is stored, so its keys must not change.
private struct ToolbarChoices: Codable, Equatable {
  var order: [String] = []
  var isShown: [String: Bool] = [:]

  func arranged(_ items: SubviewsCollection) -> [Subview] {
    items.map(\.movableID).indices(rearrangedTo: order).map { items[$0] }
  }

  func shows(_ item: Subview) -> Bool {
    let values: ContainerValues = item.containerValues
    let chosen: Bool? = item.removableID.flatMap { isShown[$0] }
    return chosen ?? (values.toolbarItem?.showsByDefault != false && values.toolbarVisibility != .hidden)
  }
}

extension Subview {
  fileprivate var movableID: String? {
    containerValues.toolbarBehavior == .disabled ? nil : containerValues.toolbarItem?.id
  }
  fileprivate var removableID: String? { containerValues.toolbarBehavior == .default ? movableID : nil }
}

private struct CustomizableToolbar {
  private let items: AnyView
  @AppStorage private var choices: ToolbarChoices
  @State private var isCustomizing: Bool = false

  init(id: String, items: AnyView) {
    self.items = items
    _choices = AppStorage(coded: "Trellis.toolbar." + id, default: ToolbarChoices(), store: nil)
  }
}

extension CustomizableToolbar: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    let bar: ChosenItems = ChosenItems(items: items, choices: choices, isCustomizing: $isCustomizing)
    content.modifier(CarriedToBar(views: AnyView(bar), wish: BarWish.items))
      .focusedSceneValue(\.customizesToolbar, $isCustomizing)
      .sheet(isPresented: $isCustomizing) { ToolbarEditor(items: items, choices: $choices) }
  }
}

private struct ChosenItems: View, BuiltInView {
  let items: AnyView
  let choices: ToolbarChoices
  @Binding var isCustomizing: Bool

  var body: some View {
    Group(subviews: items) { all in
      let shown: [Subview] = choices.arranged(all).filter(choices.shows)
      ForEach(shown) { $0.contextMenuAdditions { Button(.own("Customize Toolbar…")) { isCustomizing = true } } }
      // With no item left, there would be nothing to open the menu on.
      if shown.isEmpty, !all.isEmpty {
        Button(.own("Customize Toolbar…"), systemImage: "ellipsis") { isCustomizing = true }.modifier(ToolbarLook())
      }
    }
  }
}

/// Lists a toolbar's items, each with a box to tick. A drag, or Alt and an arrow key, moves one.
private struct ToolbarEditor: View, BuiltInView {
  let items: AnyView
  @Binding var choices: ToolbarChoices

  var body: some View {
    Group(subviews: items.environment(\.isListingToolbarItems, true)) { all in
      let listed: [Subview] = choices.arranged(all).filter { $0.movableID != nil }
      List {
        ForEach(listed, content: row).onMove { source, destination in
          var ids: [String] = listed.compactMap(\.movableID)
          ids.move(fromOffsets: source, toOffset: destination)
          choices.order = ids
        }
      }
    }
    .frame(minWidth: 0, idealWidth: 400, minHeight: 0, idealHeight: 320, maxHeight: 320)
    .navigationTitle(.own("Customize Toolbar"))
    .toolbar { SheetButtons { choices = ToolbarChoices() } }
  }

  private func row(for item: Subview) -> some View {
    let isShown: Binding<Bool> = Binding(
      get: { choices.shows(item) }, set: { choices.isShown[item.movableID ?? ""] = $0 })
    return Toggle(isOn: isShown) {
      item.buttonStyle(Inert()).labelStyle(.titleAndIcon).allowsHitTesting(false)
    }
    .toggleStyle(.checkbox).disabled(item.removableID == nil)
  }

  /// Shows a button's label, and does nothing.
  private struct Inert: PrimitiveButtonStyle {
    func makeBody(configuration: Configuration) -> some View { configuration.label }
  }

  private struct SheetButtons: ToolbarContent {
    let reset: @MainActor () -> Void
    @Environment(\.dismiss) var dismiss: DismissAction

    var body: some ToolbarContent {
      ToolbarItem { Button(.own("Reset"), action: reset) }
      ToolbarItem(placement: .confirmationAction) { Button(.own("Done")) { dismiss() } }
    }
  }
}
