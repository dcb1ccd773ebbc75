import TrellisCanvas
import TrellisFoundation

/// The functions and constants of GTK, GDK and GSK that are used.
///
/// Checked against `pkg-config gtk4`: <gtk/gtk.h>
enum GTK {
  static let library: SharedLibrary = SharedLibrary(
    "libgtk-4.so.1", package: "libgtk-4-1", newestFunction: "gtk_event_controller_scroll_get_unit")

  typealias Tick = @convention(c) (Handle, Handle, UnsafeMutableRawPointer) -> Int32
  typealias Release = @convention(c) (UnsafeMutableRawPointer) -> Void
  typealias Ready = @convention(c) (Handle, Handle, UnsafeMutableRawPointer) -> Void
  typealias Allocate = @convention(c) (Handle, Int32, Int32, Int32) -> Void
  typealias Snapshot = @convention(c) (Handle, Handle) -> Void

  /// C: `GdkRectangle`
  struct Rectangle {
    var x: Int32 = 0
    var y: Int32 = 0
    var width: Int32 = 0
    var height: Int32 = 0
  }

  static let widgetSize: UInt32 = 32  // sizeof(GtkWidget)
  static let widgetClassSize: UInt32 = 408  // sizeof(GtkWidgetClass)
  static let allocateOffset: Int = 200  // offsetof(GtkWidgetClass, size_allocate)
  static let snapshotOffset: Int = 320  // offsetof(GtkWidgetClass, snapshot)
  static let stateMinimized: UInt32 = 1  // GDK_TOPLEVEL_STATE_MINIMIZED
  static let stateMaximized: UInt32 = 2  // GDK_TOPLEVEL_STATE_MAXIMIZED
  static let stateTiled: UInt32 = 128  // GDK_TOPLEVEL_STATE_TILED
  static let stateFullScreen: UInt32 = 8  // GDK_TOPLEVEL_STATE_FULLSCREEN
  static let styleOfApplication: UInt32 = 600  // GTK_STYLE_PROVIDER_PRIORITY_APPLICATION
  static let chooseFile: Int32 = 0  // GTK_FILE_CHOOSER_ACTION_OPEN
  static let chooseDestination: Int32 = 1  // GTK_FILE_CHOOSER_ACTION_SAVE
  static let chooseFolder: Int32 = 2  // GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
  static let accepted: Int32 = -3  // GTK_RESPONSE_ACCEPT
  static let scrollBothAxes: UInt32 = 3  // GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES
  static let scrollKinetic: UInt32 = 8  // GTK_EVENT_CONTROLLER_SCROLL_KINETIC
  static let scrollUnitWheel: Int32 = 0  // GDK_SCROLL_UNIT_WHEEL
  static let phaseCapture: Int32 = 1  // GTK_PHASE_CAPTURE
  static let secondaryButton: UInt32 = 3  // GDK_BUTTON_SECONDARY
  static let shiftMask: UInt32 = 1  // GDK_SHIFT_MASK
  static let lockMask: UInt32 = 2  // GDK_LOCK_MASK
  static let controlMask: UInt32 = 4  // GDK_CONTROL_MASK
  static let altMask: UInt32 = 8  // GDK_ALT_MASK
  static let superMask: UInt32 = 0x400_0000  // GDK_SUPER_MASK

  static let minorVersion: @convention(c) () -> UInt32 = library.function("gtk_get_minor_version")
  static let disableSetLocale: @convention(c) () -> Void = library.function("gtk_disable_setlocale")
  static let initCheck: @convention(c) () -> Int32 = library.function("gtk_init_check")
  static let settingsGetDefault: @convention(c) () -> Handle = library.function("gtk_settings_get_default")
  static let displayGetDefault: @convention(c) () -> Handle = library.function("gdk_display_get_default")
  static let displayFlush: @convention(c) (Handle) -> Void = library.function("gdk_display_flush")
  static let displayGetMonitors: @convention(c) (Handle) -> Handle = library.function("gdk_display_get_monitors")
  static let displayGetClipboard: @convention(c) (Handle) -> Handle = library.function("gdk_display_get_clipboard")
  static let monitorGetGeometry: @convention(c) (Handle, UnsafeMutableRawPointer) -> Void =
    library.function("gdk_monitor_get_geometry")
  static let clipboardSetText: @convention(c) (Handle, CString) -> Void = library.function("gdk_clipboard_set_text")
  static let providerNewForBytes: @convention(c) (CString, Handle) -> Handle = library.function(
    "gdk_content_provider_new_for_bytes")
  static let providerNewUnion: @convention(c) (Out<Handle>, UInt) -> Handle = library.function(
    "gdk_content_provider_new_union")
  static let clipboardSetContent: @convention(c) (Handle, Handle) -> Int32 = library.function(
    "gdk_clipboard_set_content")
  static let clipboardRead:
    @convention(c) (Handle, Out<CString?>, Int32, Handle?, Ready, UnsafeMutableRawPointer) -> Void = library.function(
      "gdk_clipboard_read_async")
  static let clipboardReadFinish:
    @convention(c) (Handle, Handle, UnsafeMutableRawPointer?, UnsafeMutableRawPointer?) -> Handle? = library.function(
      "gdk_clipboard_read_finish")
  static let clipboardReadText: @convention(c) (Handle, Handle?, Ready, UnsafeMutableRawPointer) -> Void =
    library.function("gdk_clipboard_read_text_async")
  static let clipboardReadTextFinish: @convention(c) (Handle, Handle, UnsafeMutableRawPointer?) -> Out<CChar>? =
    library.function("gdk_clipboard_read_text_finish")

  // MARK: Windows and widgets

  static let windowNew: @convention(c) () -> Handle = library.function("gtk_window_new")
  static let windowSetTitle: @convention(c) (Handle, CString) -> Void = library.function("gtk_window_set_title")
  static let windowSetDefaultSize: @convention(c) (Handle, Int32, Int32) -> Void =
    library.function("gtk_window_set_default_size")
  static let windowSetResizable: @convention(c) (Handle, Int32) -> Void = library.function("gtk_window_set_resizable")
  static let windowSetDeletable: @convention(c) (Handle, Int32) -> Void = library.function("gtk_window_set_deletable")
  static let surfaceGetWidth: @convention(c) (Handle) -> Int32 = library.function("gdk_surface_get_width")
  static let surfaceGetHeight: @convention(c) (Handle) -> Int32 = library.function("gdk_surface_get_height")
  static let windowSetChild: @convention(c) (Handle, Handle) -> Void = library.function("gtk_window_set_child")
  static let windowIsActive: @convention(c) (Handle) -> Int32 = library.function("gtk_window_is_active")
  static let windowSetParent: @convention(c) (Handle, Handle?) -> Void = library.function(
    "gtk_window_set_transient_for")
  static let windowSetModal: @convention(c) (Handle, Int32) -> Void = library.function("gtk_window_set_modal")
  static let windowPresent: @convention(c) (Handle) -> Void = library.function("gtk_window_present")
  static let widgetSetVisible: @convention(c) (Handle, Int32) -> Void = library.function("gtk_widget_set_visible")
  static let windowDestroy: @convention(c) (Handle) -> Void = library.function("gtk_window_destroy")
  static let nativeGetSurface: @convention(c) (Handle) -> Handle = library.function("gtk_native_get_surface")
  static let nativeGetSurfaceTransform: @convention(c) (Handle, Out<Double>, Out<Double>) -> Void =
    library.function("gtk_native_get_surface_transform")
  static let surfaceGetType: @convention(c) () -> UInt = library.function("gdk_surface_get_type")
  static let widgetTranslate: @convention(c) (Handle, Handle, Double, Double, Out<Double>, Out<Double>) -> Int32 =
    library.function("gtk_widget_translate_coordinates")
  static let toplevelGetState: @convention(c) (Handle) -> UInt32 = library.function("gdk_toplevel_get_state")
  static let widgetGetType: @convention(c) () -> UInt = library.function("gtk_widget_get_type")
  static let widgetRealize: @convention(c) (Handle) -> Void = library.function("gtk_widget_realize")
  static let widgetSetSizeRequest: @convention(c) (Handle, Int32, Int32) -> Void =
    library.function("gtk_widget_set_size_request")
  static let widgetGetScaleFactor: @convention(c) (Handle) -> Int32 = library.function("gtk_widget_get_scale_factor")
  static let widgetSetCursor: @convention(c) (Handle, CString) -> Void = library.function(
    "gtk_widget_set_cursor_from_name")
  static let widgetQueueDraw: @convention(c) (Handle) -> Void = library.function("gtk_widget_queue_draw")
  static let widgetAddController: @convention(c) (Handle, Handle) -> Void =
    library.function("gtk_widget_add_controller")
  static let widgetAddTickCallback: @convention(c) (Handle, Tick, UnsafeMutableRawPointer, Release) -> UInt32 =
    library.function("gtk_widget_add_tick_callback")
  static let frameClockGetFrameTime: @convention(c) (Handle) -> Int64 =
    library.function("gdk_frame_clock_get_frame_time")

  // MARK: Frames and icons

  static let windowMinimize: @convention(c) (Handle) -> Void = library.function("gtk_window_minimize")
  static let windowMaximize: @convention(c) (Handle) -> Void = library.function("gtk_window_maximize")
  static let windowUnmaximize: @convention(c) (Handle) -> Void = library.function("gtk_window_unmaximize")
  static let windowFullscreen: @convention(c) (Handle) -> Void = library.function("gtk_window_fullscreen")
  static let windowUnfullscreen: @convention(c) (Handle) -> Void = library.function("gtk_window_unfullscreen")
  static let windowGetDefaultSize: @convention(c) (Handle, Out<Int32>, Out<Int32>) -> Void = library.function(
    "gtk_window_get_default_size")
  static let windowSetTitlebar: @convention(c) (Handle, Handle) -> Void = library.function("gtk_window_set_titlebar")
  static let windowSetStartupID: @convention(c) (Handle, CString) -> Void = library.function(
    "gtk_window_set_startup_id")
  static let windowSetDefaultIcon: @convention(c) (CString) -> Void = library.function(
    "gtk_window_set_default_icon_name")
  static let iconThemeGet: @convention(c) (Handle) -> Handle = library.function("gtk_icon_theme_get_for_display")
  static let iconThemeAddPath: @convention(c) (Handle, CString) -> Void = library.function(
    "gtk_icon_theme_add_search_path")
  static let widgetAddClass: @convention(c) (Handle, CString) -> Void = library.function("gtk_widget_add_css_class")
  static let fixedNew: @convention(c) () -> Handle = library.function("gtk_fixed_new")
  static let styleNew: @convention(c) () -> Handle = library.function("gtk_css_provider_new")
  static let styleLoad: @convention(c) (Handle, CString, Int) -> Void = library.function(
    "gtk_css_provider_load_from_data")
  static let styleAdd: @convention(c) (Handle, Handle, UInt32) -> Void = library.function(
    "gtk_style_context_add_provider_for_display")

  // MARK: File dialogs

  static let chooserNew: @convention(c) (CString, Handle?, Int32, CString, CString?) -> Handle = library.function(
    "gtk_file_chooser_native_new")
  static let chooserSetMany: @convention(c) (Handle, Int32) -> Void = library.function(
    "gtk_file_chooser_set_select_multiple")
  static let chooserSetName: @convention(c) (Handle, CString) -> Void = library.function(
    "gtk_file_chooser_set_current_name")
  static let chooserSetFolder: @convention(c) (Handle, Handle, UnsafeMutableRawPointer?) -> Int32 = library.function(
    "gtk_file_chooser_set_current_folder")
  static let chooserAddFilter: @convention(c) (Handle, Handle) -> Void = library.function("gtk_file_chooser_add_filter")
  static let chooserGetFiles: @convention(c) (Handle) -> Handle = library.function("gtk_file_chooser_get_files")
  static let filterNew: @convention(c) () -> Handle = library.function("gtk_file_filter_new")
  static let filterSetName: @convention(c) (Handle, CString) -> Void = library.function("gtk_file_filter_set_name")
  static let filterAddPattern: @convention(c) (Handle, CString) -> Void = library.function(
    "gtk_file_filter_add_pattern")
  static let dialogSetModal: @convention(c) (Handle, Int32) -> Void = library.function("gtk_native_dialog_set_modal")
  static let dialogShow: @convention(c) (Handle) -> Void = library.function("gtk_native_dialog_show")
  static let dialogHide: @convention(c) (Handle) -> Void = library.function("gtk_native_dialog_hide")

  // MARK: Drawing

  static let nativeGetRenderer: @convention(c) (Handle) -> Handle? = library.function("gtk_native_get_renderer")
  static let surfaceQueueRender: @convention(c) (Handle) -> Void = library.function("gdk_surface_queue_render")
  static let regionGetExtents: @convention(c) (Handle, UnsafeMutableRawPointer) -> Void =
    library.function("cairo_region_get_extents")
  static let cairoNodeNew: @convention(c) (UnsafeRawPointer) -> Handle = library.function("gsk_cairo_node_new")
  static let cairoNodeGetDrawContext: @convention(c) (Handle) -> Handle =
    library.function("gsk_cairo_node_get_draw_context")
  static let contextDestroy: @convention(c) (Handle) -> Void = library.function("cairo_destroy")
  static let nodeUnref: @convention(c) (Handle) -> Void = library.function("gsk_render_node_unref")
  static let snapshotAppendNode: @convention(c) (Handle, Handle) -> Void = library.function("gtk_snapshot_append_node")

  // MARK: Input

  static let gestureDragNew: @convention(c) () -> Handle = library.function("gtk_gesture_drag_new")
  static let gestureZoomNew: @convention(c) () -> Handle = library.function("gtk_gesture_zoom_new")
  static let gestureRotateNew: @convention(c) () -> Handle = library.function("gtk_gesture_rotate_new")
  static let gestureSetButton: @convention(c) (Handle, UInt32) -> Void = library.function(
    "gtk_gesture_single_set_button")
  static let motionControllerNew: @convention(c) () -> Handle = library.function("gtk_event_controller_motion_new")
  static let keyControllerNew: @convention(c) () -> Handle = library.function("gtk_event_controller_key_new")
  static let scrollControllerNew: @convention(c) (UInt32) -> Handle =
    library.function("gtk_event_controller_scroll_new")
  static let scrollControllerGetUnit: @convention(c) (Handle) -> Int32 =
    library.function("gtk_event_controller_scroll_get_unit")
  static let controllerReset: @convention(c) (Handle) -> Void = library.function("gtk_event_controller_reset")
  static let controllerSetPhase: @convention(c) (Handle, Int32) -> Void =
    library.function("gtk_event_controller_set_propagation_phase")
  static let controllerGetModifiers: @convention(c) (Handle) -> UInt32 =
    library.function("gtk_event_controller_get_current_event_state")
  static let controllerGetEvent: @convention(c) (Handle) -> Handle? =
    library.function("gtk_event_controller_get_current_event")
  static let keyvalName: @convention(c) (UInt32) -> CString? = library.function("gdk_keyval_name")
  static let keyvalToUnicode: @convention(c) (UInt32) -> UInt32 = library.function("gdk_keyval_to_unicode")

  // MARK: Input methods

  static let imMulticontextNew: @convention(c) () -> Handle = library.function("gtk_im_multicontext_new")
  static let imSimpleNew: @convention(c) () -> Handle = library.function("gtk_im_context_simple_new")
  static let imSetClientWidget: @convention(c) (Handle, Handle?) -> Void = library.function(
    "gtk_im_context_set_client_widget")
  static let imFilterKeypress: @convention(c) (Handle, Handle) -> Int32 = library.function(
    "gtk_im_context_filter_keypress")
  static let imFocusIn: @convention(c) (Handle) -> Void = library.function("gtk_im_context_focus_in")
  static let imFocusOut: @convention(c) (Handle) -> Void = library.function("gtk_im_context_focus_out")
  static let imReset: @convention(c) (Handle) -> Void = library.function("gtk_im_context_reset")
  static let imSetCursorLocation: @convention(c) (Handle, UnsafeRawPointer) -> Void = library.function(
    "gtk_im_context_set_cursor_location")
  static let imGetPreedit: @convention(c) (Handle, Out<Out<CChar>?>, UnsafeMutableRawPointer?, Out<Int32>) -> Void =
    library.function("gtk_im_context_get_preedit_string")
}
