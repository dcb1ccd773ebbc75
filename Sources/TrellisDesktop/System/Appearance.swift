import Foundation
import TrellisCanvas
import TrellisCore
import TrellisPlatform
import TrellisScreenReader

/// Follows the user's choices for the look of apps: the settings portal's, which GNOME and KDE have, and GTK's.
@MainActor
final class Appearance {
  private static let portal: Bus.Remote = .portal("Settings")
  private static let common: String = "org.freedesktop.appearance"
  private static let gnome: String = "org.gnome.desktop.interface"
  private static let preferDark: String = "gtk-application-prefer-dark-theme"

  private let settings: Handle = GTK.settingsGetDefault()
  /// What the user's settings said, before `decorate` changed it.
  private let prefersDark: Bool
  /// The portal's, by namespace and key.
  private var values: [String: [String: BusValue]] = [:]

  init(onChange: @escaping @MainActor () -> Void) {
    prefersDark = settings.flag(Self.preferDark)
    for name: String in ["gtk-theme-name", "gtk-enable-animations", "gtk-xft-dpi", "gtk-decoration-layout"] {
      settings.onChange(of: name, onChange)
    }
    Bus.session?.onSignal("SettingChanged", from: Self.portal) { [weak self] change in
      guard change.count == 3, let namespace: String = change[0].string, let key: String = change[1].string else {
        return
      }
      self?.values[namespace, default: [:]][key] = change[2]
      onChange()
    }
    // Waiting a little spares a dark desktop a white flash.
    let all: BusValue? = Bus.session?.ask(Self.portal, "ReadAll", [.strings([Self.common, Self.gnome])])?.first
    for namespace: String in [Self.common, Self.gnome] {
      for entry: BusValue in all?[namespace]?.members ?? [] {
        values[namespace, default: [:]][entry.members.first?.string ?? ""] = entry.members.last
      }
    }
  }

  var scheme: ColorScheme {
    let ofTheme: ColorScheme = themeName.contains("dark") ? .dark : .light
    guard forcedTheme == nil else { return ofTheme }
    return switch values[Self.common]?["color-scheme"]?.int {
    case 1: .dark
    case 2: .light
    default: prefersDark ? .dark : ofTheme
    }
  }

  /// The window's buttons at each end of its header.
  var buttons: (leading: [NativeWindow.Button], trailing: [NativeWindow.Button]) {
    let ends: [[NativeWindow.Button]] = (settings.string("gtk-decoration-layout") ?? ":close")
      .components(separatedBy: ":").map { $0.components(separatedBy: ",").compactMap(NativeWindow.Button.init) }
    return (ends[0], ends.count > 1 ? ends[1] : [])
  }

  func apply(to content: any HostedContent) {
    content.scheme.system = scheme
    var environment: EnvironmentValues = content.environment
    environment.accessibilityReduceMotion =
      !settings.flag("gtk-enable-animations") || values[Self.common]?["reduced-motion"]?.int == 1
    environment.palette.hasHighContrast =
      values[Self.common]?["contrast"]?.int == 1 || themeName.contains("highcontrast")
    environment.palette.systemAccent = accent
    environment.theme.textScale = textScale
    content.environment = environment
  }

  /// Sets the scheme of what GTK draws: title bars and its file dialog.
  func decorate(in scheme: ColorScheme) {
    if settings.flag(Self.preferDark) != (scheme == .dark) { settings.set(Self.preferDark, to: scheme == .dark) }
  }

  private var forcedTheme: String? {
    ProcessInfo.processInfo.environment["GTK_THEME"].flatMap { $0.isEmpty ? nil : $0 }
  }
  private var themeName: String { (forcedTheme ?? settings.string("gtk-theme-name") ?? "").lowercased() }

  /// Parts that are out of range mean that there is none.
  private var accent: Int32? {
    let parts: [Double] = values[Self.common]?["accent-color"]?.members.compactMap(\.double) ?? []
    guard parts.count == 3, parts.allSatisfy((0...1).contains) else { return nil }
    return parts.reduce(0) { $0 << 8 | Int32(($1 * 255).rounded()) }
  }

  /// GTK's resolution has the desktop's scale of text in it. It is in 1024ths of a dot to the inch.
  private var textScale: Float {
    let ofGTK: Double = Double(settings.integer("gtk-xft-dpi")) / (96 * 1024)
    let scale: Double = ofGTK > 0 && ofGTK != 1 ? ofGTK : values[Self.gnome]?["text-scaling-factor"]?.double ?? 1
    return scale.isFinite ? Float(min(max(scale, 0.5), 3)) : 1
  }
}
