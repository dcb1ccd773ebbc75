import Foundation
import TrellisScreenReader

/// Joins an app's windows to the accessibility bus. Nothing here makes a launch wait.
@MainActor
final class ScreenReaders {
  private static let registryName: String = "org.a11y.atspi.Registry"

  /// Whether the desktop says that a screen reader is running.
  private(set) var isRunning: Bool = false
  private(set) var service: ScreenReaderService? = nil

  private let windows: () -> [any AssistedWindow]
  private let onChange: () -> Void

  init(windows: @escaping () -> [any AssistedWindow], onChange: @escaping () -> Void) {
    self.windows = windows
    self.onChange = onChange
  }

  /// - Parameter environment: The one that the app was started with.
  func start(appName: String, environment: [String: String]) {
    guard environment["GTK_A11Y"] != "none", environment["NO_AT_BRIDGE"] != "1" else { return }
    let launcher: Bus.Remote = Bus.Remote(name: "org.a11y.Bus", path: "/org/a11y/bus", interface: "org.a11y.Bus")
    Bus.session?.onSignal("PropertiesChanged", from: launcher.properties) { [self] change in
      if change.count > 1 { note(change[1]["ScreenReaderEnabled"]) }
    }
    Bus.session?.call(launcher.properties, "Get", [.string("org.a11y.Status"), .string("ScreenReaderEnabled")]) {
      self.note($0?.first)
    }
    if let address: String = environment["AT_SPI_BUS_ADDRESS"], !address.isEmpty { return join(address, as: appName) }
    Bus.session?.call(launcher, "GetAddress") { [self] answer in
      if let address: String = answer?.first?.string { join(address, as: appName) }
    }
  }

  private func note(_ status: BusValue?) {
    guard let flag: Bool = status?.bool, flag != isRunning else { return }
    isRunning = flag
    onChange()
  }

  private func join(_ address: String, as appName: String) {
    guard let bus: Bus = Bus.connect(to: address) else { return }
    let service: ScreenReaderService = ScreenReaderService(appName: appName, busName: bus.uniqueName, send: bus.emit)
    self.service = service
    windows().forEach(service.add)
    bus.serve("/org/a11y/atspi/", service.answer)
    let socket: Bus.Remote = Bus.Remote(
      name: Self.registryName, path: "/org/a11y/atspi/accessible/root", interface: "org.a11y.atspi.Socket")
    let registry: Bus.Remote = Bus.Remote(
      name: Self.registryName, path: "/org/a11y/atspi/registry", interface: Self.registryName)
    func note(listener: [BusValue]) {
      guard listener.count > 1, let events: String = listener[1].string else { return }
      // The signal may come in the middle of an action that is waiting for the clipboard.
      DispatchQueue.main.async { service.noteListener(for: events) }
    }
    bus.onSignal("EventListenerRegistered", from: registry, note)
    bus.call(socket, "Embed", [service.root]) { answer in
      service.desktop = answer?.first
      bus.call(registry, "GetRegisteredEvents") { $0?.first?.members.map(\.members).forEach(note) }
    }
  }
}
