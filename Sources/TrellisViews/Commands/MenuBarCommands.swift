import Foundation
import TrellisCore

/// One group of items in the menu bar.
struct CommandEntry {
  let group: CommandGroupPlacement
  /// -1, 0 or 1: before, in place of or after the group's standard items. `nil` for those items themselves.
  let side: Int?
  let items: AnyView?
  /// Stands at the far end of the bar.
  var status: String? = nil
  /// Whether every app has it.
  private(set) var isStandard: Bool = false
  /// The name of the group's menu, in the locale where the entry is posted.
  fileprivate(set) var menu: String = ""

  init(_ group: CommandGroupPlacement, side: Int?, items: AnyView?) {
    (self.group, self.side, self.items) = (group, side, items)
  }

  init(standard group: CommandGroupPlacement, items: some View) {
    self.init(group, side: nil, items: AnyView(items))
    isStandard = true
  }
}

/// The commands of one window, by menu.
@MainActor
struct CommandBoard {
  let posts: Binding<[Post<CommandEntry>]>
  /// The title of the menu that is open.
  let openMenu: Binding<String?>

  var titles: [String] { entries.map(\.value.menu).reduce(into: []) { if !$0.contains($1) { $0.append($1) } } }
  var status: String? { posts.wrappedValue.lazy.compactMap(\.value.status).first }

  /// Those of one menu, or with `nil` of all.
  func items(in menu: String?) -> some View {
    ForEach(entries.filter { menu == nil || $0.value.menu == menu }) { entry in
      Divider()
      entry.value.items
    }
  }

  /// In order, without those that have been replaced.
  private var entries: [Post<CommandEntry>] {
    let all: [Post<CommandEntry>] = posts.wrappedValue
    let replaced: [Int] = all.filter { $0.value.side == 0 }.map(\.value.group.order)
    return all.filter { $0.value.items != nil && ($0.value.side != nil || !replaced.contains($0.value.group.order)) }
      .sorted { ($0.value.group.order, $0.value.side ?? 0) < ($1.value.group.order, $1.value.side ?? 0) }
  }
}

extension EnvironmentValues {
  private enum CommandsKey: EnvironmentKey {
    static var defaultValue: Binding<[Post<CommandEntry>]>? { nil }
  }

  fileprivate var commandBoard: Binding<[Post<CommandEntry>]>? {
    get { self[CommandsKey.self] }
    set { self[CommandsKey.self] = newValue }
  }
}

struct PostedCommands: View, BuiltInView {
  let entry: CommandEntry
  @Environment(\.commandBoard) private var board: Binding<[Post<CommandEntry>]>?
  @Environment(\.formatContext) private var context: FormatContext

  var body: some View {
    var named: CommandEntry = entry
    named.menu = entry.group.menu.string(in: context)
    return EmptyView().posting(named, to: board)
  }
}

/// Goes around a window's views. The outermost of these has the bar.
struct MenuBarCommands {
  let commands: AnyView
  /// Whether they are those that every window of a desktop has.
  var isStandard: Bool = false
  @State var posts: [Post<CommandEntry>] = []
  @State var offers: [Post<Offer>] = []
  @State var openMenu: String? = nil
  @State var hidesToolbar: Bool = false
  @Environment(\.commandBoard) var outer: Binding<[Post<CommandEntry>]>?
  @Environment(\.windowSceneID) var sceneID: String?
  @Environment(\.commandRemovals) var removals: Int
  @Environment(\.nativeWindow) var window: NativeWindow?
}

extension MenuBarCommands: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    if !isStandard, sceneID == settingsSceneID || removals > 0 {
      content
    } else if outer != nil {
      commands
      content
    } else {
      let board: CommandBoard = CommandBoard(posts: $posts, openMenu: $openMenu)
      let views: some View = VStack {
        OwnCommands()
        commands
        content
      }
      .environment(\.commandBoard, $posts)
      barred(views, board: board)
        .modifier(ClosedMenus(commands: board, window: window))
        .environment(\.toolbarHiding, $hidesToolbar)
        .environment(\.focusBoard, FocusBoard(posts: $offers, openMenu: $openMenu))
    }
  }

  @MainActor @ViewBuilder
  private func barred(_ views: some View, board: CommandBoard) -> some View {
    if let window, window.hasHeader {
      views.modifier(WindowHeader(window: window, commands: sceneID == settingsSceneID ? nil : board))
    } else if isStandard {
      views
    } else {
      VStack(spacing: 0) {
        MenuBar(commands: board)
        views.frame(maxWidth: .infinity, maxHeight: .infinity)
      }
    }
  }
}

/// Keeps the commands' shortcuts working, and tells the window of a document's edited mark.
private struct ClosedMenus: ViewModifier, BuiltInView {
  let commands: CommandBoard
  let window: NativeWindow?

  func body(content: Content) -> some View {
    content.shortcuts(of: commands.items(in: nil)).onChange(of: commands.status, initial: true) { window?.status = $1 }
  }
}

/// Quit, and the Edit menu's own items, which it has once there is something to undo.
private struct OwnCommands: View, BuiltInView {
  @Environment(\.undoManager) var manager: UndoManager?
  @Environment(\.quit) var quit: QuitAction

  var body: some View {
    let quitting: some View = Button(.own("Quit")) { [quit] in quit() }.standardShortcut(KeyboardShortcut("q"))
    PostedCommands(entry: CommandEntry(standard: .appTermination, items: quitting))
    if let manager, manager.isInUse {
      let items: some View = Group {
        Button(manager.undoTitle) { manager.undo() }.keyboardShortcut("z").disabled(!manager.canUndo)
        Button(manager.redoTitle) { manager.redo() }.keyboardShortcut("z", modifiers: [.command, .shift])
          .disabled(!manager.canRedo)
      }
      PostedCommands(entry: CommandEntry(standard: .undoRedo, items: items))
    }
  }
}
