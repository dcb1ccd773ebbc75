import Foundation
import TrellisCanvas
import TrellisCore

/// Render nodes that show a `FrameBuffer` as it is whenever GTK draws them, and hold no pixels of their own.
///
/// Cairo would copy a surface that a node has recorded as soon as that was painted again. So the node records an alias,
/// which Cairo takes to be unchanging. GTK redraws only where nodes differ from the last frame's, so empty ones are put
/// over what has changed.
@MainActor
final class BufferNodes {
  /// A Cairo node, of which it owns a reference.
  private final class Node {
    let handle: Handle

    /// `frame` is in points.
    init(_ frame: CGRect) {
      handle = GTK.cairoNodeNew([frame.minX, frame.minY, frame.width, frame.height].map { Float($0) })
    }

    deinit {
      GTK.nodeUnref(handle)
    }
  }

  /// Where the frame is on the window's surface, in pixels. Setting it makes GTK draw all of it anew.
  var place: CGRect = .zero {
    didSet { picture = nil }
  }

  private let alias: ImageSurface
  private let scale: CGFloat
  private var picture: Node? = nil
  /// What has changed since GTK last drew, in pixels.
  private var changes: [CGRect] = []

  init?(_ buffer: FrameBuffer) {
    guard let alias = try? ImageSurface(aliasing: buffer.surface.handle) else { return nil }
    self.alias = alias
    scale = buffer.scale
  }

  func markChanged(_ areas: [CGRect]) {
    changes += areas
    // GTK does not draw a hidden window.
    if changes.count > 32 { changes = [changes.reduce(.null) { $0.union($1) }] }
  }

  func append(to snapshot: Handle) {
    let picture: Node = picture ?? makePicture()
    self.picture = picture
    GTK.snapshotAppendNode(snapshot, picture.handle)
    // With none at all, the widget's node would be of another type, and so differ everywhere.
    for area: CGRect in changes.isEmpty ? [CGRect(x: 0, y: 0, width: 1, height: 1)] : exchange(&changes, with: []) {
      let mark: Node = Node(points(area))
      withExtendedLifetime(mark) { GTK.snapshotAppendNode(snapshot, mark.handle) }
    }
  }

  private func makePicture() -> Node {
    let frame: CGRect = points(CGRect(origin: .zero, size: place.size))
    let node: Node = Node(frame)
    let handle: Handle = GTK.cairoNodeGetDrawContext(node.handle)
    let recorder: CairoContext = CairoContext(sharing: handle)
    GTK.contextDestroy(handle)
    recorder.translate(by: frame.origin)
    recorder.scale(x: 1 / scale, y: 1 / scale)
    recorder.copy([CGRect(origin: .zero, size: place.size)], of: alias)
    return node
  }

  /// In the widget's coordinates. The buffer's corner goes on a whole pixel, even if the widget's does not.
  private func points(_ pixels: CGRect) -> CGRect {
    pixels.offsetBy(dx: place.minX.rounded() - place.minX, dy: place.minY.rounded() - place.minY).scaled(by: 1 / scale)
  }
}
