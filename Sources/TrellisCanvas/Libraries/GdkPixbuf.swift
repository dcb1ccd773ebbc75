import TrellisFoundation

/// The functions of gdk-pixbuf that are used, with the few of GLib and libc that go with them.
///
/// Checked against `pkg-config gdk-pixbuf-2.0`: <gdk-pixbuf/gdk-pixbuf.h> <malloc.h>
enum GdkPixbuf {
  static let library: SharedLibrary = SharedLibrary(
    "libgdk_pixbuf-2.0.so.0", package: "libgdk-pixbuf-2.0-0", newestFunction: "gdk_pixbuf_read_pixels")

  /// C: `GError`
  struct Failure {
    let domain: UInt32
    let code: Int32
    let message: CString
  }

  static let interpolationBilinear: Int32 = 2  // GDK_INTERP_BILINEAR

  static let newFromFile: @convention(c) (CString, Out<UnsafeMutableRawPointer?>) -> Handle? =
    library.function("gdk_pixbuf_new_from_file")
  static let newMemoryStream: @convention(c) (UnsafeRawPointer?, Int, UnsafeRawPointer?) -> Handle =
    library.function("g_memory_input_stream_new_from_data")
  static let newLoader: @convention(c) () -> Handle = library.function("gdk_pixbuf_loader_new")
  static let writeToLoader: @convention(c) (Handle, UnsafeRawPointer?, UInt, Out<UnsafeMutableRawPointer?>) -> Int32 =
    library.function("gdk_pixbuf_loader_write")
  static let closeLoader: @convention(c) (Handle, Out<UnsafeMutableRawPointer?>) -> Int32 =
    library.function("gdk_pixbuf_loader_close")
  static let getLoadedPixbuf: @convention(c) (Handle) -> Handle? = library.function("gdk_pixbuf_loader_get_pixbuf")
  static let newFromFileAtScale:
    @convention(c) (CString, Int32, Int32, Int32, Out<UnsafeMutableRawPointer?>) -> Handle? =
      library.function("gdk_pixbuf_new_from_file_at_scale")
  static let newFromStreamAtScale:
    @convention(c) (Handle, Int32, Int32, Int32, Handle?, Out<UnsafeMutableRawPointer?>) -> Handle? =
      library.function("gdk_pixbuf_new_from_stream_at_scale")
  static let applyEmbeddedOrientation: @convention(c) (Handle) -> Handle? =
    library.function("gdk_pixbuf_apply_embedded_orientation")
  static let scaleSimple: @convention(c) (Handle, Int32, Int32, Int32) -> Handle? =
    library.function("gdk_pixbuf_scale_simple")
  static let addAlpha: @convention(c) (Handle, Int32, UInt8, UInt8, UInt8) -> Handle? =
    library.function("gdk_pixbuf_add_alpha")
  static let getWidth: @convention(c) (Handle) -> Int32 = library.function("gdk_pixbuf_get_width")
  static let getHeight: @convention(c) (Handle) -> Int32 = library.function("gdk_pixbuf_get_height")
  static let getRowStride: @convention(c) (Handle) -> Int32 = library.function("gdk_pixbuf_get_rowstride")
  static let readPixels: @convention(c) (Handle) -> UnsafeRawPointer = library.function("gdk_pixbuf_read_pixels")
  static let getPixels: @convention(c) (Handle) -> UnsafeMutableRawPointer = library.function("gdk_pixbuf_get_pixels")
  static let getOption: @convention(c) (Handle, CString) -> CString? = library.function("gdk_pixbuf_get_option")
  static let saveToBuffer:
    @convention(c) (
      Handle, Out<Out<CChar>?>, Out<UInt>, CString, Out<Out<CChar>?>, Out<Out<CChar>?>, Out<UnsafeMutableRawPointer?>?
    ) -> Int32 =
      library.function("gdk_pixbuf_save_to_bufferv")
  static let free: @convention(c) (UnsafeMutableRawPointer?) -> Void = library.function("g_free")
  static let trimHeap: @convention(c) (UInt) -> Int32 = library.function("malloc_trim")
  static let ref: @convention(c) (Handle) -> Handle = library.function("g_object_ref")
  static let unref: @convention(c) (Handle) -> Void = library.function("g_object_unref")
  static let freeError: @convention(c) (UnsafeMutableRawPointer) -> Void = library.function("g_error_free")
}
