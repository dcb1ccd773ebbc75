import TrellisCanvas
import TrellisFoundation

/// The functions of Cairo's X11 back end that are used. A Cairo that was built without it has none.
///
/// Checked against `pkg-config cairo-xlib`: <cairo-xlib.h>
enum CairoXlib {
  static let library: SharedLibrary = SharedLibrary(
    "libcairo.so.2", package: "libcairo2", newestFunction: "cairo_xlib_surface_set_size")

  static let create: @convention(c) (Handle, UInt, Handle, Int32, Int32) -> Handle =
    library.function("cairo_xlib_surface_create")
  static let setSize: @convention(c) (Handle, Int32, Int32) -> Void = library.function("cairo_xlib_surface_set_size")
}
