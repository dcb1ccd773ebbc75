import Foundation
import TrellisCanvas
import TrellisCore

/// A widget that shows a `FrameBuffer`.
///
/// It gives GTK the pixels as tiles, and makes a new tile only where they changed. GTK compares what it is given with
/// the last frame's, and so sends the display only those. A drawing area would be sent whole every time.
///
/// The pointer work is sound because the offsets of the two methods are checked against the header, and are part of
/// GTK's stable ABI.
@MainActor
final class PixelWidget {
  /// One render node, of which it owns a reference.
  private final class Tile {
    let node: Handle

    /// `area` is in pixels.
    @MainActor
    init?(_ area: CGRect, of buffer: FrameBuffer) {
      // The node keeps the surface that is drawn into it, so it gets a small one of its own.
      guard let copy: ImageSurface = try? ImageSurface(width: Int(area.width), height: Int(area.height)) else {
        return nil
      }
      let copier: CairoContext = CairoContext(copy)
      copier.setSource(buffer.surface, at: CGPoint(x: -area.minX, y: -area.minY))
      copier.paint()
      node = GTK.cairoNodeNew([area.minX, area.minY, area.width, area.height].map { Float($0 / buffer.scale) })
      let handle: Handle = GTK.cairoNodeGetDrawContext(node)
      let recorder: CairoContext = CairoContext(sharing: handle)
      GTK.contextDestroy(handle)
      recorder.scale(x: 1 / buffer.scale, y: 1 / buffer.scale)
      recorder.setSource(copy, at: area.origin)
      recorder.paint()
    }

    deinit {
      GTK.nodeUnref(node)
    }
  }

  private struct Owner {
    weak var widget: PixelWidget?
  }

  /// In points.
  private static let tileSide: CGFloat = 128
  private static var owners: [UInt: Owner] = [:]
  private static let type: UInt = GLib.registerType(
    GTK.widgetGetType(), "TrellisPixelWidget", GTK.widgetClassSize, initializeClass, GTK.widgetSize, nil, 0)

  /// It belongs to the window that it is put in.
  let handle: Handle = GLib.objectNew(PixelWidget.type, 0, nil, nil)
  /// Called during GTK's layout. What it shows is in the same frame.
  var onResize: (CGSize) -> Void = { _ in }

  private weak var buffer: FrameBuffer? = nil
  private var tiles: [Tile?] = []

  init() {
    Self.owners = Self.owners.filter { $0.value.widget != nil }
    Self.owners[UInt(bitPattern: handle)] = Owner(widget: self)
  }

  var scale: CGFloat { CGFloat(GTK.widgetGetScaleFactor(handle)) }

  /// Takes the areas of `buffer` that have changed, which are in pixels.
  func show(_ areas: [CGRect], of buffer: FrameBuffer) {
    guard !areas.isEmpty else { return }
    let side: Int = Int(Self.tileSide * buffer.scale)
    let (width, height): (Int, Int) = (buffer.surface.width, buffer.surface.height)
    let columns: Int = (width + side - 1) / side
    if buffer !== self.buffer { tiles = Array(repeating: nil, count: columns * ((height + side - 1) / side)) }
    self.buffer = buffer
    for index: Int in tiles.indices {
      let (x, y): (Int, Int) = (index % columns * side, index / columns * side)
      let area: CGRect = CGRect(x: x, y: y, width: min(side, width - x), height: min(side, height - y))
      if areas.contains(where: area.touches) { tiles[index] = Tile(area, of: buffer) }
    }
    GTK.widgetQueueDraw(handle)
  }

  nonisolated private static let initializeClass: GLib.ClassInit = { methods, _ in
    let allocate: GTK.Allocate = { widget, width, height, _ in
      let key: UInt = UInt(bitPattern: widget)
      MainActor.assumeIsolated {
        PixelWidget.owners[key]?.widget?.onResize(CGSize(width: Int(width), height: Int(height)))
      }
    }
    let snapshot: GTK.Snapshot = { widget, snapshot in
      let key: UInt = UInt(bitPattern: widget)
      nonisolated(unsafe) let snapshot: Handle = snapshot
      MainActor.assumeIsolated {
        for case let tile? in PixelWidget.owners[key]?.widget?.tiles ?? [] {
          GTK.snapshotAppendNode(snapshot, tile.node)
        }
      }
    }
    methods.storeBytes(of: allocate, toByteOffset: GTK.allocateOffset, as: GTK.Allocate.self)
    methods.storeBytes(of: snapshot, toByteOffset: GTK.snapshotOffset, as: GTK.Snapshot.self)
  }
}
