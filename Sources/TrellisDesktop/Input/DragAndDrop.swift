import Foundation
import TrellisCanvas
import TrellisFoundation
import TrellisPlatform

/// Joins a window to the drags of the desktop.
///
/// The pointers are sound because a reference is held to each drag and drop for as long as it is used.
@MainActor
final class DragAndDrop {
  /// A drag that is over the window.
  private final class Visit {
    let drop: Handle
    var point: CGPoint
    var isRead: Bool = false
    var isDropped: Bool = false

    init(_ drop: Handle, at point: CGPoint) {
      self.drop = GLib.objectRef(drop)
      self.point = point
    }

    deinit {
      GLib.objectUnref(drop)
    }
  }

  private let window: NativeWindow
  private let requestFrame: () -> Void
  private var visit: Visit? = nil

  init(_ window: NativeWindow, widget: Handle, requestFrame: @escaping () -> Void) {
    self.window = window
    self.requestFrame = requestFrame
    let controller: Handle = GDK.dropTargetNew(nil, GDK.copy)
    controller.onObject("accept") { _ in }
    for signal: String in ["drag-enter", "drag-motion"] {
      controller.onObject(at: signal) { [weak self] in self?.follow($0, to: $1) ?? 0 }
    }
    controller.onObject("drag-leave") { [weak self] _ in self?.leave() }
    controller.onObject(at: "drop") { [weak self] in self?.land($0, at: $1) == true ? 1 : 0 }
    GTK.widgetAddController(widget, controller)
  }

  /// Starts a drag that any app can take.
  static func begin(_ text: String?, with parts: [String: Data], from surface: Handle, device: Handle) {
    let begun: Handle? = TransferData.provide(text, with: parts) { GDK.dragBegin(surface, device, $0, GDK.copy, 0, 0) }
    guard let drag: Handle = begun else { return }
    GDK.dragIconSetChild(GDK.dragIcon(drag), GDK.imageNew("text-x-generic"))
    var hasEnded: Bool = false
    func end(isTaken: Bool) {
      guard !exchange(&hasEnded, with: true) else { return }
      GDK.dragDone(drag, isTaken ? 1 : 0)
      DispatchQueue.main.async { GLib.objectUnref(drag) }
    }
    drag.on("dnd-finished") { end(isTaken: true) }
    drag.onInteger("cancel") { _ in end(isTaken: false) }
  }

  /// Returns the action that a drop there would have.
  private func follow(_ drop: Handle, to point: CGPoint) -> UInt32 {
    guard let target: any DropTarget = window.dropTarget, !DesktopSystem.isWaiting else { return 0 }
    if visit?.drop != drop { enter(drop, at: point, target: target) }
    visit?.point = point
    defer { requestFrame() }
    // Until it is known what the drag holds, a quick drop must not be turned away.
    return visit?.isRead == false || target.move(to: point) ? GDK.copy : 0
  }

  private func enter(_ drop: Handle, at point: CGPoint, target: any DropTarget) {
    let new: Visit = Visit(drop, at: point)
    visit = new
    target.enter {
      TransferData.read($0, dropped: new.drop, $1)
    } whenRead: { [weak self] in
      new.isRead = true
      guard let self, visit === new else { return }
      if new.isDropped { return finish(new) }
      GDK.dropStatus(new.drop, GDK.copy, follow(new.drop, to: new.point))
    }
  }

  private func leave() {
    guard visit?.isDropped == false else { return }
    visit = nil
    window.dropTarget?.leave()
    requestFrame()
  }

  private func land(_ drop: Handle, at point: CGPoint) -> Bool {
    guard follow(drop, to: point) != 0, let visit else { return false }
    visit.isDropped = true
    if visit.isRead { finish(visit) }
    return true
  }

  private func finish(_ dropped: Visit) {
    visit = nil
    _ = window.dropTarget?.move(to: dropped.point)
    GDK.dropFinish(dropped.drop, window.dropTarget?.drop() == true ? GDK.copy : 0)
    requestFrame()
  }
}
