import TrellisCanvas
import TrellisFoundation

/// The functions and constants of GLib, GObject and GIO that are used.
///
/// Checked against `pkg-config gio-2.0`: <gio/gio.h>
enum GLib {
  static let library: SharedLibrary = SharedLibrary(
    "libgio-2.0.so.0", package: "libglib2.0-0", newestFunction: "g_app_info_launch_default_for_uri")

  typealias ClassInit = @convention(c) (UnsafeMutableRawPointer, UnsafeMutableRawPointer?) -> Void
  typealias Source = @convention(c) (UnsafeMutableRawPointer) -> Int32
  typealias Destroy = @convention(c) (UnsafeMutableRawPointer) -> Void
  typealias Release = @convention(c) (UnsafeMutableRawPointer, Handle) -> Void

  /// C: `GPollFD`
  struct PollRequest {
    var fd: Int32 = 0
    var events: UInt16 = 0
    var revents: UInt16 = 0
  }

  /// C: `GError`
  struct Failure {
    var domain: UInt32
    var code: Int32
    var message: CString
  }

  /// C: `GLogField`
  struct LogField {
    var key: CString
    var value: UnsafeRawPointer?
    var length: Int
  }

  typealias LogWriter = @convention(c) (Int32, UnsafeRawPointer, UInt, UnsafeMutableRawPointer?) -> Int32
  typealias Ready = @convention(c) (Handle, Handle, UnsafeMutableRawPointer) -> Void

  static let priorityAfterEvents: Int32 = 100  // G_PRIORITY_HIGH_IDLE
  static let typeBoolean: UInt = 20  // G_TYPE_BOOLEAN
  static let typeInt: UInt = 24  // G_TYPE_INT
  static let typeDouble: UInt = 60  // G_TYPE_DOUBLE
  static let typeString: UInt = 64  // G_TYPE_STRING
  static let matchSignalAndData: UInt32 = 17  // int(G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA)
  static let closesSource: UInt32 = 1  // G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE
  static let closesTarget: UInt32 = 2  // G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET
  static let logHandled: Int32 = 1  // G_LOG_WRITER_HANDLED
  static let valueSize: Int = 24  // sizeof(GValue)

  static let free: @convention(c) (UnsafeMutableRawPointer?) -> Void = library.function("g_free")
  static let errorFree: @convention(c) (UnsafeMutableRawPointer) -> Void = library.function("g_error_free")
  static let setProgramName: @convention(c) (CString) -> Void = library.function("g_set_prgname")

  // MARK: The main context

  static let contextDefault: @convention(c) () -> Handle = library.function("g_main_context_default")
  static let contextAcquire: @convention(c) (Handle) -> Int32 = library.function("g_main_context_acquire")
  static let contextPrepare: @convention(c) (Handle, Out<Int32>) -> Int32 = library.function("g_main_context_prepare")
  static let contextQuery: @convention(c) (Handle, Int32, Out<Int32>, UnsafeMutableRawPointer?, Int32) -> Int32 =
    library.function("g_main_context_query")
  static let contextCheck: @convention(c) (Handle, Int32, UnsafeMutableRawPointer?, Int32) -> Int32 =
    library.function("g_main_context_check")
  static let contextIteration: @convention(c) (Handle, Int32) -> Int32 = library.function("g_main_context_iteration")
  static let poll: @convention(c) (UnsafeMutableRawPointer?, UInt32, Int32) -> Int32 = library.function("g_poll")
  static let timeoutAdd: @convention(c) (Int32, UInt32, Source, UnsafeMutableRawPointer, Destroy) -> UInt32 =
    library.function("g_timeout_add_full")
  static let setLogWriter: @convention(c) (LogWriter, UnsafeMutableRawPointer?, UnsafeMutableRawPointer?) -> Void =
    library.function("g_log_set_writer_func")
  static let writeLog: @convention(c) (Int32, UnsafeRawPointer, UInt, UnsafeMutableRawPointer?) -> Int32 =
    library.function("g_log_writer_default")
  static let sourceRemove: @convention(c) (UInt32) -> Int32 = library.function("g_source_remove")

  // MARK: Objects

  static let registerType:
    @convention(c) (UInt, CString, UInt32, ClassInit, UInt32, UnsafeMutableRawPointer?, UInt32) -> UInt =
      library.function("g_type_register_static_simple")
  static let objectNew: @convention(c) (UInt, UInt32, UnsafeMutableRawPointer?, UnsafeMutableRawPointer?) -> Handle =
    library.function("g_object_new_with_properties")
  static let objectRefSink: @convention(c) (Handle) -> Handle = library.function("g_object_ref_sink")
  static let objectUnref: @convention(c) (Handle) -> Void = library.function("g_object_unref")
  static let objectGetProperty: @convention(c) (Handle, CString, UnsafeMutableRawPointer) -> Void =
    library.function("g_object_get_property")
  static let objectSetProperty: @convention(c) (Handle, CString, UnsafeRawPointer) -> Void =
    library.function("g_object_set_property")
  static let signalConnect:
    @convention(c) (Handle, CString, UnsafeRawPointer, UnsafeMutableRawPointer, Release, UInt32) -> UInt =
      library.function("g_signal_connect_data")
  static let signalLookup: @convention(c) (CString, UInt) -> UInt32 = library.function("g_signal_lookup")
  static let signalFindHandler: @convention(c) (Handle, UInt32, UInt32, UInt32, Handle?, Handle?, Handle?) -> UInt =
    library.function("g_signal_handler_find")
  static let signalBlock: @convention(c) (Handle, UInt) -> Void = library.function("g_signal_handler_block")
  static let signalUnblock: @convention(c) (Handle, UInt) -> Void = library.function("g_signal_handler_unblock")
  static let typeName: @convention(c) (Handle) -> CString = library.function("g_type_name_from_instance")
  static let valueGetDouble: @convention(c) (UnsafeRawPointer) -> Double = library.function("g_value_get_double")
  static let valueInit: @convention(c) (UnsafeMutableRawPointer, UInt) -> UnsafeMutableRawPointer =
    library.function("g_value_init")
  static let valueUnset: @convention(c) (UnsafeMutableRawPointer) -> Void = library.function("g_value_unset")
  static let valueGetString: @convention(c) (UnsafeRawPointer) -> CString? = library.function("g_value_get_string")
  static let valueGetBoolean: @convention(c) (UnsafeRawPointer) -> Int32 = library.function("g_value_get_boolean")
  static let valueSetBoolean: @convention(c) (UnsafeMutableRawPointer, Int32) -> Void =
    library.function("g_value_set_boolean")
  static let listModelGetItem: @convention(c) (Handle, UInt32) -> Handle? = library.function("g_list_model_get_item")

  // MARK: The rest of the desktop

  static let bytesNew: @convention(c) (UnsafeRawPointer?, UInt) -> Handle = library.function("g_bytes_new")
  static let bytesUnref: @convention(c) (Handle) -> Void = library.function("g_bytes_unref")
  static let memoryStreamNew: @convention(c) () -> Handle = library.function("g_memory_output_stream_new_resizable")
  static let memoryStreamGetData: @convention(c) (Handle) -> UnsafeMutableRawPointer? = library.function(
    "g_memory_output_stream_get_data")
  static let splice: @convention(c) (Handle, Handle, UInt32, Int32, Handle?, Ready, UnsafeMutableRawPointer) -> Void =
    library.function("g_output_stream_splice_async")
  static let spliceFinish: @convention(c) (Handle, Handle, UnsafeMutableRawPointer?) -> Int = library.function(
    "g_output_stream_splice_finish")
  static let launchForURI: @convention(c) (CString, Handle?, Out<UnsafeMutableRawPointer?>) -> Int32 =
    library.function("g_app_info_launch_default_for_uri")
  static let fileNew: @convention(c) (CString) -> Handle = library.function("g_file_new_for_path")
  static let fileGetPath: @convention(c) (Handle) -> Out<CChar>? = library.function("g_file_get_path")
  static let objectRef: @convention(c) (Handle) -> Handle = library.function("g_object_ref")
  static let valueGetInt: @convention(c) (UnsafeRawPointer) -> Int32 = library.function("g_value_get_int")
}
