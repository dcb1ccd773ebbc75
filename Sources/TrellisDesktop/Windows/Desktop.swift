import Foundation
import TrellisCanvas
import TrellisCore

/// An app's windows.
@MainActor
final class Desktop: WindowManager {
  let textEngine: PangoTextEngine
  private(set) lazy var system: DesktopSystem = DesktopSystem(windows: self)
  private(set) lazy var appearance: Appearance = Appearance { [unowned self] scheme in
    for window: DesktopWindow in windows {
      window.content?.scheme.system = scheme
      window.content?.environment.accessibilityReduceMotion = appearance.reducesMotion
      window.requestFrame()
    }
  }

  private let makeContent: ContentFactory
  /// Oldest first.
  private var windows: [DesktopWindow] = []
  private var postedPhase: ScenePhase = .inactive

  init(textEngine: PangoTextEngine, makeContent: @escaping ContentFactory) {
    self.textEngine = textEngine
    self.makeContent = makeContent
  }

  /// The size of the first monitor, in points.
  var screenSize: CGSize {
    var area: GTK.Rectangle = GTK.Rectangle()
    if let monitor: Handle = GLib.listModelGetItem(GTK.displayGetMonitors(GTK.displayGetDefault()), 0) {
      GTK.monitorGetGeometry(monitor, &area)
      GLib.objectUnref(monitor)
    }
    return area.width > 0 ? CGSize(width: Int(area.width), height: Int(area.height)) : CGSize(width: 4096, height: 4096)
  }

  // Views ask for these in the middle of an update, and GTK in the middle of its own work, so they wait for their turn.

  func open(_ request: WindowRequest) {
    nonisolated(unsafe) let request: WindowRequest = request
    DispatchQueue.main.async { self.openNow(request) }
  }

  func close(where isMatch: @escaping (WindowRequest) -> Bool) {
    nonisolated(unsafe) let isMatch: (WindowRequest) -> Bool = isMatch
    DispatchQueue.main.async { self.closeNow(self.windows.filter { isMatch($0.request) }) }
  }

  func phasesDidChange() {
    DispatchQueue.main.async { self.sendPhases() }
  }

  /// GTK has one look for all its title bars, so they follow the oldest window.
  func appearanceDidChange() {
    DispatchQueue.main.async { [self] in
      if let scheme: ColorScheme = windows.first?.content?.scheme.current { appearance.decorate(in: scheme) }
    }
  }

  func openNow(_ request: WindowRequest) {
    if let existing: DesktopWindow = windows.first(where: { request.reuses($0.request) }) { return existing.present() }
    let window: DesktopWindow = DesktopWindow(request, on: self)
    window.load(
      makeContent, status: WindowStatus(phase: .inactive, isOldest: windows.isEmpty),
      appPhase: windows.map(\.phase).max() ?? .inactive)
    windows.append(window)
    window.present()
  }

  /// The views see the background phase before they go, and so does the app before it ends: a last chance to save.
  private func closeNow(_ closing: [DesktopWindow]) {
    sendPhases(closing: closing)
    windows.removeAll { window in closing.contains { $0 === window } }
    for window: DesktopWindow in closing { window.close() }
    if windows.isEmpty { exit(EXIT_SUCCESS) }
    // What the closing views changed is for the next oldest window to act on.
    sendPhases()
    appearanceDidChange()
  }

  private func sendPhases(closing: [DesktopWindow] = []) {
    let phases: [ScenePhase] = windows.map { window in closing.contains { $0 === window } ? .background : window.phase }
    let appPhase: ScenePhase = phases.max() ?? .background
    for name in postedPhase.notifications(onChangingTo: appPhase) {
      NotificationCenter.default.post(name: name, object: nil)
    }
    postedPhase = appPhase
    for (index, window) in windows.enumerated() {
      guard let content: any HostedContent = window.content else { continue }
      content.environment.windowStatus = WindowStatus(phase: phases[index], isOldest: index == 0)
      content.environment.scenePhase = appPhase
      window.refresh()
    }
  }
}
