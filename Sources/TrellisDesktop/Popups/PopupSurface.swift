import Foundation
import TrellisCanvas
import TrellisCore
import TrellisFoundation

/// The surface of one menu, popover or tip. It takes no grab, so the keys go on coming to its window.
///
/// The pointers are sound because it owns the surface and the renderer, and nothing is called after `close`.
@MainActor
final class PopupSurface {
  /// From version 4.20, GDK warns as it attaches a renderer to a surface that has no widget, and has no public call to
  /// do so beforehand. Sound because GLib gives `count` fields, and a length of -1 marks a C string.
  nonisolated private static let dropAttachingWarning: Void = {
    guard GTK.minorVersion() >= 20 else { return }
    let writer: GLib.LogWriter = { level, fields, count, _ in
      let all: UnsafeBufferPointer<GLib.LogField> = .init(
        start: fields.assumingMemoryBound(to: GLib.LogField.self), count: Int(count))
      let texts: [String] = all.filter { $0.length == -1 }.compactMap(\.value).map {
        String(cString: $0.assumingMemoryBound(to: CChar.self))
      }
      let isExpected: Bool = texts.contains { $0.contains("Popup") && $0.contains("has not been set up for rendering") }
      return isExpected ? GLib.logHandled : GLib.writeLog(level, fields, count, nil)
    }
    GLib.setLogWriter(writer, nil, nil)
  }()

  /// The room for its shadow. With no compositor, nothing can show through a surface.
  let margin: CGFloat = GDK.displayIsComposited(GTK.displayGetDefault()) != 0 ? 32 : 0
  let handle: Handle
  let parent: Handle
  private(set) var popup: Popup

  private let renderer: Handle = GDK.rendererNew()
  private var placement: PopupPlacement? = nil
  private var damage: DamageTracker = DamageTracker()
  private var buffer: FrameBuffer? = nil
  private var nodes: BufferNodes? = nil
  private var input: PopupInput = PopupInput()

  /// - Parameter send: Delivers an event, if there is one, and asks for a frame.
  init(_ popup: Popup, on parent: Handle, send: @escaping (InputEvent?) -> Void) {
    self.popup = popup
    self.parent = parent
    _ = Self.dropAttachingWarning
    handle = GDK.popupNew(parent, 0)
    _ = GDK.rendererRealize(renderer, handle, nil)
    handle.onObject("render") { [weak self] in self?.render($0) }
    handle.onSize("layout") { send(nil) }
    handle.onObject("event") { [weak self] event in
      if let self, let translated: InputEvent = input.translate(event, from: origin) { send(translated) }
    }
  }

  /// Where the surface's corner is in the window, as the views see it.
  var origin: CGPoint { CGPoint(x: popup.frame.minX - margin, y: popup.frame.minY - margin) }

  /// Where the display server has put the popup, on its parent's surface.
  var position: CGPoint {
    CGPoint(x: CGFloat(GDK.popupGetX(handle)) + margin, y: CGFloat(GDK.popupGetY(handle)) + margin)
  }

  func show(_ popup: Popup, at placement: PopupPlacement, over window: Frame, scale: CGFloat) {
    self.popup = popup
    let size: CGSize = CGSize(width: placement.size.width + 2 * margin, height: placement.size.height + 2 * margin)
    paint(size: size, over: window, scale: scale)
    guard exchange(&self.placement, with: placement) != placement else { return }
    var anchor: GTK.Rectangle = GTK.Rectangle(placement.anchor)
    let layout: Handle = GDK.layoutNew(&anchor, placement.other, placement.own)
    let moved: GTK.Rectangle = GTK.Rectangle(CGRect(origin: placement.offset, size: size))
    GDK.layoutSetOffset(layout, moved.x, moved.y)
    GDK.layoutSetHints(layout, placement.hints)
    GDK.layoutSetShadow(layout, Int32(margin), Int32(margin), Int32(margin), Int32(margin))
    var inside: GTK.Rectangle = GTK.Rectangle(
      CGRect(origin: CGPoint(x: margin, y: margin), size: popup.takesInput ? placement.size : .zero))
    let region: Handle = GDK.regionNew(&inside)
    GDK.surfaceSetInputRegion(handle, region)
    GDK.regionDestroy(region)
    _ = GDK.popupPresent(handle, moved.width, moved.height, layout)
    GDK.layoutUnref(layout)
  }

  func setCursor(_ name: String) {
    let cursor: Handle? = GDK.cursorNew(name, nil)
    GDK.surfaceSetCursor(handle, cursor)
    cursor.map(GLib.objectUnref)
  }

  func close() {
    GDK.rendererUnrealize(renderer)
    GLib.objectUnref(renderer)
    nodes = nil
    GDK.surfaceDestroy(handle)
  }

  private func paint(size: CGSize, over window: Frame, scale: CGFloat) {
    let background: ResolvedColor =
      margin > 0 ? ResolvedColor(red: 0, green: 0, blue: 0, opacity: 0) : window.background
    let pixels: CGSize = CGSize(width: (size.width * scale).rounded(.up), height: (size.height * scale).rounded(.up))
    if nodes?.place.size != pixels || buffer?.scale != scale || buffer?.background != background {
      buffer = try? FrameBuffer(size: size, scale: scale, background: background)
      nodes = buffer.flatMap(BufferNodes.init)
      nodes?.place = CGRect(origin: .zero, size: pixels)
    }
    let list: DisplayList = DisplayList(children: [
      DisplayList.Child(offset: origin.vector(to: .zero), list: popup.list)
    ])
    let areas: [CGRect] = buffer?.paint(damage.frame(showing: list, size: size, colorScheme: window.colorScheme)) ?? []
    guard !areas.isEmpty else { return }
    nodes?.markChanged(areas)
    GTK.surfaceQueueRender(handle)
  }

  private func render(_ region: Handle) {
    guard let nodes else { return }
    let snapshot: Handle = GDK.snapshotNew()
    nodes.append(to: snapshot)
    guard let tree: Handle = GDK.snapshotFinish(snapshot) else { return }
    GDK.render(renderer, tree, region)
    GTK.nodeUnref(tree)
  }
}
