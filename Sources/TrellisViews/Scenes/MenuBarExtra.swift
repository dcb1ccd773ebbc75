import Foundation
import TrellisCore

/// What a Mac shows in its menu bar. Here it is a window, which opens at launch if it is the app's first scene.
public struct MenuBarExtra<Label: View, Content: View> {
  private let title: Text
  @Binding private var isInserted: Bool
  private let content: Content

  private init(title: Text, isInserted: Binding<Bool>, content: Content) {
    self.title = title
    _isInserted = isInserted
    self.content = content
  }

  /// Creates the scene. Its window has the label's text as its title, or else the app's name.
  public init(
    isInserted: Binding<Bool> = .constant(true), @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
  ) {
    self.init(
      title: label() as? Text ?? Text(ProcessInfo.processInfo.processName), isInserted: isInserted, content: content())
  }
}

extension MenuBarExtra where Label == Text {
  /// Creates the scene, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, isInserted: Binding<Bool> = .constant(true), @ViewBuilder content: () -> Content
  ) {
    self.init(title: Text(titleKey), isInserted: isInserted, content: content())
  }

  /// Creates the scene, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, isInserted: Binding<Bool> = .constant(true), @ViewBuilder content: () -> Content
  ) {
    self.init(title: Text(title), isInserted: isInserted, content: content())
  }
}

extension MenuBarExtra where Label == TrellisViews.Label<Text, Image> {
  /// Creates the scene, whose window has no place for the icon, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, isInserted: Binding<Bool> = .constant(true),
    @ViewBuilder content: () -> Content
  ) {
    self.init(title: Text(titleKey), isInserted: isInserted, content: content())
  }

  /// Creates the scene, whose window has no place for the icon, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, isInserted: Binding<Bool> = .constant(true),
    @ViewBuilder content: () -> Content
  ) {
    self.init(title: Text(title), isInserted: isInserted, content: content())
  }

  /// Creates the scene, whose window has no place for the icon, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, image: String, isInserted: Binding<Bool> = .constant(true),
    @ViewBuilder content: () -> Content
  ) {
    self.init(title: Text(titleKey), isInserted: isInserted, content: content())
  }

  /// Creates the scene, whose window has no place for the icon, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, image: String, isInserted: Binding<Bool> = .constant(true),
    @ViewBuilder content: () -> Content
  ) {
    self.init(title: Text(title), isInserted: isInserted, content: content())
  }

  /// Creates the scene, whose window has no place for the icon, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, image: ImageResource, isInserted: Binding<Bool> = .constant(true),
    @ViewBuilder content: () -> Content
  ) {
    self.init(title: Text(titleKey), isInserted: isInserted, content: content())
  }

  /// Creates the scene, whose window has no place for the icon, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, image: ImageResource, isInserted: Binding<Bool> = .constant(true),
    @ViewBuilder content: () -> Content
  ) {
    self.init(title: Text(title), isInserted: isInserted, content: content())
  }
}

extension MenuBarExtra: Scene, BuiltInView {
  public var body: some Scene {
    let id: String = "trellis.extra." + title.string
    Window(title, id: id) { VStack(alignment: .leading) { content }.padding() }
      .defaultSize(width: 320, height: 360)
      .commands { if isInserted { CommandGroup(after: .singleWindowList) { WindowOpener(title: title, id: id) } } }
  }
}

/// Whether a Mac shows an extra as a menu or as a window.
public protocol MenuBarExtraStyle {}

/// A window here.
public struct AutomaticMenuBarExtraStyle: MenuBarExtraStyle {
  public init() {}
}

extension MenuBarExtraStyle where Self == AutomaticMenuBarExtraStyle {
  public static var automatic: Self { Self() }
}

/// A menu on a Mac, and a window here.
public struct PullDownMenuBarExtraStyle: MenuBarExtraStyle {
  public init() {}
}

extension MenuBarExtraStyle where Self == PullDownMenuBarExtraStyle {
  public static var menu: Self { Self() }
}

/// A window.
public struct WindowMenuBarExtraStyle: MenuBarExtraStyle {
  public init() {}
}

extension MenuBarExtraStyle where Self == WindowMenuBarExtraStyle {
  public static var window: Self { Self() }
}

extension Scene {
  /// Accepted, with no meaning here: an extra is always a window.
  public func menuBarExtraStyle(_ style: some MenuBarExtraStyle) -> some Scene { self }
}
