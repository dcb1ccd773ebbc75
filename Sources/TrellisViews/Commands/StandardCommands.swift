import TrellisCore

/// An item in the View menu that shows and hides the sidebar of a split view.
public struct SidebarCommands {
  @FocusedBinding(\.showsSidebar) private var isShown: Bool?

  nonisolated public init() {}
}

extension SidebarCommands: Commands {
  public var body: some Commands {
    CommandGroup(before: .sidebar) {
      Button(isShown == true ? .own("Hide Sidebar") : .own("Show Sidebar")) { isShown?.toggle() }
        .keyboardShortcut("s", modifiers: [.command, .option]).disabled(isShown == nil)
    }
  }
}

/// An item in the View menu that shows and hides an inspector.
public struct InspectorCommands {
  @FocusedBinding(\.showsInspector) private var isShown: Bool?

  nonisolated public init() {}
}

extension InspectorCommands: Commands {
  public var body: some Commands {
    CommandGroup(after: .sidebar) {
      Button(isShown == true ? .own("Hide Inspector") : .own("Show Inspector")) { isShown?.toggle() }
        .keyboardShortcut("i", modifiers: [.command, .option]).disabled(isShown == nil)
    }
  }
}

/// Items in the View menu that hide the toolbar's items, and customize a toolbar that has an id.
public struct ToolbarCommands {
  @Environment(\.toolbarHiding) private var hiding: Binding<Bool>?
  @FocusedBinding(\.customizesToolbar) private var isCustomizing: Bool?

  nonisolated public init() {}
}

extension ToolbarCommands: Commands {
  public var body: some Commands {
    CommandGroup(before: .toolbar) {
      Button(hiding?.wrappedValue == true ? .own("Show Toolbar") : .own("Hide Toolbar")) {
        hiding?.wrappedValue.toggle()
      }
      Button(.own("Customize Toolbar…")) { isCustomizing = true }.disabled(isCustomizing == nil)
    }
  }
}

/// Accepted, with no meaning here: there is no iPhone to take a photo or a scan with.
public struct ImportFromDevicesCommands: Commands {
  nonisolated public init() {}

  public var body: some Commands { EmptyCommands() }
}

extension FocusedValues {
  private enum ShowsSidebarKey: FocusedValueKey {
    typealias Value = Binding<Bool>
  }

  var showsSidebar: Binding<Bool>? {
    get { self[ShowsSidebarKey.self] }
    set { self[ShowsSidebarKey.self] = newValue }
  }

  private enum ShowsInspectorKey: FocusedValueKey {
    typealias Value = Binding<Bool>
  }

  var showsInspector: Binding<Bool>? {
    get { self[ShowsInspectorKey.self] }
    set { self[ShowsInspectorKey.self] = newValue }
  }

  private enum CustomizesToolbarKey: FocusedValueKey {
    typealias Value = Binding<Bool>
  }

  var customizesToolbar: Binding<Bool>? {
    get { self[CustomizesToolbarKey.self] }
    set { self[CustomizesToolbarKey.self] = newValue }
  }
}

extension EnvironmentValues {
  private enum ToolbarHidingKey: EnvironmentKey {
    static var defaultValue: Binding<Bool>? { nil }
  }

  /// Whether the user has hidden the window's toolbar. It is `nil` in an app with no menu bar.
  var toolbarHiding: Binding<Bool>? {
    get { self[ToolbarHidingKey.self] }
    set { self[ToolbarHidingKey.self] = newValue }
  }
}
