import TrellisCanvas
import TrellisFoundation

/// The functions and constants of GIO's D-Bus, and of the variants that its messages hold.
///
/// Checked against `pkg-config gio-2.0`: <gio/gio.h>
enum GDBus {
  static let library: SharedLibrary = SharedLibrary(
    "libgio-2.0.so.0", package: "libglib2.0-0", newestFunction: "g_dbus_connection_add_filter")

  typealias Filter = @convention(c) (Handle, Handle, Int32, UnsafeMutableRawPointer) -> Handle?
  typealias Ready = @convention(c) (Handle, Handle, UnsafeMutableRawPointer) -> Void
  typealias Release = @convention(c) (UnsafeMutableRawPointer) -> Void
  typealias Handler =
    @convention(c) (Handle, CString?, CString, CString, CString, Handle, UnsafeMutableRawPointer) -> Void

  static let session: Int32 = 2  // G_BUS_TYPE_SESSION
  static let asClient: UInt32 = 1  // G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
  static let toMessageBus: UInt32 = 8  // G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION
  static let methodCall: Int32 = 1  // G_DBUS_MESSAGE_TYPE_METHOD_CALL

  // MARK: Connections

  static let get: @convention(c) (Int32, Handle?, UnsafeMutableRawPointer?) -> Handle? = library.function(
    "g_bus_get_sync")
  static let connect: @convention(c) (CString, UInt32, Handle?, Handle?, UnsafeMutableRawPointer?) -> Handle? =
    library.function("g_dbus_connection_new_for_address_sync")
  static let setExitOnClose: @convention(c) (Handle, Int32) -> Void = library.function(
    "g_dbus_connection_set_exit_on_close")
  static let uniqueName: @convention(c) (Handle) -> CString? = library.function("g_dbus_connection_get_unique_name")
  static let callAndWait:
    @convention(c) (
      Handle, CString, CString, CString, CString, Handle?, Handle?, UInt32, Int32, Handle?, UnsafeMutableRawPointer?
    ) -> Handle? = library.function("g_dbus_connection_call_sync")
  static let call:
    @convention(c) (
      Handle, CString, CString, CString, CString, Handle?, Handle?, UInt32, Int32, Handle?, Ready,
      UnsafeMutableRawPointer
    ) -> Void = library.function("g_dbus_connection_call")
  static let callFinish: @convention(c) (Handle, Handle, UnsafeMutableRawPointer?) -> Handle? = library.function(
    "g_dbus_connection_call_finish")
  static let subscribe:
    @convention(c) (
      Handle, CString, CString, CString, CString, CString?, UInt32, Handler, UnsafeMutableRawPointer, Release
    ) -> UInt32 = library.function("g_dbus_connection_signal_subscribe")
  static let unsubscribe: @convention(c) (Handle, UInt32) -> Void = library.function(
    "g_dbus_connection_signal_unsubscribe")
  static let emit:
    @convention(c) (Handle, CString?, CString, CString, CString, Handle?, UnsafeMutableRawPointer?) -> Int32 =
      library.function("g_dbus_connection_emit_signal")
  static let addFilter: @convention(c) (Handle, Filter, UnsafeMutableRawPointer, Release?) -> UInt32 = library.function(
    "g_dbus_connection_add_filter")
  static let send:
    @convention(c) (Handle, Handle, UInt32, UnsafeMutableRawPointer?, UnsafeMutableRawPointer?) -> Int32 =
      library.function("g_dbus_connection_send_message")

  // MARK: Messages

  static let messageType: @convention(c) (Handle) -> Int32 = library.function("g_dbus_message_get_message_type")
  static let messagePath: @convention(c) (Handle) -> CString? = library.function("g_dbus_message_get_path")
  static let messageInterface: @convention(c) (Handle) -> CString? = library.function("g_dbus_message_get_interface")
  static let messageMember: @convention(c) (Handle) -> CString? = library.function("g_dbus_message_get_member")
  static let messageBody: @convention(c) (Handle) -> Handle? = library.function("g_dbus_message_get_body")
  static let messageSetBody: @convention(c) (Handle, Handle) -> Void = library.function("g_dbus_message_set_body")
  static let replyNew: @convention(c) (Handle) -> Handle = library.function("g_dbus_message_new_method_reply")
  static let errorNew: @convention(c) (Handle, CString, CString) -> Handle = library.function(
    "g_dbus_message_new_method_error_literal")

  // MARK: Variants

  static let newBoolean: @convention(c) (Int32) -> Handle = library.function("g_variant_new_boolean")
  static let getBoolean: @convention(c) (Handle) -> Int32 = library.function("g_variant_get_boolean")
  static let newInt16: @convention(c) (Int16) -> Handle = library.function("g_variant_new_int16")
  static let getInt16: @convention(c) (Handle) -> Int16 = library.function("g_variant_get_int16")
  static let newInt32: @convention(c) (Int32) -> Handle = library.function("g_variant_new_int32")
  static let getInt32: @convention(c) (Handle) -> Int32 = library.function("g_variant_get_int32")
  static let newUInt32: @convention(c) (UInt32) -> Handle = library.function("g_variant_new_uint32")
  static let getUInt32: @convention(c) (Handle) -> UInt32 = library.function("g_variant_get_uint32")
  static let newDouble: @convention(c) (Double) -> Handle = library.function("g_variant_new_double")
  static let getDouble: @convention(c) (Handle) -> Double = library.function("g_variant_get_double")
  static let newString: @convention(c) (CString) -> Handle = library.function("g_variant_new_string")
  static let getString: @convention(c) (Handle, UnsafeMutableRawPointer?) -> CString = library.function(
    "g_variant_get_string")
  static let newPath: @convention(c) (CString) -> Handle = library.function("g_variant_new_object_path")
  static let newBytes: @convention(c) (CString) -> Handle = library.function("g_variant_new_bytestring")
  static let newVariant: @convention(c) (Handle) -> Handle = library.function("g_variant_new_variant")
  static let newTuple: @convention(c) (UnsafeRawPointer?, UInt) -> Handle = library.function("g_variant_new_tuple")
  static let newArray: @convention(c) (UnsafeRawPointer, UnsafeRawPointer?, UInt) -> Handle = library.function(
    "g_variant_new_array")
  static let newEntry: @convention(c) (Handle, Handle) -> Handle = library.function("g_variant_new_dict_entry")
  static let signature: @convention(c) (Handle) -> CString = library.function("g_variant_get_type_string")
  static let childCount: @convention(c) (Handle) -> UInt = library.function("g_variant_n_children")
  static let child: @convention(c) (Handle, UInt) -> Handle = library.function("g_variant_get_child_value")
  static let variantUnref: @convention(c) (Handle) -> Void = library.function("g_variant_unref")
}
