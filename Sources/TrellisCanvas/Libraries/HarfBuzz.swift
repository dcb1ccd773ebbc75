import TrellisFoundation

/// The functions and constants of HarfBuzz that are used. Pango depends on it, so it is there whenever Pango is.
///
/// Checked against `pkg-config harfbuzz`: <hb.h>
enum HarfBuzz {
  static let library: SharedLibrary = SharedLibrary(
    "libharfbuzz.so.0", package: "libharfbuzz0b", newestFunction: "hb_font_get_nominal_glyph")

  /// C: `hb_feature_t`
  struct Feature {
    var tag: UInt32 = 0
    var value: UInt32 = 1
    var start: UInt32 = 0
    var end: UInt32 = .max
  }

  /// C: `hb_glyph_extents_t`
  struct GlyphExtents {
    var xBearing: Int32 = 0
    var yBearing: Int32 = 0
    var width: Int32 = 0
    var height: Int32 = 0
  }

  static let tabularNumbers: UInt32 = 0x746E_756D  // HB_TAG('t', 'n', 'u', 'm')
  static let infoSize: Int = 20  // sizeof(hb_glyph_info_t)
  static let glyphOffset: Int = 0  // offsetof(hb_glyph_info_t, codepoint)
  static let positionSize: Int = 20  // sizeof(hb_glyph_position_t)
  static let advanceOffset: Int = 0  // offsetof(hb_glyph_position_t, x_advance)
  static let xOffset: Int = 8  // offsetof(hb_glyph_position_t, x_offset)
  static let yOffset: Int = 12  // offsetof(hb_glyph_position_t, y_offset)
  static let fontExtentsSize: Int = 48  // sizeof(hb_font_extents_t)
  static let ascenderOffset: Int = 0  // offsetof(hb_font_extents_t, ascender)
  static let descenderOffset: Int = 4  // offsetof(hb_font_extents_t, descender)

  static let bufferCreate: @convention(c) () -> Handle = library.function("hb_buffer_create")
  static let bufferClear: @convention(c) (Handle) -> Void = library.function("hb_buffer_clear_contents")
  static let bufferAdd: @convention(c) (Handle, UnsafeRawPointer?, Int32, UInt32, Int32) -> Void =
    library.function("hb_buffer_add_utf8")
  static let bufferGuessProperties: @convention(c) (Handle) -> Void =
    library.function("hb_buffer_guess_segment_properties")
  static let bufferGetInfos: @convention(c) (Handle, Out<UInt32>) -> UnsafeMutableRawPointer? =
    library.function("hb_buffer_get_glyph_infos")
  static let bufferGetPositions: @convention(c) (Handle, Out<UInt32>) -> UnsafeMutableRawPointer? =
    library.function("hb_buffer_get_glyph_positions")
  static let shape: @convention(c) (Handle, Handle, UnsafeRawPointer?, UInt32) -> Void = library.function("hb_shape")
  static let fontGetGlyph: @convention(c) (Handle, UInt32, Out<UInt32>) -> Int32 =
    library.function("hb_font_get_nominal_glyph")
  static let fontGetExtents: @convention(c) (Handle, UnsafeMutableRawPointer) -> Int32 =
    library.function("hb_font_get_h_extents")
  static let fontGetGlyphExtents: @convention(c) (Handle, UInt32, UnsafeMutableRawPointer) -> Int32 =
    library.function("hb_font_get_glyph_extents")
}
