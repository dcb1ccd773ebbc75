import Foundation
import TrellisCanvas
import TrellisCore

/// Shows frames as trees of render nodes, which GTK draws on the GPU.
@MainActor
final class NodePresenter: Presenter {
  /// Nothing says that a frame is an animation's last, so what has not moved for this long is taken to be at rest.
  private static let patience: DispatchTimeInterval = .milliseconds(100)

  let builder: NodeBuilder = NodeBuilder()
  private(set) var tree: RenderNode? = nil

  private let origin: () -> CGPoint
  private let redraw: () -> Void
  private var shown: (frame: Frame, scale: CGFloat)? = nil
  private var generation: Int = 0

  /// The presenter must go before the widget does.
  convenience init(widget: Handle) {
    self.init(origin: { widget.originOnSurface }, redraw: { GTK.widgetQueueDraw(widget) })
  }

  /// - Parameter origin: Where the frame's corner is on the window's surface, in points.
  init(origin: @escaping () -> CGPoint, redraw: @escaping () -> Void) {
    self.origin = origin
    self.redraw = redraw
  }

  func show(_ frame: Frame, scale: CGFloat) {
    if let shown, shown.frame.list === frame.list, shown.scale == scale, shown.frame.size == frame.size,
      shown.frame.background == frame.background
    {
      return
    }
    shown = (frame, scale)
    build(isAtRest: false)
    guard builder.isApproximate else { return }
    DispatchQueue.main.asyncAfter(deadline: .now() + Self.patience) { [weak self, generation] in
      if self?.generation == generation { self?.settle() }
    }
  }

  func snapshot(into snapshot: Handle) {
    guard let tree, let scale: CGFloat = shown?.scale else { return }
    PangoTextEngine.resetSharedRenderer()
    // At a fractional scale, a title bar can leave the widget between two pixels.
    let exact: CGPoint = origin().scaled(by: scale)
    let nudge: CGPoint = exact.vector(to: CGPoint(x: exact.x.rounded(), y: exact.y.rounded())).scaled(by: 1 / scale)
    withExtendedLifetime(tree.moved(by: nudge)) { GSK.snapshotAppendNode(snapshot, $0.handle) }
  }

  /// Builds again whatever was only stretched to fit.
  func settle() {
    if builder.isApproximate { build(isAtRest: true) }
  }

  private func build(isAtRest: Bool) {
    guard let shown else { return }
    generation += 1
    tree = builder.tree(for: shown.frame, scale: shown.scale, isAtRest: isAtRest)
    builder.prune()
    redraw()
  }
}

extension Handle {
  /// Where a widget's corner is on its window's surface, in points.
  var originOnSurface: CGPoint {
    var inWindow: SIMD2<Float> = .zero
    guard let window: Handle = GSK.widgetGetNative(self),
      GSK.widgetComputePoint(self, window, CGPoint.zero.floats, &inWindow) != 0
    else { return .zero }
    var x: Double = 0
    var y: Double = 0
    GSK.nativeGetSurfaceTransform(window, &x, &y)
    return CGPoint(x: x + Double(inWindow.x), y: y + Double(inWindow.y))
  }
}
