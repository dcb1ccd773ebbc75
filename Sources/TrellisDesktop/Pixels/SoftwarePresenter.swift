import Foundation
import TrellisCanvas
import TrellisCore

/// Paints a window's frames on the processor, into one buffer.
///
/// An X server reads what has changed straight from that buffer, and GTK takes no part. Elsewhere GTK copies it.
@MainActor
final class SoftwarePresenter: Presenter {
  private let window: Handle
  private let widget: Handle
  /// GTK's other renderers own the window's pixels, and keep a copy of each node.
  private let rendersWithCairo: Bool
  private let server: X11Output?
  private var buffer: FrameBuffer? = nil
  private var nodes: BufferNodes? = nil

  /// The window must be realized. One that draws its own frame has corners that only GTK can cut.
  init(window: Handle, widget: Handle, drawsFrame: Bool) {
    self.window = window
    self.widget = widget
    rendersWithCairo = GTK.nativeGetRenderer(window).map { String(cString: GLib.typeName($0)) } == "GskCairoRenderer"
    server = rendersWithCairo && !drawsFrame ? X11Output(window: window) : nil
  }

  func show(_ frame: Frame, scale: CGFloat) {
    // A window that is too small or too large to have pixels shows nothing until it is resized.
    let size: CGSize = CGSize(
      width: (frame.size.width * scale).rounded(.up), height: (frame.size.height * scale).rounded(.up))
    guard let buffer: FrameBuffer = buffer(for: size, scale: scale, background: frame.background) else { return }
    if !frame.damage.isEmpty { server?.waitUntilRead() }
    let areas: [CGRect] = buffer.paint(frame)
    let place: CGRect = CGRect(origin: origin(scale: scale), size: size)
    if nodes?.place != place || (!rendersWithCairo && !areas.isEmpty) {
      nodes?.place = place
      GTK.widgetQueueDraw(widget)
    }
    if let server { return server.put(areas, at: place) }
    guard !areas.isEmpty else { return }
    nodes?.markChanged(areas)
    GTK.widgetQueueDraw(widget)
  }

  func snapshot(into snapshot: Handle) {
    PangoTextEngine.resetSharedRenderer()
    // A title bar can move the widget with no new frame.
    let corner: CGPoint = origin(scale: buffer?.scale ?? 1)
    if nodes?.place.origin != corner { nodes?.place.origin = corner }
    nodes?.append(to: snapshot)
  }

  /// Where the widget is on the surface, in pixels. At a fractional scale, that need not be whole.
  private func origin(scale: CGFloat) -> CGPoint {
    var x: Double = 0
    var y: Double = 0
    _ = GTK.widgetTranslate(widget, window, 0, 0, &x, &y)
    let inWindow: CGPoint = CGPoint(x: x, y: y)
    GTK.nativeGetSurfaceTransform(window, &x, &y)
    return CGPoint(x: x, y: y).moved(by: inWindow).scaled(by: scale)
  }

  /// A buffer with room for a size in pixels. One buffer lasts through many steps of a resize.
  private func buffer(for size: CGSize, scale: CGFloat, background: ResolvedColor) -> FrameBuffer? {
    let sides: ClosedRange<CGFloat> = 1...CGFloat(ImageSurface.maximumSide)
    guard sides.contains(size.width), sides.contains(size.height) else {
      buffer = nil
      return nil
    }
    let width: Int = Int(size.width)
    let height: Int = Int(size.height)
    let room: (width: Int, height: Int) = (buffer?.surface.width ?? width, buffer?.surface.height ?? height)
    let fits: Bool = width <= room.width && height <= room.height && 3 * width * height >= room.width * room.height
    if let buffer, fits, buffer.scale == scale, buffer.background == background { return buffer }
    // A side that has outgrown the buffer is likely to go on growing.
    func padded(_ side: Int, after old: Int) -> Int {
      side > old ? min(side + side / 4, ImageSurface.maximumSide) : side
    }
    let wanted: (width: Int, height: Int) = (padded(width, after: room.width), padded(height, after: room.height))
    let surface: ImageSurface? =
      server.map { $0.makeSurface(width: wanted.width, height: wanted.height) }
      ?? (try? ImageSurface(width: wanted.width, height: wanted.height))
    buffer = surface.map { FrameBuffer(surface: $0, scale: scale, background: background) }
    nodes = buffer.flatMap(BufferNodes.init)
    return buffer
  }
}
