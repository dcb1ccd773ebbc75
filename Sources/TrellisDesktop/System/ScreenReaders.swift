import Foundation
import TrellisFoundation
import TrellisScreenReader

/// Joins an app's windows to the accessibility bus. Nothing here makes a launch wait.
@MainActor
final class ScreenReaders {
  private static let registryName: String = "org.a11y.atspi.Registry"

  /// Whether the desktop says that a screen reader is running.
  private(set) var isRunning: Bool = false
  private(set) var service: ScreenReaderService? = nil
  /// A screen reader that was started by hand does not tell the desktop so.
  var wantsKeys: Bool { isRunning || service?.isInUse == true }

  private var bus: Bus? = nil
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

  /// Tells the screen reader of a key, which it may have no other way to hear. Returns false if that cannot be done.
  func offer(_ stroke: KeyStroke, answer: @escaping @MainActor (_ isKept: Bool) -> Void) -> Bool {
    guard let bus else { return false }
    let character: Unicode.Scalar? = Unicode.Scalar(GTK.keyvalToUnicode(stroke.value))
    let text: String? = character.flatMap { $0.value > 0x20 && $0.value != 0x7F ? String($0) : nil }
    let numbers: [UInt32] = [stroke.value, stroke.code, stroke.state & 0xFF, stroke.event.map(GDK.eventTime) ?? 0]
    let fields: [BusValue] =
      [.uint32(stroke.isDown ? 0 : 1)] + numbers.map { .int32(Int32(bitPattern: $0)) }
      + [.string(text ?? GTK.name(ofKey: stroke.value)), .bool(text != nil)]
    let controller: Bus.Remote = Bus.Remote(
      name: Self.registryName, path: "/org/a11y/atspi/registry/deviceeventcontroller",
      interface: "org.a11y.atspi.DeviceEventController")
    bus.call(controller, "NotifyListenersSync", [.tuple(fields)], milliseconds: 500) { answer($0?.first?.bool == true) }
    return true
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
    self.bus = bus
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
