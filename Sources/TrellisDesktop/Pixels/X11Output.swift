import Foundation
import TrellisCanvas
import TrellisCore

/// Gives an X server a window's pixels, in memory that the two share if they can.
///
/// The pointer work is sound because the size and the offset of the window's attributes are checked against the header.
@MainActor
final class X11Output {
  private let window: Handle
  private let surface: Handle
  private let connection: Handle
  private let target: CairoSurface
  /// The shared image. Painting goes through an alias of it, so that Cairo takes it for plain memory.
  private var image: CairoSurface? = nil
  /// Where the frame is in the window, in pixels.
  private var place: CGRect = .zero
  /// The number of the last request that reads the image.
  private var lastRead: UInt = 0
  /// GTK's own handler of the surface's `render` signal.
  private let renderHandler: UInt
  private var isGTKBlocked: Bool = false
  private var hasBeenExposed: Bool = false

  /// `nil` unless the window, which must be realized, is on an X server.
  init?(window: Handle) {
    guard X11.isInUse, (try? CairoXlib.library.require()) != nil else { return nil }
    self.window = window
    surface = GTK.nativeGetSurface(window)
    connection = X11.connection(GTK.displayGetDefault())
    let identifier: UInt = X11.surfaceGetWindow(surface)
    let visual: Handle? = withUnsafeTemporaryAllocation(byteCount: X11.attributesSize, alignment: 8) { [connection] in
      guard let attributes = $0.baseAddress, X11.getAttributes(connection, identifier, attributes) != 0 else {
        return nil
      }
      return attributes.load(fromByteOffset: X11.visualOffset, as: Handle?.self)
    }
    guard let visual, let target = try? CairoSurface.taking(CairoXlib.create(connection, identifier, visual, 1, 1))
    else { return nil }
    self.target = target
    let signal: UInt32 = GLib.signalLookup("render", GTK.surfaceGetType())
    renderHandler = GLib.signalFindHandler(surface, GLib.matchSignalAndData, signal, 0, nil, nil, window)
    // It comes after GTK's, and so runs only while that is blocked.
    surface.onRegion("render") { [weak self] in self?.expose($0) }
  }

  /// Replaces the image.
  func makeSurface(width: Int, height: Int) -> ImageSurface? {
    image = try? target.makeImage(width: width, height: height)
    return image.flatMap { try? ImageSurface(aliasing: $0.handle) }
  }

  /// Call before painting, or the server might show a mixture of two frames. It has nearly always finished.
  func waitUntilRead() {
    if X11.lastProcessedRequest(connection) < lastRead { _ = X11.sync(connection, 0) }
  }

  /// Sends some areas of the image, which goes at `place` in the window.
  func put(_ areas: [CGRect], at place: CGRect) {
    let hasMoved: Bool = place.origin != self.place.origin
    if exchange(&self.place, with: place) != place {
      CairoXlib.setSize(target.handle, Int32(place.maxX), Int32(place.maxY))
      // Unless GTK draws a title bar, it has nothing to add.
      blockGTK(place.origin == .zero)
    }
    guard let image, hasMoved || !areas.isEmpty else { return }
    let context: CairoContext = CairoContext(target)
    context.translate(by: place.origin)
    context.copy(hasMoved ? [CGRect(origin: .zero, size: place.size)] : areas, of: image)
    lastRead = X11.nextRequest(connection) - 1
    GTK.displayFlush(GTK.displayGetDefault())
  }

  /// Sends again an area, in points, that the server has lost.
  private func expose(_ area: CGRect) {
    // A frame may be sent before a window manager has shown the window, when GDK still takes that to be one pixel wide
    // and reports no more of it as lost.
    guard exchange(&hasBeenExposed, with: true) else { return put([place], at: place) }
    let pixels: CGRect = area.scaled(by: CGFloat(GTK.widgetGetScaleFactor(window))).clipped(to: place)
    if !pixels.isEmpty { put([pixels], at: place) }
  }

  private func blockGTK(_ blocks: Bool) {
    guard renderHandler != 0, exchange(&isGTKBlocked, with: blocks) != blocks else { return }
    (blocks ? GLib.signalBlock : GLib.signalUnblock)(surface, renderHandler)
    // GTK takes what it has asked to draw in the meantime to be on its way.
    if !blocks { GTK.surfaceQueueRender(surface) }
  }
}
