/// Says which window to open, and afterwards stands for that window.
package final class WindowRequest {
  /// The place of its scene among the app's.
  package internal(set) var scene: Int
  /// Whether it is for the window that opens at launch, whose scene the app has yet to choose.
  let isFirst: Bool
  package let id: String?
  /// What the window presents. Its views may change that.
  package var value: AnyHashable?
  private let isSingle: Bool
  /// Is called before the window closes or the app is told to quit, and calls back once no work would be lost.
  package var confirmClosing: (_ proceed: @escaping () -> Void) -> Void = { $0() }

  /// By default, the window that opens at launch.
  package init(scene: Int? = nil, id: String? = nil, value: AnyHashable? = nil, isSingle: Bool = false) {
    self.scene = scene ?? 0
    isFirst = scene == nil
    self.id = id
    self.value = value
    self.isSingle = isSingle
  }

  /// Whether `window` is one that this request names.
  func names(_ window: WindowRequest) -> Bool {
    // With no app there are no scenes, and only the ids tell.
    scene == window.scene && (scene >= 0 || id == window.id) && (value == nil || value == window.value)
  }

  /// Whether `window` should come to the front, instead of a new one opening.
  package func reuses(_ window: WindowRequest) -> Bool { (isSingle || value != nil) && names(window) }
}

/// Opens a window of one of the app's scenes.
@MainActor @preconcurrency
public struct OpenWindowAction: Sendable {
  fileprivate let link: HostLink?

  /// Opens a new window of a `WindowGroup`, or opens a `Window` or brings it to the front.
  public func callAsFunction(id: String) {
    link.withRequest("openWindow", id: id, value: Never?.none) { $0.open($1) }
  }

  /// Opens a window that presents `value`, or brings the one that does to the front.
  public func callAsFunction<Value: Codable & Hashable>(id: String? = nil, value: Value) {
    present(value, id: id)
  }

  package func present(_ value: some Hashable, id: String? = nil) {
    link.withRequest("openWindow", id: id, value: value) { $0.open($1) }
  }
}

/// Closes windows. The app ends when its last one closes.
@MainActor @preconcurrency
public struct DismissWindowAction: Sendable {
  fileprivate let link: HostLink?

  /// Closes the window that the view is in.
  public func callAsFunction() {
    link.windows(for: "dismissWindow")?.close { [window = link?.window] in $0 === window }
  }

  /// Closes the windows of a scene.
  public func callAsFunction(id: String) {
    link.withRequest("dismissWindow", id: id, value: Never?.none) { $0.close(where: $1.names) }
  }

  /// Closes the window that presents `value`.
  public func callAsFunction<Value: Codable & Hashable>(id: String? = nil, value: Value) {
    link.withRequest("dismissWindow", id: id, value: value) { $0.close(where: $1.names) }
  }
}

extension EnvironmentValues {
  /// Opens a window.
  public var openWindow: OpenWindowAction { OpenWindowAction(link: hostLink) }
  /// Closes a window.
  public var dismissWindow: DismissWindowAction { DismissWindowAction(link: hostLink) }

  /// Whether `openWindow` and `dismissWindow` work, which they do not in a terminal.
  public var supportsMultipleWindows: Bool { hostLink?.hasWindows == true }
}

@MainActor
extension HostLink? {
  fileprivate func windows(for action: String) -> (any WindowManager)? {
    guard let system: any HostSystem = system(for: action) else { return nil }
    if system.windows == nil {
      report(
        "\(action) did nothing, because a terminal shows only the app's first scene.",
        hint: "Check `supportsMultipleWindows` in the environment before offering it.")
    }
    return system.windows
  }

  fileprivate func withRequest<Value: Hashable>(
    _ action: String, id: String?, value: Value?, _ body: (any WindowManager, WindowRequest) -> Void
  ) {
    guard let windows: any WindowManager = windows(for: action) else { return }
    let erased: AnyHashable? = value.map { AnyHashable($0) }
    guard let scenes: [SceneTraits] = self?.scenes() ?? CurrentHost.scenes(on: self?.system) else {
      return body(windows, WindowRequest(scene: -1, id: id, value: erased))
    }
    let found: Int? = scenes.firstIndex {
      (id == nil || $0.id == id) && (value == nil || $0.valueType == ObjectIdentifier(Value.self))
    }
    guard let found else {
      let wanted: [String?] = [
        id.map { "has the id \($0.debugDescription)" }, value.map { _ in "presents \(Value.self)" },
      ]
      return report(
        "\(action) did nothing, because no scene \(wanted.compactMap(\.self).joined(separator: " and ")).",
        hint: "Add a Window or a WindowGroup to the app's body. The ids there are \(scenes.compactMap(\.id)).")
    }
    body(windows, WindowRequest(scene: found, id: id, value: erased, isSingle: scenes[found].isSingle))
  }
}
