import TrellisCanvas
import TrellisFoundation

/// The functions and constants of GDK for popups, drags, keyboard layouts and windows that draw their own frames.
///
/// Checked against `pkg-config gtk4`: <gtk/gtk.h>
enum GDK {
  static let library: SharedLibrary = SharedLibrary(
    "libgtk-4.so.1", package: "libgtk-4-1", newestFunction: "gdk_popup_layout_set_shadow_width")

  typealias Ready = @convention(c) (Handle, Handle, UnsafeMutableRawPointer) -> Void

  /// C: `GdkKeymapKey`
  struct KeymapKey {
    var keycode: UInt32
    var group: Int32
    var level: Int32
  }

  static let northWest: Int32 = 1  // GDK_GRAVITY_NORTH_WEST
  static let northEast: Int32 = 3  // GDK_GRAVITY_NORTH_EAST
  static let southWest: Int32 = 7  // GDK_GRAVITY_SOUTH_WEST
  static let flipX: UInt32 = 1  // GDK_ANCHOR_FLIP_X
  static let flipY: UInt32 = 2  // GDK_ANCHOR_FLIP_Y
  static let slide: UInt32 = 12  // GDK_ANCHOR_SLIDE
  static let motion: Int32 = 1  // GDK_MOTION_NOTIFY
  static let buttonPress: Int32 = 2  // GDK_BUTTON_PRESS
  static let buttonRelease: Int32 = 3  // GDK_BUTTON_RELEASE
  static let enter: Int32 = 6  // GDK_ENTER_NOTIFY
  static let leave: Int32 = 7  // GDK_LEAVE_NOTIFY
  static let scroll: Int32 = 15  // GDK_SCROLL
  static let touchBegin: Int32 = 17  // GDK_TOUCH_BEGIN
  static let touchUpdate: Int32 = 18  // GDK_TOUCH_UPDATE
  static let touchEnd: Int32 = 19  // GDK_TOUCH_END
  static let scrollUp: Int32 = 0  // GDK_SCROLL_UP
  static let scrollDown: Int32 = 1  // GDK_SCROLL_DOWN
  static let scrollSmooth: Int32 = 4  // GDK_SCROLL_SMOOTH
  static let primaryButton: UInt32 = 1  // GDK_BUTTON_PRIMARY
  static let middleButton: UInt32 = 2  // GDK_BUTTON_MIDDLE
  static let copy: UInt32 = 1  // GDK_ACTION_COPY

  // MARK: Surfaces

  static let displayIsComposited: @convention(c) (Handle) -> Int32 = library.function("gdk_display_is_composited")
  static let popupNew: @convention(c) (Handle, Int32) -> Handle = library.function("gdk_surface_new_popup")
  static let popupPresent: @convention(c) (Handle, Int32, Int32, Handle) -> Int32 = library.function(
    "gdk_popup_present")
  static let popupGetX: @convention(c) (Handle) -> Int32 = library.function("gdk_popup_get_position_x")
  static let popupGetY: @convention(c) (Handle) -> Int32 = library.function("gdk_popup_get_position_y")
  static let layoutNew: @convention(c) (UnsafeRawPointer, Int32, Int32) -> Handle = library.function(
    "gdk_popup_layout_new")
  static let layoutSetOffset: @convention(c) (Handle, Int32, Int32) -> Void = library.function(
    "gdk_popup_layout_set_offset")
  static let layoutSetHints: @convention(c) (Handle, UInt32) -> Void = library.function(
    "gdk_popup_layout_set_anchor_hints")
  static let layoutSetShadow: @convention(c) (Handle, Int32, Int32, Int32, Int32) -> Void = library.function(
    "gdk_popup_layout_set_shadow_width")
  static let layoutUnref: @convention(c) (Handle) -> Void = library.function("gdk_popup_layout_unref")
  static let surfaceDestroy: @convention(c) (Handle) -> Void = library.function("gdk_surface_destroy")
  static let surfaceSetInputRegion: @convention(c) (Handle, Handle) -> Void = library.function(
    "gdk_surface_set_input_region")
  static let surfaceSetCursor: @convention(c) (Handle, Handle?) -> Void = library.function("gdk_surface_set_cursor")
  static let cursorNew: @convention(c) (CString, Handle?) -> Handle? = library.function("gdk_cursor_new_from_name")
  static let regionNew: @convention(c) (UnsafeRawPointer) -> Handle = library.function("cairo_region_create_rectangle")
  static let regionDestroy: @convention(c) (Handle) -> Void = library.function("cairo_region_destroy")
  static let rendererNew: @convention(c) () -> Handle = library.function("gsk_cairo_renderer_new")
  static let rendererRealize: @convention(c) (Handle, Handle, UnsafeMutableRawPointer?) -> Int32 = library.function(
    "gsk_renderer_realize")
  static let rendererUnrealize: @convention(c) (Handle) -> Void = library.function("gsk_renderer_unrealize")
  static let render: @convention(c) (Handle, Handle, Handle?) -> Void = library.function("gsk_renderer_render")
  static let snapshotNew: @convention(c) () -> Handle = library.function("gtk_snapshot_new")
  static let snapshotFinish: @convention(c) (Handle) -> Handle? = library.function("gtk_snapshot_free_to_node")
  static let beginMove: @convention(c) (Handle, Handle, Int32, Double, Double, UInt32) -> Void = library.function(
    "gdk_toplevel_begin_move")

  // MARK: Events

  static let eventRef: @convention(c) (Handle) -> Handle = library.function("gdk_event_ref")
  static let eventUnref: @convention(c) (Handle) -> Void = library.function("gdk_event_unref")
  static let eventType: @convention(c) (Handle) -> Int32 = library.function("gdk_event_get_event_type")
  static let eventPosition: @convention(c) (Handle, Out<Double>, Out<Double>) -> Int32 = library.function(
    "gdk_event_get_position")
  static let eventModifiers: @convention(c) (Handle) -> UInt32 = library.function("gdk_event_get_modifier_state")
  static let eventDevice: @convention(c) (Handle) -> Handle? = library.function("gdk_event_get_device")
  static let eventTime: @convention(c) (Handle) -> UInt32 = library.function("gdk_event_get_time")
  static let eventButton: @convention(c) (Handle) -> UInt32 = library.function("gdk_button_event_get_button")
  static let scrollDirection: @convention(c) (Handle) -> Int32 = library.function("gdk_scroll_event_get_direction")
  static let scrollUnit: @convention(c) (Handle) -> Int32 = library.function("gdk_scroll_event_get_unit")
  static let scrollDeltas: @convention(c) (Handle, Out<Double>, Out<Double>) -> Void = library.function(
    "gdk_scroll_event_get_deltas")
  static let mapKeycode:
    @convention(c) (Handle, UInt32, Out<UnsafeMutableRawPointer?>, Out<Out<UInt32>?>, Out<Int32>) -> Int32 =
      library.function("gdk_display_map_keycode")

  // MARK: Drags and selections

  static let primaryClipboard: @convention(c) (Handle) -> Handle = library.function("gdk_display_get_primary_clipboard")
  static let dragBegin: @convention(c) (Handle, Handle, Handle, UInt32, Double, Double) -> Handle? = library.function(
    "gdk_drag_begin")
  static let dragDone: @convention(c) (Handle, Int32) -> Void = library.function("gdk_drag_drop_done")
  static let dragIcon: @convention(c) (Handle) -> Handle = library.function("gtk_drag_icon_get_for_drag")
  static let dragIconSetChild: @convention(c) (Handle, Handle) -> Void = library.function("gtk_drag_icon_set_child")
  static let imageNew: @convention(c) (CString) -> Handle = library.function("gtk_image_new_from_icon_name")
  static let dropTargetNew: @convention(c) (Handle?, UInt32) -> Handle = library.function("gtk_drop_target_async_new")
  static let dropFormats: @convention(c) (Handle) -> Handle = library.function("gdk_drop_get_formats")
  static let formatsContain: @convention(c) (Handle, CString) -> Int32 = library.function(
    "gdk_content_formats_contain_mime_type")
  static let dropRead: @convention(c) (Handle, Out<CString?>, Int32, Handle?, Ready, UnsafeMutableRawPointer) -> Void =
    library.function("gdk_drop_read_async")
  static let dropReadFinish: @convention(c) (Handle, Handle, Out<CString?>, UnsafeMutableRawPointer?) -> Handle? =
    library.function("gdk_drop_read_finish")
  static let dropStatus: @convention(c) (Handle, UInt32, UInt32) -> Void = library.function("gdk_drop_status")
  static let dropFinish: @convention(c) (Handle, UInt32) -> Void = library.function("gdk_drop_finish")
}
