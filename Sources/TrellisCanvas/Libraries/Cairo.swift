/// The functions and constants of Cairo that are used.
///
/// Checked against `pkg-config cairo`: <cairo.h> <cairo-pdf.h> <cairo-svg.h>
enum Cairo {
  static let library: SharedLibrary = SharedLibrary(
    "libcairo.so.2", package: "libcairo2", newestFunction: "cairo_svg_surface_set_document_unit")

  typealias Write = @convention(c) (UnsafeMutableRawPointer?, UnsafePointer<UInt8>?, UInt32) -> Int32
  typealias Read = @convention(c) (UnsafeMutableRawPointer?, UnsafeMutablePointer<UInt8>?, UInt32) -> Int32

  /// C: `cairo_matrix_t`
  struct Matrix: Equatable {
    var xx: Double = 1
    var yx: Double = 0
    var xy: Double = 0
    var yy: Double = 1
    var x0: Double = 0
    var y0: Double = 0
  }

  static let success: Int32 = 0  // CAIRO_STATUS_SUCCESS
  static let readError: Int32 = 10  // CAIRO_STATUS_READ_ERROR
  static let formatARGB32: Int32 = 0  // CAIRO_FORMAT_ARGB32
  static let surfaceTypeImage: Int32 = 0  // CAIRO_SURFACE_TYPE_IMAGE
  static let operatorSource: Int32 = 1  // CAIRO_OPERATOR_SOURCE
  static let operatorOver: Int32 = 2  // CAIRO_OPERATOR_OVER
  static let antialiasGray: Int32 = 2  // CAIRO_ANTIALIAS_GRAY
  static let hintStyleSlight: Int32 = 2  // CAIRO_HINT_STYLE_SLIGHT
  static let hintMetricsOff: Int32 = 1  // CAIRO_HINT_METRICS_OFF
  static let svgUnitPixel: Int32 = 3  // CAIRO_SVG_UNIT_PX

  // MARK: Surfaces

  static let statusToString: @convention(c) (Int32) -> CString = library.function("cairo_status_to_string")
  static let imageSurfaceCreate: @convention(c) (Int32, Int32, Int32) -> Handle =
    library.function("cairo_image_surface_create")
  static let imageSurfaceCreateFromPNGStream: @convention(c) (Read, UnsafeMutableRawPointer?) -> Handle =
    library.function("cairo_image_surface_create_from_png_stream")
  static let imageSurfaceGetData: @convention(c) (Handle) -> Out<UInt8>? =
    library.function("cairo_image_surface_get_data")
  static let imageSurfaceGetWidth: @convention(c) (Handle) -> Int32 = library.function("cairo_image_surface_get_width")
  static let imageSurfaceGetHeight: @convention(c) (Handle) -> Int32 =
    library.function("cairo_image_surface_get_height")
  static let imageSurfaceGetStride: @convention(c) (Handle) -> Int32 =
    library.function("cairo_image_surface_get_stride")
  static let svgSurfaceCreateForStream: @convention(c) (Write, UnsafeMutableRawPointer?, Double, Double) -> Handle =
    library.function("cairo_svg_surface_create_for_stream")
  static let svgSurfaceSetDocumentUnit: @convention(c) (Handle, Int32) -> Void =
    library.function("cairo_svg_surface_set_document_unit")
  static let pdfSurfaceCreateForStream: @convention(c) (Write, UnsafeMutableRawPointer?, Double, Double) -> Handle =
    library.function("cairo_pdf_surface_create_for_stream")
  static let surfaceWriteToPNGStream: @convention(c) (Handle, Write, UnsafeMutableRawPointer?) -> Int32 =
    library.function("cairo_surface_write_to_png_stream")
  static let surfaceGetType: @convention(c) (Handle) -> Int32 = library.function("cairo_surface_get_type")
  static let surfaceStatus: @convention(c) (Handle) -> Int32 = library.function("cairo_surface_status")
  static let surfaceFlush: @convention(c) (Handle) -> Void = library.function("cairo_surface_flush")
  static let surfaceMarkDirty: @convention(c) (Handle) -> Void = library.function("cairo_surface_mark_dirty")
  static let surfaceFinish: @convention(c) (Handle) -> Void = library.function("cairo_surface_finish")
  static let surfaceDestroy: @convention(c) (Handle) -> Void = library.function("cairo_surface_destroy")

  // MARK: Contexts

  static let create: @convention(c) (Handle) -> Handle = library.function("cairo_create")
  static let reference: @convention(c) (Handle) -> Handle = library.function("cairo_reference")
  static let destroy: @convention(c) (Handle) -> Void = library.function("cairo_destroy")
  static let status: @convention(c) (Handle) -> Int32 = library.function("cairo_status")
  static let getTarget: @convention(c) (Handle) -> Handle = library.function("cairo_get_target")
  static let save: @convention(c) (Handle) -> Void = library.function("cairo_save")
  static let restore: @convention(c) (Handle) -> Void = library.function("cairo_restore")
  static let translate: @convention(c) (Handle, Double, Double) -> Void = library.function("cairo_translate")
  static let scale: @convention(c) (Handle, Double, Double) -> Void = library.function("cairo_scale")
  static let getMatrix: @convention(c) (Handle, UnsafeMutableRawPointer) -> Void = library.function("cairo_get_matrix")
  static let identityMatrix: @convention(c) (Handle) -> Void = library.function("cairo_identity_matrix")
  static let setOperator: @convention(c) (Handle, Int32) -> Void = library.function("cairo_set_operator")
  static let setSourceRGBA: @convention(c) (Handle, Double, Double, Double, Double) -> Void =
    library.function("cairo_set_source_rgba")
  static let setSourceSurface: @convention(c) (Handle, Handle, Double, Double) -> Void =
    library.function("cairo_set_source_surface")
  static let setLineWidth: @convention(c) (Handle, Double) -> Void = library.function("cairo_set_line_width")
  static let newPath: @convention(c) (Handle) -> Void = library.function("cairo_new_path")
  static let newSubPath: @convention(c) (Handle) -> Void = library.function("cairo_new_sub_path")
  static let closePath: @convention(c) (Handle) -> Void = library.function("cairo_close_path")
  static let moveTo: @convention(c) (Handle, Double, Double) -> Void = library.function("cairo_move_to")
  static let arc: @convention(c) (Handle, Double, Double, Double, Double, Double) -> Void =
    library.function("cairo_arc")
  static let rectangle: @convention(c) (Handle, Double, Double, Double, Double) -> Void =
    library.function("cairo_rectangle")
  static let clip: @convention(c) (Handle) -> Void = library.function("cairo_clip")
  static let clipExtents: @convention(c) (Handle, Out<Double>, Out<Double>, Out<Double>, Out<Double>) -> Void =
    library.function("cairo_clip_extents")
  static let fill: @convention(c) (Handle) -> Void = library.function("cairo_fill")
  static let stroke: @convention(c) (Handle) -> Void = library.function("cairo_stroke")
  static let paint: @convention(c) (Handle) -> Void = library.function("cairo_paint")
  static let maskSurface: @convention(c) (Handle, Handle, Double, Double) -> Void =
    library.function("cairo_mask_surface")

  // MARK: Font options

  static let fontOptionsCreate: @convention(c) () -> Handle = library.function("cairo_font_options_create")
  static let fontOptionsDestroy: @convention(c) (Handle) -> Void = library.function("cairo_font_options_destroy")
  static let fontOptionsSetAntialias: @convention(c) (Handle, Int32) -> Void =
    library.function("cairo_font_options_set_antialias")
  static let fontOptionsSetHintStyle: @convention(c) (Handle, Int32) -> Void =
    library.function("cairo_font_options_set_hint_style")
  static let fontOptionsSetHintMetrics: @convention(c) (Handle, Int32) -> Void =
    library.function("cairo_font_options_set_hint_metrics")
}
