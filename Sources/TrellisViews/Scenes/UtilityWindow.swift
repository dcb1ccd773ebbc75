import TrellisCore

/// A small window of tools that stays above the others. The View menu opens it, and Escape closes it.
public struct UtilityWindow<Content: View> {
  private let title: Text
  private let id: String
  private let content: Content

  /// Creates a scene that `openWindow` finds by `id`.
  public init(_ title: Text, id: String, @ViewBuilder content: () -> Content) {
    self.title = title
    self.id = id
    self.content = content()
  }

  /// Creates a scene that `openWindow` finds by `id`, with a localized title.
  public init(_ titleKey: LocalizedStringKey, id: String, @ViewBuilder content: () -> Content) {
    self.init(Text(titleKey), id: id, content: content)
  }

  /// Creates a scene that `openWindow` finds by `id`, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, id: String, @ViewBuilder content: () -> Content) {
    self.init(Text(title), id: id, content: content)
  }
}

extension UtilityWindow: Scene, BuiltInView {
  public var body: some Scene {
    Window(title, id: id) { content.modifier(ClosedByEscape()) }
      .traits { traits in
        traits.level = .floating
        traits.opensAtLaunch = false
        traits.fitsContent = true
      }
      .commands { CommandGroup(after: .sidebar) { WindowOpener(title: title, id: id) } }
  }
}

private struct ClosedByEscape: ViewModifier, BuiltInView {
  @Environment(\.dismissWindow) var dismissWindow: DismissWindowAction

  func body(content: Content) -> some View { VStack { content }.onShortcut(.cancelAction) { dismissWindow() } }
}

/// A menu item that opens the window of a scene.
struct WindowOpener: View, BuiltInView {
  let title: Text
  let id: String
  @Environment(\.openWindow) var openWindow: OpenWindowAction
  @Environment(\.supportsMultipleWindows) var hasWindows: Bool

  var body: some View { Button(action: { openWindow(id: id) }, label: { title }).disabled(!hasWindows) }
}
