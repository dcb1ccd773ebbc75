import Foundation
import TrellisCanvas
import TrellisCore
import TrellisFoundation
import TrellisPlatform
import TrellisScreenReader

extension DesktopWindow: NativeWindowHost {
  /// GTK's own dialog is not on the accessibility bus, where this app takes GTK's place.
  var hasFileDialog: Bool { FileChooser.hasPortal || !desktop.screenReaders.isRunning }

  var isMinimized: Bool { views != nil && phase == .background }

  var openWindows: [(title: String, isCurrent: Bool, present: () -> Void)] {
    desktop.windows.map { window in (window.title, window === self, { [weak window] in window?.present() }) }
  }

  func perform(_ command: NativeWindow.Command) {
    later { [self] in
      switch command {
      case .close: askToClose()
      case .minimize: GTK.windowMinimize(handle)
      case .toggleMaximized: (native.isMaximized ? GTK.windowUnmaximize : GTK.windowMaximize)(handle)
      case .toggleFullScreen: (native.isFullScreen ? GTK.windowUnfullscreen : GTK.windowFullscreen)(handle)
      case .beginMove:
        input?.surrenderPress { device, start, time in
          let point: CGPoint = start.moved(by: widget.handle.originOnSurface)
          GDK.beginMove(GTK.nativeGetSurface(handle), device, Int32(GDK.primaryButton), point.x, point.y, time)
        }
      case .press(let key, let modifiers):
        refresh()
        [.key(key, modifiers), .keyUp(key, modifiers)].forEach(send)
      case .closeUnasked: desktop.close { [request] in $0 === request }
      case .present: present()
      case .hide: hide()
      case .setTitle(let title): setTitle(title)
      case .resize(let size): GTK.windowSetDefaultSize(handle, Int32(size.width), Int32(size.height))
      case .move(let position): WindowPlacing(handle).move(to: position, on: desktop.screenFrame)
      case .stack(let level): WindowPlacing(handle).stack(level)
      }
    }
  }

  func chooseFiles(_ request: FileRequest, finish: @escaping @MainActor ([String]?) -> Void) -> () -> Void {
    let chooser: FileChooser = FileChooser(request, over: handle, finish: finish)
    fileChooser = chooser
    later { self.show(chooser) }
    return chooser.cancel
  }

  func show(_ chooser: FileChooser) {
    if let exportedName { return chooser.show(parent: exportedName) }
    nameWindow { [weak self] name in
      guard let self, views != nil else { return }
      exportedName = name
      chooser.show(parent: name)
    }
  }

  func beginDrag(_ text: String?, with parts: [String: Data]) {
    later { [self] in
      input?.surrenderPress { device, _, _ in
        DragAndDrop.begin(text, with: parts, from: GTK.nativeGetSurface(handle), device: device)
      }
    }
  }

  /// Finds the name by which another process can keep its dialog over the window.
  private func nameWindow(_ body: @escaping @MainActor (String) -> Void) {
    let surface: Handle = GTK.nativeGetSurface(handle)
    if X11.isInUse { return body("x11:" + String(X11.surfaceGetWindow(surface), radix: 16)) }
    let display: Handle = GTK.displayGetDefault()
    let exporters: [String] = ["zxdg_exporter_v1", "zxdg_exporter_v2"]
    guard Wayland.isInUse,
      exporters.contains(where: { Wayland.hasProtocol(display, $0) != 0 })
    else { return body("") }
    let exported: Wayland.Exported = { Callback<String>.call($2, $1.map { "wayland:" + String(cString: $0) } ?? "") }
    if Wayland.exportHandle(surface, exported, Callback<String>.retain(body), { releaseCallback($0) }) == 0 { body("") }
  }

  /// Views ask in the middle of an event or an update, and GTK would answer with more of those.
  private func later(_ body: @escaping @MainActor () -> Void) {
    DispatchQueue.main.async { if self.views != nil { body() } }
  }
}

extension DesktopWindow: AssistedWindow {
  var title: String { native.title }
  var isActive: Bool { views != nil && GTK.windowIsActive(handle) != 0 }

  var originOnScreen: CGPoint {
    guard views != nil, X11.isInUse else { return .zero }
    let connection: Handle = X11.connection(GTK.displayGetDefault())
    var (x, y, child): (Int32, Int32, UInt) = (0, 0, 0)
    _ = X11.translate(
      connection, X11.surfaceGetWindow(GTK.nativeGetSurface(handle)), X11.rootWindow(connection), 0, 0, &x, &y, &child)
    let corner: CGPoint = CGPoint(x: Int(x), y: Int(y)).scaled(by: 1 / CGFloat(GTK.widgetGetScaleFactor(handle)))
    return corner.moved(by: widget.handle.originOnSurface)
  }
}
