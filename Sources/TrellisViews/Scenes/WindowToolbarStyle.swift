import TrellisCore

/// The look of a window's toolbar.
public protocol WindowToolbarStyle {
  var _bar: _WindowBar { get }
}

/// What a style says about a window's toolbar.
public struct _WindowBar: Equatable, Sendable {
  let isCompact: Bool
  let showsTitle: Bool
}

extension Scene {
  /// Sets the height of the toolbars of the scene's windows, and whether they show the title.
  nonisolated public func windowToolbarStyle(_ style: some WindowToolbarStyle) -> some Scene {
    environment(\.windowBar, style._bar)
  }
}

extension EnvironmentValues {
  private enum WindowBarKey: EnvironmentKey {
    static var defaultValue: _WindowBar { DefaultWindowToolbarStyle()._bar }
  }

  var windowBar: _WindowBar {
    get { self[WindowBarKey.self] }
    set { self[WindowBarKey.self] = newValue }
  }
}

/// The usual toolbar.
public struct DefaultWindowToolbarStyle: WindowToolbarStyle {
  public init() {}

  public var _bar: _WindowBar { _WindowBar(isCompact: false, showsTitle: true) }
}

extension WindowToolbarStyle where Self == DefaultWindowToolbarStyle {
  public static var automatic: Self { Self() }
}

/// The usual toolbar, which is under the title bar here.
public struct ExpandedWindowToolbarStyle: WindowToolbarStyle {
  public init() {}

  public var _bar: _WindowBar { _WindowBar(isCompact: false, showsTitle: true) }
}

extension WindowToolbarStyle where Self == ExpandedWindowToolbarStyle {
  public static var expanded: Self { Self() }
}

/// The usual toolbar, with or without its title.
public struct UnifiedWindowToolbarStyle: WindowToolbarStyle {
  public let _bar: _WindowBar

  public init() {
    self.init(showsTitle: true)
  }

  public init(showsTitle: Bool) {
    _bar = _WindowBar(isCompact: false, showsTitle: showsTitle)
  }
}

extension WindowToolbarStyle where Self == UnifiedWindowToolbarStyle {
  public static var unified: Self { Self() }

  public static func unified(showsTitle: Bool) -> Self { Self(showsTitle: showsTitle) }
}

/// A lower toolbar, with or without its title.
public struct UnifiedCompactWindowToolbarStyle: WindowToolbarStyle {
  public let _bar: _WindowBar

  public init() {
    self.init(showsTitle: true)
  }

  public init(showsTitle: Bool) {
    _bar = _WindowBar(isCompact: true, showsTitle: showsTitle)
  }
}

extension WindowToolbarStyle where Self == UnifiedCompactWindowToolbarStyle {
  public static var unifiedCompact: Self { Self() }

  public static func unifiedCompact(showsTitle: Bool) -> Self { Self(showsTitle: showsTitle) }
}
