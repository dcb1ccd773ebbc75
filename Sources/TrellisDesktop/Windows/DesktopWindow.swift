import Foundation
import TrellisCanvas
import TrellisCore

/// Joins one GTK window to its content: input and sizes go in, and frames come out.
@MainActor
final class DesktopWindow {
  let request: WindowRequest
  private(set) var content: (any HostedContent)? = nil

  private unowned let desktop: Desktop
  private let handle: Handle = GTK.windowNew()
  private let widget: PixelWidget = PixelWidget()
  private var pacer: FramePacer? = nil
  private var input: WindowInput? = nil
  /// Those of the last frame.
  private var shownScale: CGFloat = 1
  private var colorScheme: ColorScheme? = nil
  private var traits: WindowTraits? = nil
  private var pointerShape: String = "default"
  private var isPlaced: Bool = false

  init(_ request: WindowRequest, on desktop: Desktop) {
    self.request = request
    self.desktop = desktop
  }

  /// Makes the content, and a window to suit it, which has yet to be presented.
  func load(_ makeContent: ContentFactory, status: WindowStatus, appPhase: ScenePhase) {
    pacer = FramePacer(widget: widget.handle) { [weak self] in self?.tick(at: $0) }
    var configuration: HostConfiguration = HostConfiguration(
      size: Theme.window.windowSize, theme: .window, textEngine: desktop.textEngine,
      report: { $0.writeToStandardError() },
      requestFrame: { [weak self] in
        // A request that waited in the queue might come after the frame that it was for, and cause an empty one.
        guard Thread.isMainThread else { return DispatchQueue.main.async { self?.requestFrame() } }
        MainActor.assumeIsolated { self?.requestFrame() }
      })
    (configuration.colorScheme, configuration.system) = (desktop.appearance.scheme, desktop.system)
    configuration.window = request
    let content: any HostedContent = makeContent(configuration)
    self.content = content
    (content.environment.windowStatus, content.environment.scenePhase) = (status, appPhase)
    shownScale = scale
    content.environment.displayScale = shownScale
    content.environment.accessibilityReduceMotion = desktop.appearance.reducesMotion

    GTK.windowSetChild(handle, widget.handle)
    content.resize(to: applyTraits(of: content).initial)
    // The views appear before the window does, so that they see it become active.
    _ = content.nextFrame()
    // What they do as they appear may change their size, as choosing a first tab does.
    if content.windowTraits != traits, content.windowTraits.followsDefaultSize {
      content.resize(to: applyTraits(of: content).initial)
    }
    input = WindowInput(window: handle, widget: widget.handle, devices: content.devices) { [weak self] in
      self.flatMap { GTK.windowIsActive($0.handle) != 0 ? $0.content?.textInput : nil }
    } send: { [weak self] in
      self?.send($0)
    }
    GTK.widgetRealize(handle)
    widget.presenter = makePresenter()
    connectSignals()
  }

  private func makePresenter() -> any Presenter {
    desktop.renderer.usesNodes(in: handle)
      ? NodePresenter(widget: widget.handle) : SoftwarePresenter(window: handle, widget: widget.handle)
  }

  /// Pixels to a point. Before version 4.12, GTK knows only whole scales.
  private var scale: CGFloat {
    guard GTK.minorVersion() >= 12, widget.presenter != nil else { return CGFloat(GTK.widgetGetScaleFactor(handle)) }
    return GTK.nativeGetSurface(handle).number("scale")
  }

  private func send(_ event: InputEvent?) {
    guard !DesktopSystem.isWaiting else { return DispatchQueue.main.async { self.send(event) } }
    switch event {
    case .key, .keyRepeat, .keyUp, .text: pacer?.requestAtOnce()
    default: break
    }
    if let event { content?.send(event) }
    requestFrame()
  }

  var phase: ScenePhase {
    guard GTK.toplevelGetState(GTK.nativeGetSurface(handle)) & GTK.stateMinimized == 0 else { return .background }
    return GTK.windowIsActive(handle) != 0 ? .active : .inactive
  }

  func present() { GTK.windowPresent(handle) }
  func hide() { GTK.widgetSetVisible(handle, 0) }
  func requestFrame() { pacer?.request() }

  /// Runs what is pending now, without waiting for the clock.
  func refresh() {
    paint()
    requestFrame()
  }

  func close() {
    (pacer, input) = (nil, nil)
    content.take()?.close()
    widget.presenter = nil
    GTK.windowDestroy(handle)
  }

  /// Ends frames and input, and leaves the views to the caller.
  func surrenderContent() -> (any HostedContent)? {
    pacer = nil
    return content.take()
  }

  private func connectSignals() {
    widget.onResize = { [weak self] size in
      guard let self else { return }
      content?.resize(to: size)
      paint()
      // The traits cannot be changed during GTK's layout.
      requestFrame()
    }
    widget.handle.onChange(of: "scale-factor") { [weak self] in self?.requestFrame() }
    handle.on("close-request") { [weak self, desktop, request] in
      if self?.traits?.isClosable != false { desktop.close { $0 === request } }
    }
    GTK.nativeGetSurface(handle).onChange(of: "mapped") { [weak self] in self?.place() }
    handle.onChange(of: "is-active") { [weak self] in
      self?.input?.forgetKeys()
      self?.requestFrame()
      self?.desktop.phasesDidChange()
    }
    GTK.nativeGetSurface(handle).onChange(of: "scale") { [weak self] in self?.requestFrame() }
    GTK.nativeGetSurface(handle).onChange(of: "state") { [desktop] in desktop.phasesDidChange() }
  }

  /// A window manager heeds these only from a window that it has shown.
  private func place() {
    guard let traits, !exchange(&isPlaced, with: true) else { return }
    if let position: WindowPosition = traits.position {
      WindowPlacing(handle).move(to: position, on: desktop.screenFrame)
    }
    if traits.level != .normal { WindowPlacing(handle).stack(traits.level) }
  }

  private func tick(at time: Double) {
    guard let content, !desktop.loop.isStopped else { return }
    guard !DesktopSystem.isWaiting else { return DispatchQueue.main.async { self.requestFrame() } }
    input?.advance(to: time, scale: scale)
    paint()
    input?.followFocus()
    if let input {
      let shape: String = content.devices.pointerShape ?? (content.hasEditor(at: input.pointer) ? "text" : "default")
      if exchange(&pointerShape, with: shape) != shape { GTK.widgetSetCursor(widget.handle, shape) }
    }
    if content.windowTraits != traits { applyTraits(of: content) }
  }

  private func paint() {
    guard let content, !DesktopSystem.isWaiting else { return }
    let scale: CGFloat = scale
    if exchange(&shownScale, with: scale) != scale { content.environment.displayScale = scale }
    let frame: Frame = content.nextFrame()
    if exchange(&colorScheme, with: frame.colorScheme) != frame.colorScheme { desktop.appearanceDidChange() }
    widget.presenter?.show(frame, scale: scale)
  }

  @discardableResult
  private func applyTraits(of content: any HostedContent) -> WindowSizing {
    let new: WindowTraits = content.windowTraits
    let sizing: WindowSizing = WindowSizing(
      minimum: new.minimumSize, maximum: new.maximumSize, preferred: new.defaultSize, screen: desktop.screenSize)
    if traits == nil || new.title != traits?.title {
      GTK.windowSetTitle(handle, String((new.title ?? ProcessInfo.processInfo.processName).map(\.visibleForm)))
    }
    GTK.widgetSetSizeRequest(widget.handle, Int32(sizing.minimum.width), Int32(sizing.minimum.height))
    GTK.windowSetResizable(handle, sizing.isResizable && new.isResizable ? 1 : 0)
    GTK.windowSetDeletable(handle, new.isClosable ? 1 : 0)
    if isPlaced, new.level != traits?.level { WindowPlacing(handle).stack(new.level) }
    if !sizing.isResizable {
      GTK.windowSetDefaultSize(handle, -1, -1)
    } else if traits == nil || new.followsDefaultSize && new.defaultSize != traits?.defaultSize {
      GTK.windowSetDefaultSize(handle, Int32(sizing.initial.width), Int32(sizing.initial.height))
    }
    traits = new
    return sizing
  }
}
