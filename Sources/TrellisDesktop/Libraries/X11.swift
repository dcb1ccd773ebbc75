import TrellisCanvas

/// The functions of Xlib and of GTK's X11 back end that are used. A GTK that was built for Wayland alone has none.
///
/// Checked against `pkg-config gtk4-x11`: <gdk/x11/gdkx.h>
enum X11 {
  static let library: SharedLibrary = SharedLibrary(
    "libgtk-4.so.1", package: "libx11-6", newestFunction: "XSetIOErrorExitHandler")

  typealias ErrorHandler = @convention(c) (Handle) -> Int32
  typealias ExitHandler = @convention(c) (Handle, UnsafeMutableRawPointer?) -> Void

  static let typeName: @convention(c) (Handle) -> CString = library.function("g_type_name_from_instance")
  static let connection: @convention(c) (Handle) -> Handle = library.function("gdk_x11_display_get_xdisplay")
  static let setErrorHandler: @convention(c) (ErrorHandler) -> ErrorHandler? = library.function("XSetIOErrorHandler")
  static let setExitHandler: @convention(c) (Handle, ExitHandler, UnsafeMutableRawPointer?) -> Void =
    library.function("XSetIOErrorExitHandler")
}
