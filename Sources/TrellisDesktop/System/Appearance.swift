import Foundation
import TrellisCanvas
import TrellisCore

/// Follows the system's dark mode: the settings portal's, which GNOME and KDE have, or else GTK's theme.
/// It follows GTK's setting for animations too.
@MainActor
final class Appearance {
  private static let portal: String = "org.freedesktop.portal.Desktop"
  private static let path: String = "/org/freedesktop/portal/desktop"
  private static let interface: String = "org.freedesktop.portal.Settings"
  private static let namespace: String = "org.freedesktop.appearance"
  private static let animates: String = "gtk-enable-animations"
  private static let preferDark: String = "gtk-application-prefer-dark-theme"

  private let settings: Handle = GTK.settingsGetDefault()
  private let onChange: (ColorScheme) -> Void
  /// What the user's settings said, before `decorate` changed it.
  private let prefersDark: Bool
  private var portalScheme: ColorScheme? = nil

  init(onChange: @escaping (ColorScheme) -> Void) {
    self.onChange = onChange
    prefersDark = settings.flag(Self.preferDark)
    settings.onChange(of: "gtk-theme-name") { [weak self] in self?.announce() }
    settings.onChange(of: Self.animates) { [weak self] in self?.announce() }
    followPortal()
  }

  var reducesMotion: Bool { !settings.flag(Self.animates) }

  var scheme: ColorScheme {
    func scheme(ofTheme name: String) -> ColorScheme { name.lowercased().contains("dark") ? .dark : .light }
    if let forced: String = ProcessInfo.processInfo.environment["GTK_THEME"], !forced.isEmpty {
      return scheme(ofTheme: forced)
    }
    return portalScheme ?? (prefersDark ? .dark : scheme(ofTheme: settings.string("gtk-theme-name") ?? ""))
  }

  /// Sets the scheme of the title bars that GTK draws.
  func decorate(in scheme: ColorScheme) {
    if settings.flag(Self.preferDark) != (scheme == .dark) { settings.set(Self.preferDark, to: scheme == .dark) }
  }

  private func announce() { onChange(scheme) }

  private func followPortal() {
    // Asking for a bus where there is none would start one.
    let environment: [String: String] = ProcessInfo.processInfo.environment
    let hasSocket: Bool =
      environment["XDG_RUNTIME_DIR"].map { FileManager.default.fileExists(atPath: $0 + "/bus") } ?? false
    guard environment["DBUS_SESSION_BUS_ADDRESS"] != nil || hasSocket,
      let bus: Handle = GLib.busGet(GLib.sessionBus, nil, nil),
      let question: Handle = GLib.variantParse(nil, "('\(Self.namespace)', 'color-scheme')", nil, nil, nil)
    else { return }
    GLib.busSetExitOnClose(bus, 0)
    let handler: GLib.BusHandler = { _, _, _, _, _, change, callback in
      Callback<String>.call(callback, String(taking: GLib.variantPrint(change, 1)))
    }
    let callback: UnsafeMutableRawPointer = Callback<String>.retain { [weak self] change in
      guard change.contains("'color-scheme'") else { return }
      self?.portalScheme = Self.scheme(in: change)
      self?.announce()
    }
    _ = GLib.busSubscribe(
      bus, Self.portal, Self.interface, "SettingChanged", Self.path, Self.namespace, 0, handler, callback, nil)
    // Waiting a little spares a dark desktop a white flash.
    let answer: Handle? = GLib.busCall(
      bus, Self.portal, Self.path, Self.interface, "Read", question, nil, 0, 1000, nil, nil)
    GLib.variantUnref(question)
    guard let answer else { return }
    portalScheme = Self.scheme(in: String(taking: GLib.variantPrint(answer, 1)))
    GLib.variantUnref(answer)
  }

  /// Reads a printed variant. Portals differ in how deep they wrap the number, of which 0 means no preference.
  private static func scheme(in variant: String) -> ColorScheme? {
    variant.contains("<uint32 1>") ? .dark : variant.contains("<uint32 2>") ? .light : nil
  }
}
