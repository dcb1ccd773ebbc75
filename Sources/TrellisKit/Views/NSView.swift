import SwiftUI

/// Stands in for AppKit's view.
open class NSView: _PlatformView {
  /// The ways in which a view follows its parent's size. Here it always fills its parent.
  public struct AutoresizingMask: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let width: Self = Self(rawValue: 2)
    public static let height: Self = Self(rawValue: 16)
  }

  open var alphaValue: CGFloat = 1 { didSet { changes.send() } }
  open var toolTip: String? = nil { didSet { changes.send() } }
  open var identifier: NSUserInterfaceItemIdentifier? = nil
  /// Accepted, since a view always fills its parent.
  open var autoresizingMask: AutoresizingMask = []
  /// Accepted, since there are no layers.
  open var wantsLayer: Bool = false

  /// The window, while a representable shows the view.
  public var window: NSWindow? { link.map(NSWindow.showing) }
  public var superview: NSView? { parent as? NSView }
  public var subviews: [NSView] { children.compactMap { $0 as? NSView } }
  public var fittingSize: CGSize { content?.size(for: .unspecified) ?? .zero }

  /// Adds a view, which fills this one.
  open func addSubview(_ view: NSView) { add(view) }

  /// Called when a representable starts or stops showing the view, for a subclass to override.
  open func viewDidMoveToWindow() {}

  open override func _didChangeWindow() { viewDidMoveToWindow() }
}

/// Stands in for AppKit's view controller.
@MainActor @preconcurrency
open class NSViewController: NSResponder {
  private var loadedView: NSView? = nil

  /// There are no nibs.
  public init(nibName: Never?, bundle: Never?) {}

  public convenience override init() { self.init(nibName: nil, bundle: nil) }

  /// Fails, since there are no nibs to decode.
  public required init?(coder: NSCoder) { return nil }

  /// The view, which is made when it is first asked for.
  open var view: NSView {
    get {
      if let loadedView { return loadedView }
      loadView()
      let made: NSView = loadedView ?? NSView()
      loadedView = made
      viewDidLoad()
      return made
    }
    set { loadedView = newValue }
  }

  /// Sets `view`, for a subclass to override.
  open func loadView() {}
  open func viewDidLoad() {}
}
