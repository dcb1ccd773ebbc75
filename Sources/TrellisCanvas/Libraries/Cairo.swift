import TrellisFoundation

/// The functions and constants of Cairo that are used.
///
/// Checked against `pkg-config cairo`: <cairo.h> <cairo-pdf.h> <cairo-svg.h>
enum Cairo {
  static let library: SharedLibrary = SharedLibrary(
    "libcairo.so.2", package: "libcairo2", newestFunction: "cairo_svg_surface_set_document_unit")

  typealias Write = @convention(c) (UnsafeMutableRawPointer?, UnsafePointer<UInt8>?, UInt32) -> Int32
  typealias Destroy = @convention(c) (Handle) -> Void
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

  /// C: `cairo_glyph_t`
  struct Glyph {
    var index: UInt
    var x: Double
    var y: Double
  }

  static let success: Int32 = 0  // CAIRO_STATUS_SUCCESS
  static let readError: Int32 = 10  // CAIRO_STATUS_READ_ERROR
  static let formatARGB32: Int32 = 0  // CAIRO_FORMAT_ARGB32
  static let formatRGB24: Int32 = 1  // CAIRO_FORMAT_RGB24
  static let formatA8: Int32 = 2  // CAIRO_FORMAT_A8
  static let contentColor: Int32 = 0x1000  // CAIRO_CONTENT_COLOR
  static let surfaceTypeImage: Int32 = 0  // CAIRO_SURFACE_TYPE_IMAGE
  static let operatorSource: Int32 = 1  // CAIRO_OPERATOR_SOURCE
  static let operatorOver: Int32 = 2  // CAIRO_OPERATOR_OVER
  static let operatorIn: Int32 = 3  // CAIRO_OPERATOR_IN
  static let operatorAtop: Int32 = 5  // CAIRO_OPERATOR_ATOP
  static let operatorDestOver: Int32 = 7  // CAIRO_OPERATOR_DEST_OVER
  static let operatorDestOut: Int32 = 9  // CAIRO_OPERATOR_DEST_OUT
  static let operatorAdd: Int32 = 12  // CAIRO_OPERATOR_ADD
  static let operatorMultiply: Int32 = 14  // CAIRO_OPERATOR_MULTIPLY
  static let operatorScreen: Int32 = 15  // CAIRO_OPERATOR_SCREEN
  static let operatorOverlay: Int32 = 16  // CAIRO_OPERATOR_OVERLAY
  static let operatorDarken: Int32 = 17  // CAIRO_OPERATOR_DARKEN
  static let operatorLighten: Int32 = 18  // CAIRO_OPERATOR_LIGHTEN
  static let operatorColorDodge: Int32 = 19  // CAIRO_OPERATOR_COLOR_DODGE
  static let operatorColorBurn: Int32 = 20  // CAIRO_OPERATOR_COLOR_BURN
  static let operatorHardLight: Int32 = 21  // CAIRO_OPERATOR_HARD_LIGHT
  static let operatorSoftLight: Int32 = 22  // CAIRO_OPERATOR_SOFT_LIGHT
  static let operatorDifference: Int32 = 23  // CAIRO_OPERATOR_DIFFERENCE
  static let operatorExclusion: Int32 = 24  // CAIRO_OPERATOR_EXCLUSION
  static let operatorHslHue: Int32 = 25  // CAIRO_OPERATOR_HSL_HUE
  static let operatorHslSaturation: Int32 = 26  // CAIRO_OPERATOR_HSL_SATURATION
  static let operatorHslColor: Int32 = 27  // CAIRO_OPERATOR_HSL_COLOR
  static let operatorHslLuminosity: Int32 = 28  // CAIRO_OPERATOR_HSL_LUMINOSITY
  static let antialiasDefault: Int32 = 0  // CAIRO_ANTIALIAS_DEFAULT
  static let antialiasNone: Int32 = 1  // CAIRO_ANTIALIAS_NONE
  static let fillRuleWinding: Int32 = 0  // CAIRO_FILL_RULE_WINDING
  static let fillRuleEvenOdd: Int32 = 1  // CAIRO_FILL_RULE_EVEN_ODD
  static let lineCapButt: Int32 = 0  // CAIRO_LINE_CAP_BUTT
  static let lineCapRound: Int32 = 1  // CAIRO_LINE_CAP_ROUND
  static let lineCapSquare: Int32 = 2  // CAIRO_LINE_CAP_SQUARE
  static let lineJoinMiter: Int32 = 0  // CAIRO_LINE_JOIN_MITER
  static let lineJoinRound: Int32 = 1  // CAIRO_LINE_JOIN_ROUND
  static let lineJoinBevel: Int32 = 2  // CAIRO_LINE_JOIN_BEVEL
  static let extendNone: Int32 = 0  // CAIRO_EXTEND_NONE
  static let extendRepeat: Int32 = 1  // CAIRO_EXTEND_REPEAT
  static let extendPad: Int32 = 3  // CAIRO_EXTEND_PAD
  static let filterGood: Int32 = 1  // CAIRO_FILTER_GOOD
  static let filterBest: Int32 = 2  // CAIRO_FILTER_BEST
  static let filterNearest: Int32 = 3  // CAIRO_FILTER_NEAREST
  static let filterBilinear: Int32 = 4  // CAIRO_FILTER_BILINEAR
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
  static let imageSurfaceCreateForData: @convention(c) (Out<UInt8>, Int32, Int32, Int32, Int32) -> Handle =
    library.function("cairo_image_surface_create_for_data")
  static let imageSurfaceGetStride: @convention(c) (Handle) -> Int32 =
    library.function("cairo_image_surface_get_stride")
  static let imageSurfaceGetWidth: @convention(c) (Handle) -> Int32 = library.function("cairo_image_surface_get_width")
  static let imageSurfaceGetHeight: @convention(c) (Handle) -> Int32 =
    library.function("cairo_image_surface_get_height")
  static let svgSurfaceCreateForStream: @convention(c) (Write, UnsafeMutableRawPointer?, Double, Double) -> Handle =
    library.function("cairo_svg_surface_create_for_stream")
  static let svgSurfaceSetDocumentUnit: @convention(c) (Handle, Int32) -> Void =
    library.function("cairo_svg_surface_set_document_unit")
  static let showPage: @convention(c) (Handle) -> Void = library.function("cairo_show_page")
  static let pdfSurfaceSetSize: @convention(c) (Handle, Double, Double) -> Void = library.function(
    "cairo_pdf_surface_set_size")
  static let pdfSurfaceCreateForStream: @convention(c) (Write, UnsafeMutableRawPointer?, Double, Double) -> Handle =
    library.function("cairo_pdf_surface_create_for_stream")
  static let surfaceWriteToPNGStream: @convention(c) (Handle, Write, UnsafeMutableRawPointer?) -> Int32 =
    library.function("cairo_surface_write_to_png_stream")
  static let surfaceSetDeviceOffset: @convention(c) (Handle, Double, Double) -> Void = library.function(
    "cairo_surface_set_device_offset")
  static let surfaceCreateSimilarImage: @convention(c) (Handle, Int32, Int32, Int32) -> Handle =
    library.function("cairo_surface_create_similar_image")
  static let surfaceReference: @convention(c) (Handle) -> Handle = library.function("cairo_surface_reference")
  static let surfaceSetUserData: @convention(c) (Handle, Handle, Handle, Destroy) -> Int32 =
    library.function("cairo_surface_set_user_data")
  static let surfaceGetContent: @convention(c) (Handle) -> Int32 = library.function("cairo_surface_get_content")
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
  static let closePath: @convention(c) (Handle) -> Void = library.function("cairo_close_path")
  static let moveTo: @convention(c) (Handle, Double, Double) -> Void = library.function("cairo_move_to")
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
  static let getGroupTarget: @convention(c) (Handle) -> Handle = library.function("cairo_get_group_target")
  static let pushGroup: @convention(c) (Handle) -> Void = library.function("cairo_push_group")
  static let popGroup: @convention(c) (Handle) -> Handle = library.function("cairo_pop_group")
  static let setMatrix: @convention(c) (Handle, UnsafeRawPointer) -> Void = library.function("cairo_set_matrix")
  static let setSource: @convention(c) (Handle, Handle) -> Void = library.function("cairo_set_source")
  static let getSource: @convention(c) (Handle) -> Handle = library.function("cairo_get_source")
  static let setAntialias: @convention(c) (Handle, Int32) -> Void = library.function("cairo_set_antialias")
  static let setFillRule: @convention(c) (Handle, Int32) -> Void = library.function("cairo_set_fill_rule")
  static let setLineCap: @convention(c) (Handle, Int32) -> Void = library.function("cairo_set_line_cap")
  static let setLineJoin: @convention(c) (Handle, Int32) -> Void = library.function("cairo_set_line_join")
  static let setMiterLimit: @convention(c) (Handle, Double) -> Void = library.function("cairo_set_miter_limit")
  static let setDash: @convention(c) (Handle, UnsafePointer<Double>, Int32, Double) -> Void = library.function(
    "cairo_set_dash")
  static let lineTo: @convention(c) (Handle, Double, Double) -> Void = library.function("cairo_line_to")
  static let curveTo: @convention(c) (Handle, Double, Double, Double, Double, Double, Double) -> Void =
    library.function("cairo_curve_to")
  static let paintWithAlpha: @convention(c) (Handle, Double) -> Void = library.function("cairo_paint_with_alpha")
  static let mask: @convention(c) (Handle, Handle) -> Void = library.function("cairo_mask")
  static let setScaledFont: @convention(c) (Handle, Handle) -> Void = library.function("cairo_set_scaled_font")
  static let showGlyphs: @convention(c) (Handle, UnsafeRawPointer, Int32) -> Void =
    library.function("cairo_show_glyphs")

  // MARK: Patterns

  static let patternCreateForSurface: @convention(c) (Handle) -> Handle = library.function(
    "cairo_pattern_create_for_surface")
  static let patternCreateLinear: @convention(c) (Double, Double, Double, Double) -> Handle = library.function(
    "cairo_pattern_create_linear")
  static let patternCreateRadial: @convention(c) (Double, Double, Double, Double, Double, Double) -> Handle =
    library.function("cairo_pattern_create_radial")
  static let patternCreateMesh: @convention(c) () -> Handle = library.function("cairo_pattern_create_mesh")
  static let patternDestroy: @convention(c) (Handle) -> Void = library.function("cairo_pattern_destroy")
  static let patternSetMatrix: @convention(c) (Handle, UnsafeRawPointer) -> Void = library.function(
    "cairo_pattern_set_matrix")
  static let patternSetFilter: @convention(c) (Handle, Int32) -> Void = library.function("cairo_pattern_set_filter")
  static let patternSetExtend: @convention(c) (Handle, Int32) -> Void = library.function("cairo_pattern_set_extend")
  static let patternAddColorStop: @convention(c) (Handle, Double, Double, Double, Double, Double) -> Void =
    library.function("cairo_pattern_add_color_stop_rgba")
  static let meshBeginPatch: @convention(c) (Handle) -> Void = library.function("cairo_mesh_pattern_begin_patch")
  static let meshEndPatch: @convention(c) (Handle) -> Void = library.function("cairo_mesh_pattern_end_patch")
  static let meshMoveTo: @convention(c) (Handle, Double, Double) -> Void = library.function(
    "cairo_mesh_pattern_move_to")
  static let meshLineTo: @convention(c) (Handle, Double, Double) -> Void = library.function(
    "cairo_mesh_pattern_line_to")
  static let meshSetCornerColor: @convention(c) (Handle, UInt32, Double, Double, Double, Double) -> Void =
    library.function("cairo_mesh_pattern_set_corner_color_rgba")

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
