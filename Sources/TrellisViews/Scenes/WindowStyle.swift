import TrellisCore

/// The look of a window's title bar.
public protocol WindowStyle {}

/// Shows the title.
public struct DefaultWindowStyle: WindowStyle {
  public init() {}
}

extension WindowStyle where Self == DefaultWindowStyle {
  public static var automatic: Self { Self() }
}

/// Shows the title.
public struct TitleBarWindowStyle: WindowStyle {
  public init() {}
}

extension WindowStyle where Self == TitleBarWindowStyle {
  public static var titleBar: Self { Self() }
}

/// Shows no title. The bar stays, since it holds the window's buttons.
public struct HiddenTitleBarWindowStyle: WindowStyle {
  public init() {}
}

extension WindowStyle where Self == HiddenTitleBarWindowStyle {
  public static var hiddenTitleBar: Self { Self() }
}

extension Scene {
  /// Sets the look of the title bar of the scene's windows.
  nonisolated public func windowStyle(_ style: some WindowStyle) -> some Scene {
    traits { [hidesTitle = style is HiddenTitleBarWindowStyle] in $0.hidesTitle.fill(from: hidesTitle) }
  }
}
