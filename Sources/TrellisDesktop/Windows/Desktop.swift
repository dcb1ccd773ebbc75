import Foundation
import TrellisCanvas
import TrellisCore
import TrellisPlatform
import TrellisQuitting

/// An app's windows.
@MainActor
final class Desktop: WindowManager {
  let textEngine: PangoTextEngine
  let renderer: RendererChoice
  let loop: MainLoop = MainLoop()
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

  init(textEngine: PangoTextEngine, renderer: RendererChoice, makeContent: @escaping ContentFactory) {
    self.textEngine = textEngine
    self.renderer = renderer
    self.makeContent = makeContent
  }

  var screenSize: CGSize { screenFrame.size }

  /// The first monitor, in points.
  var screenFrame: CGRect {
    var area: GTK.Rectangle = GTK.Rectangle()
    if let monitor: Handle = GLib.listModelGetItem(GTK.displayGetMonitors(GTK.displayGetDefault()), 0) {
      GTK.monitorGetGeometry(monitor, &area)
      GLib.objectUnref(monitor)
    }
    guard area.width > 0 else { return CGRect(x: 0, y: 0, width: 4096, height: 4096) }
    return CGRect(x: Int(area.x), y: Int(area.y), width: Int(area.width), height: Int(area.height))
  }

  // Views ask for these in the middle of an update, and GTK in the middle of its own work, so they wait for their turn.

  func open(_ request: WindowRequest) {
    nonisolated(unsafe) let request: WindowRequest = request
    DispatchQueue.main.async { self.openNow(request) }
  }

  func close(where isMatch: @escaping (WindowRequest) -> Bool) {
    nonisolated(unsafe) let isMatch: (WindowRequest) -> Bool = isMatch
    DispatchQueue.main.async { [self] in
      let closing: [WindowRequest] = windows.map(\.request).filter(isMatch)
      confirm(closing[...]) { [self] in
        closeNow(windows.filter { window in closing.contains { $0 === window.request } })
      }
    }
  }

  func quit() {
    DispatchQueue.main.async { [self] in confirm(windows.map(\.request)[...]) { Quitting.request() } }
  }

  /// Asks one window after another. One that has a question for the user comes to the front.
  private func confirm(_ requests: ArraySlice<WindowRequest>, then action: @escaping @MainActor () -> Void) {
    guard let first: WindowRequest = requests.first else { return action() }
    var isAsking: Bool = false
    var hasAnswered: Bool = false
    first.confirmClosing { [self] in
      hasAnswered = true
      // The user's answer comes in the middle of an event.
      nonisolated(unsafe) let rest: ArraySlice<WindowRequest> = requests.dropFirst()
      if isAsking { DispatchQueue.main.async { self.confirm(rest, then: action) } }
    }
    if hasAnswered { return confirm(requests.dropFirst(), then: action) }
    isAsking = true
    windows.first { $0.request === first }?.present()
  }

  func isPresenting(_ value: AnyHashable) -> Bool { windows.contains { $0.request.value == value } }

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
    guard !loop.isStopped else { return }
    if let existing: DesktopWindow = windows.first(where: { request.reuses($0.request) }) { return existing.present() }
    let window: DesktopWindow = DesktopWindow(request, on: self)
    window.load(
      makeContent, status: WindowStatus(phase: .inactive, isOldest: windows.isEmpty),
      appPhase: windows.map(\.phase).max() ?? .inactive)
    windows.append(window)
    window.present()
  }

  /// The views see the inactive and background phases before they go: a last chance to save.
  private func closeNow(_ closing: [DesktopWindow]) {
    guard closing.count < windows.count else { return Quitting.request() }
    for content: any HostedContent in closing.compactMap(\.content) {
      for phase: ScenePhase in content.environment.windowStatus.phase.wayOut {
        content.enter(phase, appPhase: content.environment.scenePhase)
      }
    }
    windows.removeAll { window in closing.contains { $0 === window } }
    for window: DesktopWindow in closing { window.close() }
    // What the closing views changed is for the next oldest window to act on.
    sendPhases()
    appearanceDidChange()
  }

  private func sendPhases() {
    guard !loop.isStopped else { return }
    let phases: [ScenePhase] = windows.map(\.phase)
    let appPhase: ScenePhase = phases.max() ?? .background
    postedPhase.postNotifications(onChangingTo: appPhase)
    postedPhase = appPhase
    for (index, window) in windows.enumerated() {
      guard let content: any HostedContent = window.content else { continue }
      content.environment.windowStatus = WindowStatus(phase: phases[index], isOldest: index == 0)
      content.environment.scenePhase = appPhase
      window.refresh()
    }
  }
}

extension Desktop: QuittingHost {
  /// GTK ends the process when it finds that the display has gone, as it may in a logout. So it is not run again.
  func withdraw() -> [any HostedContent] {
    if !loop.isStopped, !loop.isDisplayLost {
      for window: DesktopWindow in windows { window.hide() }
      GTK.displayFlush(GTK.displayGetDefault())
    }
    loop.stop()
    return windows.compactMap { $0.surrenderContent() }
  }
}
