import TrellisCanvas
import TrellisFoundation

/// The functions of GTK's Wayland back end that are used. A GTK that was built for X11 alone has none.
///
/// Checked against `pkg-config gtk4-wayland`: <gdk/wayland/gdkwayland.h>
enum Wayland {
  static let library: SharedLibrary = SharedLibrary(
    "libgtk-4.so.1", package: "libgtk-4-1", newestFunction: "gdk_wayland_toplevel_export_handle")

  typealias Exported = @convention(c) (Handle, CString?, UnsafeMutableRawPointer) -> Void
  typealias Release = @convention(c) (UnsafeMutableRawPointer) -> Void

  static var isInUse: Bool {
    (try? library.require()) != nil && String(cString: GLib.typeName(GTK.displayGetDefault())) == "GdkWaylandDisplay"
  }

  static let hasProtocol: @convention(c) (Handle, CString) -> Int32 = library.function(
    "gdk_wayland_display_query_registry")
  static let exportHandle: @convention(c) (Handle, Exported, UnsafeMutableRawPointer, Release) -> Int32 =
    library.function("gdk_wayland_toplevel_export_handle")
}
