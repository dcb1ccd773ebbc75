import TrellisFoundation

/// The functions of gdk-pixbuf that scale an icon. The command links no drawing code, so it has its own few.
///
/// Checked against `pkg-config gdk-pixbuf-2.0`: <gdk-pixbuf/gdk-pixbuf.h>
enum IconPixbuf {
  static let library: SharedLibrary = SharedLibrary(
    "libgdk_pixbuf-2.0.so.0", package: "libgdk-pixbuf-2.0-0", newestFunction: "gdk_pixbuf_get_file_info")

  /// C: `GError`
  struct Problem {
    let domain: UInt32
    let code: Int32
    let message: CString
  }

  static let interpolationBilinear: Int32 = 2  // GDK_INTERP_BILINEAR

  static let getFileInfo: @convention(c) (CString, Out<Int32>, Out<Int32>) -> Handle? =
    library.function("gdk_pixbuf_get_file_info")
  static let newFromFileAtSize: @convention(c) (CString, Int32, Int32, Out<UnsafeMutableRawPointer?>) -> Handle? =
    library.function("gdk_pixbuf_new_from_file_at_size")
  static let newFromFile: @convention(c) (CString, Out<UnsafeMutableRawPointer?>) -> Handle? =
    library.function("gdk_pixbuf_new_from_file")
  static let scaleSimple: @convention(c) (Handle, Int32, Int32, Int32) -> Handle? =
    library.function("gdk_pixbuf_scale_simple")
  static let save:
    @convention(c) (Handle, CString, CString, Out<Out<CChar>?>?, Out<Out<CChar>?>?, Out<UnsafeMutableRawPointer?>) ->
      Int32 =
      library.function("gdk_pixbuf_savev")
  static let unref: @convention(c) (Handle) -> Void = library.function("g_object_unref")
  static let freeError: @convention(c) (UnsafeMutableRawPointer) -> Void = library.function("g_error_free")
}
