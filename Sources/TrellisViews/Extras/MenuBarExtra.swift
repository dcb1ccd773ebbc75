import Foundation
import TrellisCore

/// What a Mac shows in its menu bar. Here it is a window, which opens at launch if it is the app's first scene.
public struct MenuBarExtra<Label: View, Content: View> {
  private let title: Text
  private let content: Content

  /// Creates the scene. Its window has the label's text as its title, or else the app's name.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    (title, self.content) = (label() as? Text ?? Text(ProcessInfo.processInfo.processName), content())
  }
}

extension MenuBarExtra where Label == Text {
  /// Creates the scene with a localized title. A window has no place for the icon.
  public init(_ titleKey: LocalizedStringKey, systemImage: String = "", @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(titleKey) }
  }

  /// Creates the scene with a stored string as its title. A window has no place for the icon.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String = "", @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(title) }
  }
}

extension MenuBarExtra: Scene, BuiltInView {
  public var body: some Scene {
    Window(title, id: "trellis.extra." + title.string) { VStack(alignment: .leading) { content }.padding() }
      .defaultSize(width: 320, height: 360)
      .commands { CommandGroup(after: .singleWindowList) { ExtraOpener(title: title) } }
  }
}

private struct ExtraOpener: View, BuiltInView {
  let title: Text
  @Environment(\.openWindow) private var openWindow: OpenWindowAction
  @Environment(\.supportsMultipleWindows) private var hasWindows: Bool

  var body: some View {
    Button(action: { openWindow(id: "trellis.extra." + title.string) }, label: { title }).disabled(!hasWindows)
  }
}

/// Whether a Mac shows an extra as a menu or as a window.
public struct MenuBarExtraStyle: Sendable {
  public static let automatic: MenuBarExtraStyle = MenuBarExtraStyle()
  public static let menu: MenuBarExtraStyle = MenuBarExtraStyle()
  public static let window: MenuBarExtraStyle = MenuBarExtraStyle()
}

extension Scene {
  /// Accepted, with no meaning here: an extra is always a window.
  public func menuBarExtraStyle(_ style: MenuBarExtraStyle) -> some Scene { self }
}
