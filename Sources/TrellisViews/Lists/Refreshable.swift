import Foundation
import Observation
import TrellisCore

/// Loads a view's content afresh.
public struct RefreshAction: Sendable {
  fileprivate let refresher: Refresher

  /// Runs the action, and returns when it has finished. If it is running already, this only waits for it.
  public func callAsFunction() async {
    await refresher.start().value
  }
}

extension EnvironmentValues {
  private enum RefreshKey: EnvironmentKey {
    static let defaultValue: RefreshAction? = nil
  }

  /// The action of the nearest `refreshable`.
  public var refresh: RefreshAction? { ownRefresh }

  fileprivate var ownRefresh: RefreshAction? {
    get { self[RefreshKey.self] }
    set { self[RefreshKey.self] = newValue }
  }
}

extension View {
  /// Lets the user refresh this view with Ctrl-R, F5 or the context menu, and shows progress while `action` runs.
  nonisolated public func refreshable(@_inheritActorContext action: @escaping @Sendable () async -> Void) -> some View {
    modifier(Refreshable(action: action))
  }
}

/// Runs one refresh at a time.
@MainActor @Observable
private final class Refresher {
  private(set) var task: Task<Void, Never>? = nil
  @ObservationIgnored var action: @Sendable () async -> Void = {}

  nonisolated init() {}

  @discardableResult
  func start() -> Task<Void, Never> {
    if let task { return task }
    let task: Task<Void, Never> = Task { [action] in
      await action()
      self.task = nil
    }
    self.task = task
    return task
  }
}

private struct Refreshable {
  static let f5: KeyEquivalent = "\u{F708}"

  let action: @Sendable () async -> Void
  @State var refresher: Refresher = Refresher()
  @Environment(\.controlLook) var look: ControlLook
}

extension Refreshable: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    refresher.action = action
    return
      content
      .environment(\.ownRefresh, RefreshAction(refresher: refresher))
      .overlay(alignment: look.metrics.lists.refreshAlignment) { if refresher.task != nil { progress } }
      // The handler prefers the view that has the focus, and the shortcuts serve when none has.
      .onKeyPress(phases: .down) { press in
        guard look.isEnabled, press.key == Self.f5 || press.key == "r" && press.modifiers == .control else {
          return .ignored
        }
        refresher.start()
        return .handled
      }
      .background {
        shortcut.keyboardShortcut("r").hidden()
        shortcut.keyboardShortcut(Self.f5, modifiers: []).hidden()
      }
      .contextMenuAdditions { Button(.own("Refresh")) { refresher.start() } }
      .onDisappear { refresher.task?.cancel() }
  }

  @MainActor private var shortcut: some View { ButtonFace(kind: .plain, label: EmptyView()) { refresher.start() } }

  @MainActor private var progress: some View {
    HStack(spacing: look.gap) {
      ProgressView().progressViewStyle(.circular).controlSize(.small)
      Text(.own("Refreshing…")).foregroundStyle(.secondary)
    }
    .fixedSize()
    .padding(look.metrics.lists.refreshPadding)
    .background { AnyView(look.styles.lists.refreshBackground()) }
    .padding(.top, look.metrics.lists.refreshMargin)
    .allowsHitTesting(false)
  }
}
