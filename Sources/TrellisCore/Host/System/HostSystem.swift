import Foundation

/// What views can ask of the system around their host.
@MainActor
package protocol HostSystem: AnyObject {
  /// `nil` if the host has one surface and no more.
  var windows: (any WindowManager)? { get }

  /// Hands a URL, which has a scheme, to the app that is registered for it.
  func open(_ url: URL) throws(SystemRefusal)
  /// Replaces what is on the clipboard with some text, and with the same in other MIME types.
  func copy(_ text: String?, with parts: [String: Data])
  /// Calls `completion` once, now or later, with what the clipboard has of a MIME type.
  func paste(_ mimeType: String, _ completion: @escaping @MainActor (Data?) -> Void)
  /// Calls `completion` once, now or later, with the clipboard's text.
  func paste(_ completion: @escaping @MainActor (String?) -> Void)
  /// Returns the clipboard's text, waiting briefly for the app that owns it.
  func waitForPaste() -> String?
  func waitForPaste(_ mimeType: String) -> Data?
  /// Hears of the text that the user has selected, which a desktop pastes for the middle button.
  func offerSelection(_ text: @autoclosure () -> String)
  /// Ends the app soon, after its views have seen the background phase and have disappeared.
  func quit()
}

extension HostSystem {
  package func copy(_ text: String) { copy(text, with: [:]) }
  package func offerSelection(_ text: @autoclosure () -> String) {}
}

/// Opens and closes an app's windows. Its methods may be called during an update.
@MainActor
package protocol WindowManager: AnyObject {
  /// The size of the screen on which windows open.
  var screenSize: CGSize { get }

  /// Opens a window, or brings one to the front if the request `reuses` it.
  func open(_ request: WindowRequest)
  func close(where isMatch: @escaping (WindowRequest) -> Bool)
  func isPresenting(_ value: AnyHashable) -> Bool
}

/// Why the system did not do as it was asked.
package struct SystemRefusal: Error {
  let reason: String

  package init(_ reason: String) {
    self.reason = reason
  }
}

/// The way from a view's actions to its host. It is in the environment, and may outlive the views.
@MainActor
package final class HostLink {
  package let system: (any HostSystem)?
  package let window: WindowRequest
  nonisolated let hasWindows: Bool
  nonisolated let sceneID: String?
  /// Reads the app's scenes. It gives `nil` if the host shows a view and no app.
  var scenes: () -> [SceneTraits]? = { nil }
  /// Whether a field or an editor has the keyboard.
  package internal(set) var isTyping: () -> Bool = { false }
  package private(set) weak var services: ViewServices?
  /// A copy of the environment's, for code that has none.
  package var displayScale: CGFloat = 1
  package let devices: InputDevices = InputDevices()
  nonisolated let editing: WindowEditing = WindowEditing()
  nonisolated let undoManager: UndoManager = UndoManager()

  init(_ host: HostConfiguration, services: ViewServices) {
    self.services = services
    system = host.system
    window = host.window
    sceneID = host.window.id
    hasWindows = host.system?.windows != nil
    CurrentHost.add(self)
  }

  /// The app's scenes, in order. Call it from a rule.
  package var allScenes: [SceneTraits] { scenes() ?? [] }

  /// Opens a window of the scene at a place among those, if the host has windows.
  package func openScene(_ index: Int) {
    let scene: SceneTraits = allScenes[index]
    system?.windows?.open(WindowRequest(scene: index, id: scene.id, isSingle: scene.isSingle))
  }

  /// The scene that this window shows.
  var scene: SceneTraits? { scenes().flatMap { $0.indices.contains(window.scene) ? $0[window.scene] : nil } }
}

extension HostLink? {
  @MainActor
  func report(_ summary: String, hint: String) {
    let diagnostic: Diagnostic = Diagnostic(summary: summary, hint: hint)
    if let services: ViewServices = self?.services {
      services.report(diagnostic)
    } else {
      StrayDiagnostics.report(diagnostic)
    }
  }

  /// Reports a use of `feature` where there is no system to ask.
  @MainActor
  package func system(for feature: String) -> (any HostSystem)? {
    if self?.system == nil {
      report(
        "\(feature) was used by a view that is in no window or terminal, and did nothing.",
        hint: "Read it from the environment in `body` or in an action, not in `init`.")
    }
    return self?.system
  }
}

extension EnvironmentValues {
  /// The defaults, with the actions of one window.
  package init(of link: HostLink?) {
    self.init()
    hostLink = link
  }

  package var hostLink: HostLink? {
    get { values[HostLink.self, default: nil] }
    set { values[HostLink.self, default: nil] = newValue }
  }
}

extension ViewServices {
  package var link: HostLink { self[HostLink.self] }
}
