import Foundation
import Observation
import TrellisCore
import TrellisGraph
import TrellisPlatform

/// Stands in for UIKit's host of SwiftUI views, with which apps measure a view or draw it into an image.
///
/// The views keep their state from one picture to the next. Those that a representable shows are a copy with its own.
@MainActor @preconcurrency
open class UIHostingController<Content: View>: UIViewController {
  private let root: HostedRoot<Content>

  /// Creates a host for a view.
  public init(rootView: Content) {
    root = HostedRoot(rootView)
    super.init(nibName: nil, bundle: nil)
  }

  open override func loadView() {
    super.loadView()
    view.content = root.makeViews()
    view.backgroundColor = .systemBackground
  }

  /// Fails, since there are no storyboards to decode.
  public required init?(coder: NSCoder) { return nil }

  /// The view that is hosted.
  public var rootView: Content {
    get { root.content }
    set { root.content = newValue }
  }

  /// Returns the size that the view takes when it is offered `size`.
  public func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }
}

/// The view of a host, which the app may replace.
@MainActor @Observable
package final class HostedRoot<Content: View> {
  package var content: Content

  package init(_ content: Content) {
    self.content = content
  }

  package func makeViews() -> OffscreenViews { OffscreenViews(RootView(root: self)) }
}

private struct RootView<Content: View>: View {
  let root: HostedRoot<Content>

  var body: some View { root.content }
}

/// Views in no window, which are brought up to date whenever they are measured or drawn.
@MainActor
package final class OffscreenViews: HostedViewContent {
  package let view: AnyView
  private var views: ViewGraph? = nil

  package init(_ content: some View) {
    view = AnyView(content)
  }

  /// What has appeared must disappear, since apps stop their work there.
  isolated deinit {
    Graph.untracked { views.take()?.close() }
  }

  package func size(for proposal: ProposedViewSize) -> CGSize {
    do {
      return try withViews { $0.contentSize(for: proposal) }
    } catch {
      StrayDiagnostics.report(Diagnostic(summary: "A hosted view cannot be measured.", hint: "\(error)"))
      return .zero
    }
  }

  package func image(size: CGSize, scale: CGFloat, background: UIColor?) throws -> ImageSurface {
    try withViews { views in
      views.environment.displayScale = scale
      views.resize(to: size)
      views.update(ticking: true)
      let color: ResolvedColor = Color(background ?? .clear).resolved(in: views.environment.palette)
      return try views.wholeFrame.image(scale: scale, background: color)
    }
  }

  private func withViews<Result>(_ body: (ViewGraph) throws -> Result) throws -> Result {
    // A body may ask, and must not come to depend on what is read for it.
    try Graph.untracked {
      let views: ViewGraph = try self.views ?? ViewGraph(view, host: .offscreen(size: CurrentHost.windowSize))
      self.views = views
      views.update()
      return try body(views)
    }
  }
}
