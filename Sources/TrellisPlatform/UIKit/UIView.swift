import Foundation
import TrellisCore

/// Stands in for UIKit's view.
open class UIView: _PlatformView {
  open var alpha: CGFloat = 1 { didSet { changes.send() } }
  open var isUserInteractionEnabled: Bool = true { didSet { changes.send() } }

  package init(showing content: (any HostedViewContent)?) { super.init(content: content) }

  public init(frame: CGRect) {
    super.init(content: nil)
    self.frame = frame
  }

  public convenience init() { self.init(frame: .zero) }

  /// Fails, since there are no storyboards to decode.
  public required init?(coder: NSCoder) { return nil }

  /// The window, while a representable shows the view.
  public var window: UIWindow? { link == nil ? nil : .shared }
  public var superview: UIView? { parent as? UIView }
  public var subviews: [UIView] { children.compactMap { $0 as? UIView } }

  /// Adds a view, which fills this one.
  open func addSubview(_ view: UIView) { add(view) }

  /// Called when a representable starts or stops showing the view, for a subclass to override.
  open func didMoveToWindow() {}

  open override func _didChangeWindow() { didMoveToWindow() }
}
