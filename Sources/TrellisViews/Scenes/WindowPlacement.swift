import Foundation
import TrellisCore

// Of two modifiers that set the same thing, the inner one counts.
extension Scene {
  /// Sets the size at which the scene's windows open.
  nonisolated public func defaultSize(_ size: CGSize) -> some Scene { traits { $0.defaultSize.fill(from: size) } }

  /// Sets the size at which the scene's windows open.
  nonisolated public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene {
    defaultSize(CGSize(width: width, height: height))
  }

  /// Sets how the scene's views limit the size of its windows.
  nonisolated public func windowResizability(_ resizability: WindowResizability) -> some Scene {
    traits { $0.resizability.fill(from: resizability) }
  }

  /// Sets where on the screen the scene's windows open, if the display server allows that.
  nonisolated public func defaultPosition(_ position: UnitPoint) -> some Scene {
    traits { $0.position.fill(from: .anchor(position)) }
  }

  /// Works out the size and the position of the scene's windows from their views and the screen.
  nonisolated public func defaultWindowPlacement(
    _ makePlacement: @escaping (WindowLayoutRoot, WindowPlacementContext) -> WindowPlacement
  ) -> some Scene {
    nonisolated(unsafe) let make: (WindowLayoutRoot, WindowPlacementContext) -> WindowPlacement = makePlacement
    let placer: WindowPlacer = WindowPlacer { measure, screen in
      let display: DisplayProxy = DisplayProxy(bounds: CGRect(origin: .zero, size: screen))
      let root: WindowLayoutRoot = WindowLayoutRoot(measure: measure)
      return make(root, WindowPlacementContext(defaultDisplay: display)).choice(for: root)
    }
    return traits { $0.placement.fill(from: placer) }
  }

  /// Keeps the scene's windows above or below the others, if the display server allows that.
  nonisolated public func windowLevel(_ level: WindowLevel) -> some Scene {
    traits { $0.level.fill(from: level) }
  }
}

extension View {
  /// With `disabled`, stops the user from resizing the window that this view is in.
  nonisolated public func windowResizeBehavior(_ behavior: WindowInteractionBehavior) -> some View {
    windowWish(WindowWish(forbidsResizing: behavior == .disabled))
  }

  /// With `disabled`, stops the user from closing the window that this view is in. The app still can.
  nonisolated public func windowDismissBehavior(_ behavior: WindowInteractionBehavior) -> some View {
    windowWish(WindowWish(forbidsClosing: behavior == .disabled))
  }
}

/// Whether the user can do something to a window.
public struct WindowInteractionBehavior: Hashable, Sendable {
  private let isEnabled: Bool?

  public static let automatic: WindowInteractionBehavior = WindowInteractionBehavior(isEnabled: nil)
  public static let enabled: WindowInteractionBehavior = WindowInteractionBehavior(isEnabled: true)
  public static let disabled: WindowInteractionBehavior = WindowInteractionBehavior(isEnabled: false)
}

/// The size and the position of a window. What is `nil` is left as it would be.
public struct WindowPlacement {
  private let position: WindowPosition?
  private let width: CGFloat?
  private let height: CGFloat?

  /// Creates a placement with the window's top-left corner at a point of the screen.
  public init(_ position: CGPoint? = nil, size: CGSize? = nil) {
    self.init(position, width: size?.width, height: size?.height)
  }

  /// Creates a placement with the window's top-left corner at a point of the screen.
  public init(_ position: CGPoint? = nil, width: CGFloat?, height: CGFloat? = nil) {
    self.init(at: position.map(WindowPosition.corner), width: width, height: height)
  }

  /// Creates a placement with a point of the window at the same point of the screen.
  @_disfavoredOverload
  public init(_ position: UnitPoint, size: CGSize? = nil) {
    self.init(at: .anchor(position), width: size?.width, height: size?.height)
  }

  /// Creates a placement with a point of the window at the same point of the screen.
  @_disfavoredOverload
  public init(_ position: UnitPoint, width: CGFloat?, height: CGFloat? = nil) {
    self.init(at: .anchor(position), width: width, height: height)
  }

  /// Creates a placement from numbers.
  public init(x: CGFloat, y: CGFloat, width: CGFloat? = nil, height: CGFloat? = nil) {
    self.init(CGPoint(x: x, y: y), width: width, height: height)
  }

  private init(at position: WindowPosition?, width: CGFloat?, height: CGFloat?) {
    self.position = position
    self.width = width
    self.height = height
  }

  fileprivate func choice(for root: WindowLayoutRoot) -> WindowPlacer.Choice {
    guard width != nil || height != nil else { return (nil, position) }
    let fitted: CGSize = root.sizeThatFits(ProposedViewSize(width: width, height: height))
    return (CGSize(width: width ?? fitted.width, height: height ?? fitted.height), position)
  }
}

/// The views of a window, for measuring.
public struct WindowLayoutRoot {
  fileprivate let measure: (ProposedViewSize) -> CGSize

  /// Returns the size that the views take when they are offered `proposal`.
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { measure(proposal) }
}

/// What a window is placed on.
public struct WindowPlacementContext {
  /// The first monitor.
  public let defaultDisplay: DisplayProxy
}

/// A monitor.
public struct DisplayProxy {
  public let bounds: CGRect

  /// The same as `bounds`, since GTK does not say where the panels are.
  public var visibleRect: CGRect { bounds }
}
