import TrellisCanvas
import TrellisFoundation

/// The functions and constants that render nodes need, from GSK and the libraries around it.
///
/// A function is looked up when it is first used, so one that a version lacks does no harm until then.
///
/// Checked against `pkg-config gtk4`: <gtk/gtk.h> <epoxy/gl.h>
enum GSK {
  static let library: SharedLibrary = SharedLibrary(
    "libgtk-4.so.1", package: "libgtk-4-1", newestFunction: "gdk_display_create_gl_context")

  typealias Release = @convention(c) (UnsafeMutableRawPointer) -> Void
  typealias GetString = @convention(c) (UInt32) -> UnsafePointer<UInt8>?

  // Geometry and colours are passed as arrays of floats, which must be this long.
  static let rectSize: Int = 16  // sizeof(graphene_rect_t)
  static let roundedRectSize: Int = 48  // sizeof(GskRoundedRect)
  static let matrixSize: Int = 64  // sizeof(graphene_matrix_t)
  static let colorSize: Int = 16  // sizeof(GdkRGBA)
  static let stopSize: Int = 20  // sizeof(GskColorStop)

  static let formatBGRA: Int32 = 0  // GDK_MEMORY_B8G8R8A8_PREMULTIPLIED
  static let formatARGB: Int32 = 1  // GDK_MEMORY_A8R8G8B8_PREMULTIPLIED
  static let maskAlpha: Int32 = 0  // GSK_MASK_MODE_ALPHA, if GTK_CHECK_VERSION(4, 10, 0)
  static let blendMultiply: Int32 = 1  // GSK_BLEND_MODE_MULTIPLY
  static let blendScreen: Int32 = 2  // GSK_BLEND_MODE_SCREEN
  static let blendOverlay: Int32 = 3  // GSK_BLEND_MODE_OVERLAY
  static let blendDarken: Int32 = 4  // GSK_BLEND_MODE_DARKEN
  static let blendLighten: Int32 = 5  // GSK_BLEND_MODE_LIGHTEN
  static let blendColorDodge: Int32 = 6  // GSK_BLEND_MODE_COLOR_DODGE
  static let blendColorBurn: Int32 = 7  // GSK_BLEND_MODE_COLOR_BURN
  static let blendHardLight: Int32 = 8  // GSK_BLEND_MODE_HARD_LIGHT
  static let blendSoftLight: Int32 = 9  // GSK_BLEND_MODE_SOFT_LIGHT
  static let blendDifference: Int32 = 10  // GSK_BLEND_MODE_DIFFERENCE
  static let blendExclusion: Int32 = 11  // GSK_BLEND_MODE_EXCLUSION
  static let rendererName: UInt32 = 0x1F01  // GL_RENDERER

  // MARK: Renderers

  static let minorVersion: @convention(c) () -> UInt32 = library.function("gtk_get_minor_version")
  static let cairoVersion: @convention(c) () -> Int32 = library.function("cairo_version")
  static let typeName: @convention(c) (Handle) -> CString = library.function("g_type_name_from_instance")
  static let nativeGetRenderer: @convention(c) (Handle) -> Handle? = library.function("gtk_native_get_renderer")
  static let widgetGetNative: @convention(c) (Handle) -> Handle? = library.function("gtk_widget_get_native")
  static let widgetComputePoint: @convention(c) (Handle, Handle, UnsafeRawPointer, UnsafeMutableRawPointer) -> Int32 =
    library.function("gtk_widget_compute_point")
  static let nativeGetSurfaceTransform: @convention(c) (Handle, Out<Double>, Out<Double>) -> Void =
    library.function("gtk_native_get_surface_transform")
  static let displayCreateContext: @convention(c) (Handle, UnsafeMutableRawPointer?) -> Handle? =
    library.function("gdk_display_create_gl_context")
  static let contextRealize: @convention(c) (Handle, UnsafeMutableRawPointer?) -> Int32 =
    library.function("gdk_gl_context_realize")
  static let contextMakeCurrent: @convention(c) (Handle) -> Void = library.function("gdk_gl_context_make_current")
  static let contextClearCurrent: @convention(c) () -> Void = library.function("gdk_gl_context_clear_current")
  /// A variable of libepoxy, through which GTK calls OpenGL.
  @MainActor static let getString: UnsafePointer<GetString> = library.function("epoxy_glGetString")

  // MARK: Nodes

  static let nodeUnref: @convention(c) (Handle) -> Void = library.function("gsk_render_node_unref")
  static let nodeGetBounds: @convention(c) (Handle, UnsafeMutableRawPointer) -> Void =
    library.function("gsk_render_node_get_bounds")
  static let containerNew: @convention(c) (UnsafeRawPointer?, UInt32) -> Handle =
    library.function("gsk_container_node_new")
  static let colorNew: @convention(c) (UnsafeRawPointer, UnsafeRawPointer) -> Handle =
    library.function("gsk_color_node_new")
  static let borderNew: @convention(c) (UnsafeRawPointer, UnsafePointer<Float>, UnsafeRawPointer) -> Handle =
    library.function("gsk_border_node_new")
  static let linearGradientNew:
    @convention(c) (UnsafeRawPointer, UnsafeRawPointer, UnsafeRawPointer, UnsafeRawPointer, UInt) -> Handle =
      library.function("gsk_linear_gradient_node_new")
  static let radialGradientNew:
    @convention(c) (UnsafeRawPointer, UnsafeRawPointer, Float, Float, Float, Float, UnsafeRawPointer, UInt) -> Handle =
      library.function("gsk_radial_gradient_node_new")
  static let conicGradientNew:
    @convention(c) (UnsafeRawPointer, UnsafeRawPointer, Float, UnsafeRawPointer, UInt) -> Handle =
      library.function("gsk_conic_gradient_node_new")
  static let outsetShadowNew:
    @convention(c) (UnsafeRawPointer, UnsafeRawPointer, Float, Float, Float, Float) -> Handle =
      library.function("gsk_outset_shadow_node_new")
  static let textureNodeNew: @convention(c) (Handle, UnsafeRawPointer) -> Handle =
    library.function("gsk_texture_node_new")
  static let clipNew: @convention(c) (Handle, UnsafeRawPointer) -> Handle = library.function("gsk_clip_node_new")
  static let roundedClipNew: @convention(c) (Handle, UnsafeRawPointer) -> Handle =
    library.function("gsk_rounded_clip_node_new")
  static let transformNodeNew: @convention(c) (Handle, Handle) -> Handle = library.function("gsk_transform_node_new")
  static let opacityNew: @convention(c) (Handle, Float) -> Handle = library.function("gsk_opacity_node_new")
  static let blurNew: @convention(c) (Handle, Float) -> Handle = library.function("gsk_blur_node_new")
  static let colorMatrixNew: @convention(c) (Handle, UnsafeRawPointer, UnsafeRawPointer) -> Handle =
    library.function("gsk_color_matrix_node_new")
  static let blendNew: @convention(c) (Handle, Handle, Int32) -> Handle = library.function("gsk_blend_node_new")
  static let maskNew: @convention(c) (Handle, Handle, Int32) -> Handle =
    library.function("gsk_mask_node_new")  // if GTK_CHECK_VERSION(4, 10, 0)

  // MARK: What nodes are made from

  static let transformTranslate: @convention(c) (Handle?, UnsafeRawPointer) -> Handle? =
    library.function("gsk_transform_translate")
  static let transformScale: @convention(c) (Handle?, Float, Float) -> Handle? = library.function("gsk_transform_scale")
  static let transformRotate: @convention(c) (Handle?, Float) -> Handle? = library.function("gsk_transform_rotate")
  static let transformSkew: @convention(c) (Handle?, Float, Float) -> Handle? = library.function("gsk_transform_skew")
  static let transformMatrix: @convention(c) (Handle?, UnsafeRawPointer) -> Handle? =
    library.function("gsk_transform_matrix")
  static let transformUnref: @convention(c) (Handle) -> Void = library.function("gsk_transform_unref")
  static let bytesNew: @convention(c) (UnsafeRawPointer?, UInt, Release, UnsafeMutableRawPointer) -> Handle =
    library.function("g_bytes_new_with_free_func")
  static let bytesUnref: @convention(c) (Handle) -> Void = library.function("g_bytes_unref")
  static let textureNew: @convention(c) (Int32, Int32, Int32, Handle, UInt) -> Handle =
    library.function("gdk_memory_texture_new")
  static let layoutGetBaseline: @convention(c) (Handle) -> Int32 = library.function("pango_layout_get_baseline")
  static let unitsPerPoint: Double = 1024  // PANGO_SCALE
  static let snapshotNew: @convention(c) () -> Handle = library.function("gtk_snapshot_new")
  static let snapshotAppendLayout: @convention(c) (Handle, Handle, UnsafeRawPointer) -> Void =
    library.function("gtk_snapshot_append_layout")
  static let snapshotAppendNode: @convention(c) (Handle, Handle) -> Void = library.function("gtk_snapshot_append_node")
  static let snapshotFreeToNode: @convention(c) (Handle) -> Handle? = library.function("gtk_snapshot_free_to_node")
}
