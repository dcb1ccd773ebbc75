import Foundation
import TrellisCanvas
import TrellisFoundation

/// Decides whether a window's header is its only title bar, and has GTK draw the shadow and the corners if so.
@MainActor
enum WindowFrame {
  /// True on GNOME, and on a Wayland compositor that draws no title bars. `GTK_CSD` can choose, as in any GTK app.
  static let isOwn: Bool = {
    let environment: [String: String] = ProcessInfo.processInfo.environment
    if let choice: String = environment["GTK_CSD"], ["0", "1"].contains(choice) { return choice == "1" }
    guard Wayland.isInUse else { return environment["XDG_CURRENT_DESKTOP"]?.contains("GNOME") == true }
    return Wayland.hasProtocol(GTK.displayGetDefault(), "org_kde_kwin_server_decoration_manager") == 0
  }()

  private static let style: Void = {
    let provider: Handle = GTK.styleNew()
    let rules: String = """
      window.trellis.csd { border-radius: 12px; }
      window.trellis.maximized, window.trellis.fullscreen, window.trellis.tiled, window.trellis.tiled-top,
      window.trellis.tiled-left, window.trellis.tiled-right, window.trellis.tiled-bottom { border-radius: 0; }
      """
    GTK.styleLoad(provider, rules, -1)
    GTK.styleAdd(GTK.displayGetDefault(), provider, GTK.styleOfApplication)
  }()

  /// Call before the window is realized.
  static func removeTitleBar(of window: Handle) {
    _ = style
    let bar: Handle = GTK.fixedNew()
    GTK.widgetSetVisible(bar, 0)
    GTK.windowSetTitlebar(window, bar)
    GTK.widgetAddClass(window, "trellis")
  }
}
