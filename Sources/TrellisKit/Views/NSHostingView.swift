import SwiftUI

/// Holds SwiftUI views, for a window that the app makes, or to measure them.
open class NSHostingView<Content: View>: NSView {
  private let root: HostedRoot<Content>

  public required init(rootView: Content) {
    root = HostedRoot(rootView)
    super.init(frame: .zero)
    content = root.makeViews()
  }

  /// Fails, since there are no nibs to decode.
  public required init?(coder: NSCoder) { return nil }

  public var rootView: Content {
    get { root.content }
    set { root.content = newValue }
  }
}

/// A controller of a hosting view.
open class NSHostingController<Content: View>: NSViewController {
  private let host: NSHostingView<Content>

  public init(rootView: Content) {
    host = NSHostingView(rootView: rootView)
    super.init(nibName: nil, bundle: nil)
  }

  /// Fails, since there are no nibs to decode.
  public required init?(coder: NSCoder) { return nil }

  public var rootView: Content {
    get { host.rootView }
    set { host.rootView = newValue }
  }

  open override func loadView() { view = host }

  /// Returns the size that the view takes when it is offered `size`.
  public func sizeThatFits(in size: CGSize) -> CGSize { host.sizeThatFits(size) }
}
