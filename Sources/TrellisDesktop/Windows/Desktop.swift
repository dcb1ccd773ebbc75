import Foundation
import TrellisCanvas
import TrellisCore
import TrellisPlatform
import TrellisQuitting
import TrellisSettings

/// An app's windows.
@MainActor
final class Desktop: WindowManager {
  let textEngine: PangoTextEngine
  let renderer: RendererChoice
  let loop: MainLoop = MainLoop()
  private(set) lazy var system: DesktopSystem = DesktopSystem(windows: self)
  private(set) lazy var appearance: Appearance = Appearance { [unowned self] in settingsDidChange() }
  private(set) lazy var screenReaders: ScreenReaders = ScreenReaders(
    windows: { [unowned self] in windows }, onChange: { [unowned self] in settingsDidChange() })
  /// Oldest first.
  private(set) var windows: [DesktopWindow] = []
  /// The window whose first views are appearing. It is not yet among the others.
  private(set) var loading: DesktopWindow? = nil
  /// Whether some action of the app's is waiting for the user to answer a dialog.
  var isRunningModal: Bool = false

  private let makeContent: DesktopHost.ViewFactory
  private var memory: WindowMemory? = nil
  private weak var lastActive: DesktopWindow? = nil
  private var postedPhase: ScenePhase = .inactive

  init(textEngine: PangoTextEngine, renderer: RendererChoice, makeContent: @escaping DesktopHost.ViewFactory) {
    self.textEngine = textEngine
    self.renderer = renderer
    self.makeContent = makeContent
  }

  var front: DesktopWindow? { lastActive.flatMap { $0.views == nil ? nil : $0 } ?? windows.first }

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

  func memory(for views: ViewGraph) -> WindowMemory {
    let known: WindowMemory = memory ?? WindowMemory(store: views.environment.sceneStorage)
    memory = known
    return known
  }

  /// Opens the app's first window, and after it the others that were open when the app last quit.
  func start() {
    openNow(WindowRequest())
    guard let first: DesktopWindow = windows.first else { return }
    memory?.requestsToRestore(among: first.scenes, besides: first.request).forEach(open)
  }

  /// Takes over from a later launch of the app. Returns false, with nothing done, if that must run by itself.
  func receive(_ urls: [URL], token: String?) -> Bool {
    guard !loop.isStopped, var front: DesktopWindow = front else { return false }
    guard !DesktopSystem.isWaiting else {
      DispatchQueue.main.async { _ = self.receive(urls, token: token) }
      return true
    }
    func isWanted(_ url: URL) -> Bool {
      front.scenes.handler(of: [url.absoluteString]) != nil || windows.contains { $0.native.canOpen(url) }
    }
    // An app may read its command line itself.
    let unwanted: [URL] = urls.filter { !isWanted($0) }
    guard unwanted.isEmpty || AppHooks.open(unwanted) else { return false }
    for url: URL in urls.filter(isWanted) {
      let scenes: [SceneTraits] = front.scenes
      var candidates: [DesktopWindow] = [front] + windows
      if let index: Int = scenes.handler(of: [url.absoluteString]) {
        if !windows.contains(where: { $0.request.scene == index }) {
          openNow(WindowRequest(scene: index, id: scenes[index].id, isSingle: scenes[index].isSingle))
        }
        candidates = (candidates + windows).filter { $0.request.scene == index }
      }
      front = candidates.first { $0.native.canOpen(url) } ?? candidates.first ?? front
      front.native.open(url)
      front.requestFrame()
    }
    if let token { GTK.windowSetStartupID(front.handle, token) }
    front.present()
    return true
  }

  func settingsDidChange() {
    DispatchQueue.main.async { [self] in
      for window: DesktopWindow in windows { window.followDesktop() }
    }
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
    DispatchQueue.main.async { [self] in
      confirm(windows.map(\.request)[...]) { AppHooks.confirmQuitting { Quitting.request() } }
    }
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
      if let scheme: ColorScheme = windows.first?.views?.scheme.current { appearance.decorate(in: scheme) }
    }
  }

  @discardableResult
  func openNow(_ request: WindowRequest, presenting: Bool = true) -> DesktopWindow? {
    guard !loop.isStopped else { return nil }
    guard request.scene >= 0 || request.value is OwnWindow else {
      let hint: String = "Keep one of the scenes' windows open."
      Diagnostic(summary: "openWindow did nothing, because no scene has a window.", hint: hint).writeToStandardError()
      return nil
    }
    if let existing: DesktopWindow = windows.first(where: { request.reuses($0.request) }) {
      existing.present()
      return existing
    }
    let window: DesktopWindow = DesktopWindow(request, on: self)
    let outer: DesktopWindow? = exchange(&loading, with: window)
    window.load(
      makeContent, status: WindowStatus(phase: .inactive, isOldest: windows.isEmpty),
      appPhase: windows.map(\.phase).max() ?? .inactive)
    loading = outer
    windows.append(window)
    screenReaders.service?.add(window)
    if presenting { window.present() }
    return window
  }

  /// The views see the inactive and background phases before they go: a last chance to save.
  private func closeNow(_ closing: [DesktopWindow]) {
    let rest: [DesktopWindow] = windows.filter { window in !closing.contains { $0 === window } }
    // Nothing could bring a hidden window back.
    let isAnySeen: Bool = rest.contains(where: \.native.isVisible)
    guard isAnySeen || !rest.isEmpty && !closing.contains(where: \.native.isVisible) else {
      return AppHooks.confirmQuitting {
        for window: DesktopWindow in closing { window.isClosing = true }
        Quitting.request()
      }
    }
    for window: DesktopWindow in closing { window.isClosing = true }
    for content: any HostedContent in closing.compactMap(\.views) {
      for phase: ScenePhase in content.environment.windowStatus.phase.wayOut {
        content.enter(phase, appPhase: content.environment.scenePhase)
      }
    }
    remove(closing)
    // What the closing views changed is for the next oldest window to act on.
    sendPhases()
    appearanceDidChange()
  }

  func remove(_ closing: [DesktopWindow]) {
    windows.removeAll { window in closing.contains { $0 === window } }
    for window: DesktopWindow in closing {
      screenReaders.service?.remove(window)
      window.close()
    }
  }

  private func sendPhases() {
    guard !loop.isStopped else { return }
    let phases: [ScenePhase] = windows.map(\.phase)
    lastActive = phases.firstIndex(of: .active).map { windows[$0] } ?? lastActive
    let appPhase: ScenePhase = phases.max() ?? .background
    postedPhase.postNotifications(onChangingTo: appPhase)
    postedPhase = appPhase
    for (index, window) in windows.enumerated() {
      guard let content: any HostedContent = window.views else { continue }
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
