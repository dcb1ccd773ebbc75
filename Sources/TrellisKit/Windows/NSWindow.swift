import SwiftUI

/// Stands in for AppKit's window: one of a scene's, or one that the app makes to hold a hosting view.
@MainActor @preconcurrency
open class NSWindow: NSResponder {
  /// Accepted, since windows have no tabs.
  public static var allowsAutomaticWindowTabbing: Bool = false

  open weak var delegate: (any NSWindowDelegate)? = nil
  open var identifier: NSUserInterfaceItemIdentifier? = nil
  /// What a window that the app has made shows. That of a scene's window is a plain view.
  open var contentView: NSView? = NSView() { didSet { changes.send() } }
  open var contentViewController: NSViewController? = nil { didSet { contentView = contentViewController?.view } }
  open var level: Level = .normal { didSet { perform(.stack(level > .normal ? .floating : .normal)) } }

  // Accepted, since they have no meaning here.
  open var collectionBehavior: CollectionBehavior = []
  open var tabbingMode: TabbingMode = .automatic
  open var animationBehavior: AnimationBehavior = .default
  open var isReleasedWhenClosed: Bool = true
  open var isRestorable: Bool = true

  // The desktop and the header bar decide these, so changing one gives a diagnostic.
  open var styleMask: StyleMask = [.titled, .closable, .miniaturizable, .resizable] { didSet { refuse("styleMask") } }
  open var titleVisibility: TitleVisibility = .visible { didSet { refuse("titleVisibility") } }
  open var titlebarAppearsTransparent: Bool = false { didSet { refuse("titlebarAppearsTransparent") } }
  open var isMovableByWindowBackground: Bool = false { didSet { refuse("isMovableByWindowBackground") } }
  open var isOpaque: Bool = true { didSet { refuse("isOpaque") } }
  open var hasShadow: Bool = true { didSet { refuse("hasShadow") } }
  open var alphaValue: CGFloat = 1 { didSet { refuse("alphaValue") } }
  open var backgroundColor: NSColor! = .windowBackgroundColor { didSet { refuse("backgroundColor") } }
  open var hidesOnDeactivate: Bool = false { didSet { refuse("hidesOnDeactivate") } }
  open var minSize: CGSize = .zero { didSet { refuse("minSize") } }
  open var maxSize: CGSize = .zero { didSet { refuse("maxSize") } }

  fileprivate let changes: ViewChanges = ViewChanges()
  private weak var native: NativeWindow? = nil
  private weak var link: HostLink? = nil
  /// The rest is for a window that the app has made.
  private var isOwn: Bool = true
  private var isOpening: Bool = false
  private var ownSize: CGSize? = nil
  private var ownTitle: String = ""
  /// What was asked before the window was there.
  private var waiting: [NativeWindow.Command] = []

  public init(contentRect: CGRect, styleMask: StyleMask, backing: BackingStoreType, defer flag: Bool) {
    ownSize = contentRect.isEmpty ? nil : contentRect.size
    self.styleMask = styleMask
  }

  public convenience override init() {
    self.init(contentRect: .zero, styleMask: .titled, backing: .buffered, defer: true)
  }

  public convenience init(contentViewController: NSViewController) {
    self.init()
    self.contentViewController = contentViewController
    contentView = contentViewController.view
  }

  static func standing(for native: NativeWindow) -> NSWindow {
    if let known: NSWindow = native.standIn as? NSWindow { return known }
    let window: NSWindow = scenes(native.link)
    window.attach(to: native)
    return window
  }

  /// Windows post nothing until an app shows that it listens, by naming one of their notifications.
  nonisolated static func notification(named name: String) -> Notification.Name {
    DispatchQueue.main.async {
      AppHooks.onNewWindow = { _ = standing(for: $0) }
      NativeWindow.desktop?.nativeWindows.forEach(AppHooks.onNewWindow)
    }
    return Notification.Name(name)
  }

  static func showing(_ link: HostLink) -> NSWindow {
    if let native: NativeWindow = NativeWindow.desktop?.nativeWindows.first(where: { $0.link === link }) {
      return standing(for: native)
    }
    return scenes(link)
  }

  private static func scenes(_ link: HostLink?) -> NSWindow {
    let window: NSWindow = NSWindow()
    (window.link, window.isOwn) = (link, false)
    window.identifier = link?.window.id.map(NSUserInterfaceItemIdentifier.init(rawValue:))
    return window
  }

  open var title: String {
    get { native?.title ?? ownTitle }
    set {
      ownTitle = newValue
      perform(.setTitle(newValue))
    }
  }

  /// The content area, in points. Its place on the screen is not known, so its origin is zero.
  open var frame: CGRect { CGRect(origin: .zero, size: link.map(CurrentHost.size) ?? ownSize ?? .zero) }
  open var backingScaleFactor: CGFloat { link?.displayScale ?? 1 }
  open var screen: NSScreen? { .main }
  open var isVisible: Bool { isOpening || native?.isVisible ?? !isOwn }
  open var isKeyWindow: Bool { native?.isActive ?? !isOwn }
  open var isMainWindow: Bool { isKeyWindow }
  open var isMiniaturized: Bool { native?.host?.isMinimized == true }
  open var isZoomed: Bool { native?.isMaximized == true }
  /// Accepted for overriding, since the desktop decides which window has the keyboard.
  open var canBecomeKey: Bool { true }
  open var canBecomeMain: Bool { true }

  /// Shows the window in front of the others.
  open func makeKeyAndOrderFront(_ sender: Any?) {
    guard isOwn, native == nil else { return perform(.present) }
    guard !exchange(&isOpening, with: true) else { return }
    // At launch there is no window yet to ask.
    DispatchQueue.main.async { self.open() }
  }

  open func orderFront(_ sender: Any?) { makeKeyAndOrderFront(sender) }
  open func orderFrontRegardless() { makeKeyAndOrderFront(nil) }
  open func makeKey() { if isVisible { perform(.present) } }

  /// Hides the window. Its views keep their state.
  open func orderOut(_ sender: Any?) {
    isOpening = false
    if !isOwn || native != nil { perform(.hide) }
  }

  open func close() {
    isOpening = false
    if !isOwn || native != nil { perform(.closeUnasked) }
  }

  open func performClose(_ sender: Any?) { perform(.close) }
  open func miniaturize(_ sender: Any?) { perform(.minimize) }
  open func deminiaturize(_ sender: Any?) { perform(.present) }
  open func zoom(_ sender: Any?) { perform(.toggleMaximized) }
  open func toggleFullScreen(_ sender: Any?) { perform(.toggleFullScreen) }
  open func center() { perform(.move(.anchor(.center))) }

  open func setContentSize(_ size: CGSize) {
    guard (1...30_000).contains(size.width), (1...30_000).contains(size.height) else {
      return reportUnsupported("Resizing a window", "Its width and height must be from 1 to 30,000.")
    }
    if isOwn, native == nil { ownSize = size } else { perform(.resize(size)) }
  }

  /// Changes the size. The window stays where it is.
  open func setFrame(_ frameRect: CGRect, display: Bool, animate: Bool = false) { setContentSize(frameRect.size) }

  /// Always returns false. A scene's window comes back at its size anyway.
  @discardableResult
  open func setFrameAutosaveName(_ name: String) -> Bool { false }

  /// Always returns `nil`, since the buttons are the desktop's.
  open func standardWindowButton(_ type: ButtonType) -> NSControl? { nil }

  /// Gives the focus to a text field or view, or with `nil` takes it away. Returns whether it could.
  @discardableResult
  open func makeFirstResponder(_ responder: NSResponder?) -> Bool {
    guard let responder else { return link?.services?.clearFocus() != nil }
    return responder.becomeFirstResponder()
  }

  // For a subclass to override.
  open func becomeKey() {}
  open func resignKey() {}
  open func resignMain() {}

  private func open() {
    guard isOpening else { return }
    guard let windows: any WindowManager = CurrentHost.link?.system?.windows, NativeWindow.desktop != nil else {
      isOpening = false
      return reportUnsupported("Showing an NSWindow", "It needs a desktop.")
    }
    let own: OwnWindow = OwnWindow(content: AnyView(WindowContent(window: self)), size: ownSize)
    own.onOpen = attach
    windows.open(own.request)
  }

  private func attach(to native: NativeWindow) {
    (self.native, link, native.standIn) = (native, native.link, self)
    native.onActivity = { [weak self] in self?.note(isActive: $0) }
    native.shouldClose = { [weak self] in self.flatMap { $0.delegate?.windowShouldClose($0) } ?? true }
    if isOwn, !ownTitle.isEmpty { waiting.append(.setTitle(ownTitle)) }
    if level > .normal { waiting.append(.stack(.floating)) }
    if isOwn, !exchange(&isOpening, with: false) { waiting.append(.hide) }
    exchange(&waiting, with: []).forEach(native.perform)
  }

  private func note(isActive: Bool?) {
    let event: String = isActive.map { $0 ? "DidBecomeKey" : "DidResignKey" } ?? "WillClose"
    let notification: Notification = Notification(name: .init("NSWindow\(event)Notification"), object: self)
    switch isActive {
    case true?:
      becomeKey()
      delegate?.windowDidBecomeKey(notification)
    case false?:
      resignKey()
      resignMain()
      delegate?.windowDidResignKey(notification)
    case nil:
      (native, link) = (nil, nil)
      delegate?.windowWillClose(notification)
    }
    NotificationCenter.default.post(notification)
  }

  private func perform(_ command: NativeWindow.Command) {
    if let native { return native.perform(command) }
    if isOwn { return waiting.append(command) }
    reportUnsupported("A call of NSWindow", "It needs an open window on a desktop.")
  }

  private func refuse(_ property: String) {
    reportUnsupported(
      "Setting NSWindow's \(property)", "The desktop and the scene's modifiers decide a window's frame.")
  }
}

private struct WindowContent: View {
  let window: NSWindow

  var body: some View {
    let _ = window.changes.count
    if let view: NSView = window.contentView { ShownView(view: view) }
  }
}
