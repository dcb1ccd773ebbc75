import Foundation
import TrellisCore
import TrellisPlatform

/// An app's views, from when their host gives them up until they close.
@MainActor
final class QuittingViews {
  private struct Window {
    let content: any HostedContent
    var phases: [ScenePhase]
  }

  private var windows: [Window] = []
  private var appPhase: ScenePhase = .active
  private var appPhases: [ScenePhase] = []

  nonisolated init() {}

  func takeFromHost() {
    let contents: [any HostedContent] = Quitting.host?.withdraw() ?? []
    for content: any HostedContent in contents { content.stopClock() }
    windows = contents.map { Window(content: $0, phases: $0.environment.windowStatus.phase.wayOut) }
    appPhase = contents.first?.environment.scenePhase ?? .active
    appPhases = appPhase.wayOut
  }

  /// Takes the next of the three steps of `ScenePhase.wayOut`.
  func advancePhase() {
    let next: ScenePhase = appPhases.removeFirst()
    appPhase.postNotifications(onChangingTo: next)
    appPhase = next
    for index: Int in windows.indices {
      windows[index].content.enter(windows[index].phases.removeFirst(), appPhase: next)
    }
  }

  /// Returns whether there were any.
  func applyWrites() -> Bool {
    windows.map { $0.content.applyWrites() }.contains(true)
  }

  func close() {
    NotificationCenter.default.post(name: UIApplication.willTerminateNotification, object: UIApplication.shared)
    NotificationCenter.default.post(name: NSApplication.willTerminateNotification, object: NSApplication.shared)
    // The oldest goes last, since it acts for the app on what the others change as they go.
    while let window: Window = windows.popLast() { window.content.close() }
  }
}
