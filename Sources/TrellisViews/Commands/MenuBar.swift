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
  /// The name of the group's menu, in the locale where the entry is posted.
  fileprivate(set) var menu: String = ""

  init(_ group: CommandGroupPlacement, side: Int?, items: AnyView?) {
    (self.group, self.side, self.items) = (group, side, items)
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
  @State var posts: [Post<CommandEntry>] = []
  @State var offers: [Post<Offer>] = []
  @State var openMenu: String? = nil
  @State var hidesToolbar: Bool = false
  @Environment(\.commandBoard) var outer: Binding<[Post<CommandEntry>]>?
  @Environment(\.windowSceneID) var sceneID: String?
  @Environment(\.quit) var quit: QuitAction
  @Environment(\.commandRemovals) var removals: Int
}

extension MenuBarCommands: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    if sceneID == settingsSceneID || removals > 0 {
      content
    } else if outer != nil {
      commands
      content
    } else {
      VStack(spacing: 0) {
        MenuBar(posts: $posts, open: $openMenu)
        VStack {
          PostedCommands(
            entry: CommandEntry(
              .appTermination, side: nil,
              items: AnyView(Button(.own("Quit")) { [quit] in quit() }.keyboardShortcut("q"))))
          UndoCommands()
          commands
          content
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .environment(\.commandBoard, $posts)
      }
      .environment(\.toolbarHiding, $hidesToolbar)
      .environment(\.focusBoard, FocusBoard(posts: $offers, openMenu: $openMenu))
    }
  }
}

/// The Edit menu's own items, which it has once there is something to undo.
private struct UndoCommands: View, BuiltInView {
  @Environment(\.undoManager) var manager: UndoManager?

  var body: some View {
    if let manager, manager.isInUse {
      let items: some View = Group {
        Button(manager.undoTitle) { manager.undo() }.keyboardShortcut("z").disabled(!manager.canUndo)
        Button(manager.redoTitle) { manager.redo() }.keyboardShortcut("z", modifiers: [.command, .shift])
          .disabled(!manager.canRedo)
      }
      PostedCommands(entry: CommandEntry(.undoRedo, side: nil, items: AnyView(items)))
    }
  }
}

private struct MenuBar {
  @Binding var posts: [Post<CommandEntry>]
  @Binding var open: String?
  @State var offsets: [String: CGFloat] = [:]
  @Environment(\.controlLook) var look: ControlLook
}

extension MenuBar: View, BuiltInView {
  private var metrics: LookMetrics.MenuBar { look.metrics.menuBar }

  var body: some View {
    let entries: [Post<CommandEntry>] = entries
    let titles: [String] = entries.map(\.value.menu).reduce(into: []) { if !$0.contains($1) { $0.append($1) } }
    let place: LayerStyle.Place = .beside(.bottom, shift: open.flatMap { offsets[$0] } ?? 0)
    HStack(spacing: 0) {
      ForEach(titles, id: \.self, content: button)
      Spacer(minLength: 0)
      if let status: String = posts.lazy.compactMap(\.value.status).first {
        Text(status).foregroundStyle(.secondary).lineLimit(1).truncationMode(.middle).padding(metrics.titlePadding)
          .layoutPriority(-1)
      }
      if let hint: String = metrics.keyHint { Text(hint).foregroundStyle(.secondary).decorative() }
    }
    .padding(metrics.padding)
    .background(metrics.background)
    .coordinateSpace(name: "menu bar")
    .floating(LayerStyle(.menu, at: place, sparesAnchor: true) { open = nil }) {
      if let open, let index = titles.firstIndex(of: open) {
        MenuPanel(isOpen: $open.isPresent) { items(of: entries.filter { $0.value.menu == open }) }
          .onKeyPress(keys: [.leftArrow, .rightArrow]) { press in
            self.open = titles[(index + titles.count + (press.key == .leftArrow ? -1 : 1)) % titles.count]
            return .handled
          }
          .id(open)
      }
    }
    .onShortcut(KeyEquivalent.function(10).map { KeyboardShortcut($0, modifiers: []) }) { open = titles.first }
    .shortcuts(of: items(of: entries))
  }

  /// In order, without those that have been replaced.
  private var entries: [Post<CommandEntry>] {
    let replaced: [Int] = posts.filter { $0.value.side == 0 }.map(\.value.group.order)
    return posts.filter { $0.value.items != nil && ($0.value.side != nil || !replaced.contains($0.value.group.order)) }
      .sorted { ($0.value.group.order, $0.value.side ?? 0) < ($1.value.group.order, $1.value.side ?? 0) }
  }

  @MainActor
  private func items(of entries: [Post<CommandEntry>]) -> some View {
    ForEach(entries) { entry in
      Divider()
      entry.value.items
    }
  }

  // It takes no focus, so that Tab starts in the app's own views.
  @MainActor
  private func button(_ title: String) -> some View {
    Text(title).lineLimit(1)
      .padding(metrics.titlePadding)
      .background(Color.primary.opacity(open == title ? 0.14 : 0), in: .rect(cornerRadius: metrics.titleCornerRadius))
      .contentShape(.rect)
      .onTapGesture { open = title }
      .onHover { if $0, open != nil, open != title { open = title } }
      .semanticsRole(.menu)
      .onGeometryChange(for: CGFloat.self) {
        $0.frame(in: .named("menu bar")).minX
      } action: {
        offsets[title] = $0
      }
  }
}
