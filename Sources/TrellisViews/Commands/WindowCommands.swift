import Foundation
import TrellisCore

/// Gives a window of a desktop its header, its standard commands, and drops from other apps.
package struct WindowCommands {
  @Environment(\.nativeWindow) private var window: NativeWindow?
  @Environment(\.currentInput) private var input: CurrentInput

  nonisolated package init() {}
}

extension WindowCommands: ViewModifier, BuiltInView {
  package func body(content: Content) -> some View {
    content
      .onChange(of: 0, initial: true) { window?.dropTarget = IncomingDrag(input: input) }
      .modifier(MenuBarCommands(commands: AnyView(window.map { StandardItems(window: $0) }), isStandard: true))
  }
}

/// What every window has in its menus. An app can replace each group, and its own shortcuts come first.
private struct StandardItems {
  let window: NativeWindow
  @State var showsAbout: Bool = false
  @Environment(\.hostLink) var link: HostLink?
  @Environment(\.documentController) var documents: DocumentController?
  @Environment(\.undoManager) var undoManager: UndoManager?
}

extension StandardItems: View, BuiltInView {
  var body: some View {
    let scenes: [SceneTraits] = link?.allScenes ?? []
    if window.hasHeader, documents == nil, let group: Int = scenes.firstIndex(where: \.opensFreely) {
      post(.newItem) { Button(.own("New Window")) { link?.openScene(group) }.standardShortcut(KeyboardShortcut("n")) }
    }
    if documents?.document == nil {
      post(.saveItem) { Button(.own("Close")) { window.perform(.close) }.standardShortcut(KeyboardShortcut("w")) }
    }
    if undoManager?.isInUse != true {
      post(.undoRedo) {
        KeyItem(title: .own("Undo"), key: "z", window: window)
        KeyItem(title: .own("Redo"), key: "z", modifiers: [.control, .shift], window: window)
      }
    }
    post(.pasteboard) {
      KeyItem(title: .own("Cut"), key: "x", window: window)
      KeyItem(title: .own("Copy"), key: "c", window: window)
      KeyItem(title: .own("Paste"), key: "v", window: window)
      KeyItem(title: .own("Select All"), key: "a", window: window)
    }
    post(.sidebar) { FullScreenItem(window: window) }
    post(.windowSize) { WindowSizeItems(window: window) }
    post(.windowList) { WindowList(window: window, scenes: scenes) }
    post(.appInfo) { Button(.own("About \(Bundle.main.displayName)")) { showsAbout = true } }
    if showsAbout {
      EmptyView().alert(Bundle.main.displayName, isPresented: $showsAbout, actions: {}, message: { about })
    }
  }

  @MainActor
  private func post(_ group: CommandGroupPlacement, @ViewBuilder items: () -> some View) -> some View {
    PostedCommands(entry: CommandEntry(standard: group, items: items()))
  }

  private var about: Text {
    func info(_ key: String) -> String? { Bundle.main.object(forInfoDictionaryKey: key) as? String }
    let version: Text = info("CFBundleShortVersionString").map { Text(.own("Version \($0)")) } ?? Text(verbatim: "")
    return info("NSHumanReadableCopyright").map { version + Text(verbatim: "\n" + $0) } ?? version
  }
}

extension SceneTraits {
  fileprivate var opensFreely: Bool { !isSingle && valueType == nil }
}

/// An item that does what its key would, in whatever has the focus. The key itself is not its own.
private struct KeyItem: View, BuiltInView {
  let title: LocalizedStringKey
  let key: KeyEquivalent
  var modifiers: EventModifiers = .control
  let window: NativeWindow
  @Environment(\.menu) var menu: MenuLink?

  var body: some View {
    if menu?.isOpen != nil {
      Button(title) { window.perform(.press(key, modifiers)) }
        .environment(\.keyboardShortcut, KeyboardShortcut(key, modifiers: modifiers))
    }
  }
}

private struct FullScreenItem: View, BuiltInView {
  let window: NativeWindow

  var body: some View {
    Button(window.isFullScreen ? .own("Exit Full Screen") : .own("Enter Full Screen")) {
      window.perform(.toggleFullScreen)
    }
    .standardShortcut(KeyboardShortcut(.function(11) ?? .space, modifiers: []))
  }
}

/// The scenes that have one window, and the windows that are open. It is read each time that its menu opens.
private struct WindowList: View, BuiltInView {
  let window: NativeWindow
  let scenes: [SceneTraits]
  @Environment(\.hostLink) var link: HostLink?
  @Environment(\.menu) var menu: MenuLink?

  var body: some View {
    if menu?.isOpen != nil {
      let open: [(title: String, isCurrent: Bool, present: () -> Void)] = window.host?.openWindows ?? []
      ForEach(scenes.indices.filter { isListed(scenes[$0], besides: open.map(\.title)) }, id: \.self) { index in
        Button(scenes[index].title ?? "") { link?.openScene(index) }
      }
      Divider()
      ForEach(open.indices, id: \.self) { index in
        Toggle(open[index].title, isOn: Binding(get: { open[index].isCurrent }, set: { _ in open[index].present() }))
      }
    }
  }

  /// Settings, utility windows and scenes with a shortcut have items of their own.
  private func isListed(_ scene: SceneTraits, besides open: [String]) -> Bool {
    scene.isSingle && !scene.fitsContent && scene.shortcut == nil && scene.title.map(open.contains) == false
  }
}
