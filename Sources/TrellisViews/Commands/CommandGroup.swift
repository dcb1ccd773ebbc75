import TrellisCore

/// A standard place in the menu bar. What a Mac has in the app's own menu is under File and Help.
public struct CommandGroupPlacement: Sendable {
  let menu: Text
  let order: Int

  private static let fileMenu: Text = Text(.own("menu|File"))
  private static let editMenu: Text = Text(.own("menu|Edit"))
  private static let viewMenu: Text = Text(.own("menu|View"))
  private static let windowMenu: Text = Text(.own("menu|Window"))
  private static let helpMenu: Text = Text(.own("menu|Help"))

  public static let newItem: CommandGroupPlacement = CommandGroupPlacement(menu: fileMenu, order: 1)
  public static let saveItem: CommandGroupPlacement = CommandGroupPlacement(menu: fileMenu, order: 2)
  public static let importExport: CommandGroupPlacement = CommandGroupPlacement(menu: fileMenu, order: 3)
  public static let printItem: CommandGroupPlacement = CommandGroupPlacement(menu: fileMenu, order: 4)
  public static let appSettings: CommandGroupPlacement = CommandGroupPlacement(menu: fileMenu, order: 5)
  public static let systemServices: CommandGroupPlacement = CommandGroupPlacement(menu: fileMenu, order: 6)
  public static let appVisibility: CommandGroupPlacement = CommandGroupPlacement(menu: fileMenu, order: 7)
  public static let appTermination: CommandGroupPlacement = CommandGroupPlacement(menu: fileMenu, order: 8)
  public static let undoRedo: CommandGroupPlacement = CommandGroupPlacement(menu: editMenu, order: 9)
  public static let pasteboard: CommandGroupPlacement = CommandGroupPlacement(menu: editMenu, order: 10)
  public static let textEditing: CommandGroupPlacement = CommandGroupPlacement(menu: editMenu, order: 11)
  public static let textFormatting: CommandGroupPlacement = CommandGroupPlacement(menu: editMenu, order: 12)
  public static let toolbar: CommandGroupPlacement = CommandGroupPlacement(menu: viewMenu, order: 13)
  public static let sidebar: CommandGroupPlacement = CommandGroupPlacement(menu: viewMenu, order: 14)
  public static let windowSize: CommandGroupPlacement = CommandGroupPlacement(menu: windowMenu, order: 201)
  public static let windowList: CommandGroupPlacement = CommandGroupPlacement(menu: windowMenu, order: 202)
  public static let singleWindowList: CommandGroupPlacement = CommandGroupPlacement(menu: windowMenu, order: 203)
  public static let windowArrangement: CommandGroupPlacement = CommandGroupPlacement(menu: windowMenu, order: 204)
  public static let help: CommandGroupPlacement = CommandGroupPlacement(menu: helpMenu, order: 205)
  public static let appInfo: CommandGroupPlacement = CommandGroupPlacement(menu: helpMenu, order: 206)
}

/// Items at a standard place in the menu bar.
public struct CommandGroup<Content: View> {
  private let group: CommandGroupPlacement
  /// Before, in place of or after the group's own items.
  private let side: Int
  private let content: Content

  /// Creates items that go before a standard group.
  public init(before group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
    (self.group, side, content) = (group, -1, addition())
  }

  /// Creates items that go after a standard group.
  public init(after group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
    (self.group, side, content) = (group, 1, addition())
  }

  /// Creates items that take the place of a standard group.
  public init(replacing group: CommandGroupPlacement, @ViewBuilder addition: () -> Content) {
    (self.group, side, content) = (group, 0, addition())
  }
}

extension CommandGroup: Commands {
  public var body: some Commands {
    _CommandViews(
      PostedCommands(
        entry: CommandEntry(group, side: side, items: Content.self == EmptyView.self ? nil : AnyView(content))))
  }
}

/// A menu of the app's own, between View and Window.
public struct CommandMenu<Content: View> {
  private let title: Text
  private let content: Content

  /// Creates a menu.
  public init(_ name: Text, @ViewBuilder content: () -> Content) {
    (title, self.content) = (name, content())
  }

  /// Creates a menu with a localized title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(Text(titleKey), content: content)
  }

  /// Creates a menu with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(Text(title), content: content)
  }
}

extension CommandMenu: Commands {
  public var body: some Commands {
    _CommandViews(
      PostedCommands(
        entry: CommandEntry(CommandGroupPlacement(menu: title, order: 100), side: 1, items: AnyView(content))))
  }
}
