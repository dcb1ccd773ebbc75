import TrellisCore

/// What keeps the nearest sheet, popover or pushed page on show.
enum Presence {
  case flag(Binding<Bool>)
  case page(PageID, Navigator)

  @MainActor
  func end() {
    switch self {
    case .flag(let isPresented): isPresented.wrappedValue = false
    case .page(let page, let navigator): navigator.pop(page)
    }
  }
}

/// Closes the nearest sheet or popover, or pops the nearest pushed page.
@MainActor @preconcurrency
public struct DismissAction: Sendable {
  nonisolated(unsafe) fileprivate let presence: Presence?
  /// `nil` in the window that opened at launch. Code from a phone expects nothing to happen there.
  fileprivate let window: DismissWindowAction?

  /// Dismisses. In the root of a window that `openWindow` opened by id, it closes that window.
  public func callAsFunction() {
    if let presence { presence.end() } else { window?() }
  }
}

/// The older form of `dismiss` and `isPresented`.
public struct PresentationMode {
  fileprivate let action: DismissAction

  /// Whether the view is in a sheet, a popover or a pushed page.
  public var isPresented: Bool { action.presence != nil }

  /// Dismisses what the view is in.
  @MainActor @preconcurrency
  public mutating func dismiss() {
    action()
  }
}

extension EnvironmentValues {
  private enum PresenceKey: EnvironmentKey {
    static var defaultValue: Presence? { nil }
  }

  var presence: Presence? {
    get { self[PresenceKey.self] }
    set { self[PresenceKey.self] = newValue }
  }

  /// Dismisses what the view is in.
  public var dismiss: DismissAction {
    DismissAction(presence: presence, window: windowSceneID.map { _ in dismissWindow })
  }
  /// Whether the view is in a sheet, a popover or a pushed page.
  public var isPresented: Bool { presence != nil }
  /// The older form of `dismiss` and `isPresented`.
  public var presentationMode: Binding<PresentationMode> { .constant(PresentationMode(action: dismiss)) }
}

extension Optional {
  /// For a binding that stays comparable. Only `false` can be written.
  var isPresent: Bool {
    get { self != nil }
    set { if !newValue { self = nil } }
  }
}
