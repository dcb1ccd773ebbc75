import TrellisFoundation

/// The functions and constants of Pango that are used, with the few of GObject and Fontconfig that go with them.
///
/// Checked against `pkg-config pangocairo pangofc gio-2.0`: <gio/gio.h> <pango/pangocairo.h> <pango/pangofc-fontmap.h>
enum Pango {
  static let library: SharedLibrary = SharedLibrary(
    "libpangocairo-1.0.so.0", package: "libpangocairo-1.0-0", newestFunction: "pango_layout_line_get_start_index")

  /// C: `PangoRectangle`
  struct Rectangle {
    var x: Int32 = 0
    var y: Int32 = 0
    var width: Int32 = 0
    var height: Int32 = 0
  }

  /// C: `PangoAttribute`
  struct Attribute {
    var klass: Handle
    var startIndex: UInt32
    var endIndex: UInt32
  }

  static let unitsPerPoint: Double = 1024  // PANGO_SCALE
  static let directionLeftToRight: Int32 = 0  // PANGO_DIRECTION_LTR
  static let directionRightToLeft: Int32 = 1  // PANGO_DIRECTION_RTL
  static let styleItalic: Int32 = 2  // PANGO_STYLE_ITALIC
  static let wrapWordThenCharacter: Int32 = 2  // PANGO_WRAP_WORD_CHAR

  static let unref: @convention(c) (UnsafeMutableRawPointer) -> Void = library.function("g_object_unref")
  static let free: @convention(c) (UnsafeMutableRawPointer?) -> Void = library.function("g_free")
  static let addApplicationFont: @convention(c) (Handle?, UnsafePointer<UInt8>) -> Int32 =
    library.function("FcConfigAppFontAddFile")

  // MARK: Fonts

  static let fontMapNew: @convention(c) () -> Handle = library.function("pango_cairo_font_map_new")
  static let fontMapConfigChanged: @convention(c) (Handle) -> Void =
    library.function("pango_fc_font_map_config_changed")
  static let fontMapCreateContext: @convention(c) (Handle) -> Handle = library.function("pango_font_map_create_context")
  static let listModelGetCount: @convention(c) (Handle) -> UInt32 = library.function("g_list_model_get_n_items")
  static let listModelGetItem: @convention(c) (Handle, UInt32) -> Handle? = library.function("g_list_model_get_item")
  static let fontFamilyGetName: @convention(c) (Handle) -> CString = library.function("pango_font_family_get_name")
  static let contextSetFontOptions: @convention(c) (Handle, Handle) -> Void =
    library.function("pango_cairo_context_set_font_options")
  static let contextSetRoundGlyphPositions: @convention(c) (Handle, Int32) -> Void =
    library.function("pango_context_set_round_glyph_positions")
  static let contextSetBaseDirection: @convention(c) (Handle, Int32) -> Void =
    library.function("pango_context_set_base_dir")
  static let contextLoadFont: @convention(c) (Handle, Handle) -> Handle? = library.function("pango_context_load_font")
  static let fontGetShaper: @convention(c) (Handle) -> Handle = library.function("pango_font_get_hb_font")
  static let fontGetFeatures: @convention(c) (Handle, UnsafeMutableRawPointer, UInt32, Out<UInt32>) -> Void =
    library.function("pango_font_get_features")
  static let fontGetScaledFont: @convention(c) (Handle) -> Handle? =
    library.function("pango_cairo_font_get_scaled_font")
  static let descriptionNew: @convention(c) () -> Handle = library.function("pango_font_description_new")
  static let descriptionFree: @convention(c) (Handle) -> Void = library.function("pango_font_description_free")
  static let descriptionSetFamily: @convention(c) (Handle, CString) -> Void =
    library.function("pango_font_description_set_family")
  static let descriptionSetAbsoluteSize: @convention(c) (Handle, Double) -> Void =
    library.function("pango_font_description_set_absolute_size")
  static let descriptionSetWeight: @convention(c) (Handle, Int32) -> Void =
    library.function("pango_font_description_set_weight")
  static let descriptionSetStyle: @convention(c) (Handle, Int32) -> Void =
    library.function("pango_font_description_set_style")

  // MARK: Attributes

  static let attributeListNew: @convention(c) () -> Handle = library.function("pango_attr_list_new")
  static let attributeListInsert: @convention(c) (Handle, UnsafeMutableRawPointer) -> Void =
    library.function("pango_attr_list_insert")
  static let attributeListUnref: @convention(c) (Handle) -> Void = library.function("pango_attr_list_unref")
  static let fontAttribute: @convention(c) (Handle) -> UnsafeMutableRawPointer =
    library.function("pango_attr_font_desc_new")
  static let featuresAttribute: @convention(c) (CString) -> UnsafeMutableRawPointer =
    library.function("pango_attr_font_features_new")
  static let letterSpacingAttribute: @convention(c) (Int32) -> UnsafeMutableRawPointer =
    library.function("pango_attr_letter_spacing_new")
  static let riseAttribute: @convention(c) (Int32) -> UnsafeMutableRawPointer = library.function("pango_attr_rise_new")
  static let variantAttribute: @convention(c) (Int32) -> UnsafeMutableRawPointer =
    library.function("pango_attr_variant_new")
  static let insertHyphensAttribute: @convention(c) (Int32) -> UnsafeMutableRawPointer =
    library.function("pango_attr_insert_hyphens_new")
  static let foregroundAttribute: @convention(c) (UInt16, UInt16, UInt16) -> UnsafeMutableRawPointer =
    library.function("pango_attr_foreground_new")
  static let foregroundAlphaAttribute: @convention(c) (UInt16) -> UnsafeMutableRawPointer =
    library.function("pango_attr_foreground_alpha_new")

  // MARK: Layouts

  static let findBaseDirection: @convention(c) (CString, Int32) -> Int32 = library.function("pango_find_base_dir")
  static let layoutNew: @convention(c) (Handle) -> Handle = library.function("pango_layout_new")
  static let layoutSetText: @convention(c) (Handle, CString, Int32) -> Void = library.function("pango_layout_set_text")
  static let layoutSetAttributes: @convention(c) (Handle, Handle) -> Void =
    library.function("pango_layout_set_attributes")
  static let layoutSetAutoDirection: @convention(c) (Handle, Int32) -> Void =
    library.function("pango_layout_set_auto_dir")
  static let layoutSetWidth: @convention(c) (Handle, Int32) -> Void = library.function("pango_layout_set_width")
  static let layoutSetWrap: @convention(c) (Handle, Int32) -> Void = library.function("pango_layout_set_wrap")
  static let layoutGetLineCount: @convention(c) (Handle) -> Int32 = library.function("pango_layout_get_line_count")
  static let layoutGetLine: @convention(c) (Handle, Int32) -> Handle =
    library.function("pango_layout_get_line_readonly")
  static let lineGetStartIndex: @convention(c) (Handle) -> Int32 = library.function("pango_layout_line_get_start_index")
  static let lineGetResolvedDirection: @convention(c) (Handle) -> Int32 =
    library.function("pango_layout_line_get_resolved_direction")
  static let lineGetExtents: @convention(c) (Handle, UnsafeMutableRawPointer?, UnsafeMutableRawPointer?) -> Void =
    library.function("pango_layout_line_get_extents")
  static let lineGetRanges: @convention(c) (Handle, Int32, Int32, Out<Out<Int32>?>, Out<Int32>) -> Void =
    library.function("pango_layout_line_get_x_ranges")
  static let lineIndexToX: @convention(c) (Handle, Int32, Int32, Out<Int32>) -> Void =
    library.function("pango_layout_line_index_to_x")
  static let showLine: @convention(c) (Handle, Handle) -> Void = library.function("pango_cairo_show_layout_line")
}
