import TrellisFoundation

/// The functions and constants of GIO's D-Bus that notifications need.
///
/// The calls are sound because the signatures are the headers', a connection may be used from any thread, each new
/// variant is taken over by the call that it is passed to, and a variant's type is checked before it is read.
///
/// Checked against `pkg-config gio-2.0`: <gio/gio.h>
enum GIO {
  static let library: SharedLibrary = SharedLibrary(
    "libgio-2.0.so.0", package: "libglib2.0-0", newestFunction: "g_dbus_connection_add_filter")

  typealias Filter = @convention(c) (Handle, Handle, Int32, UnsafeMutableRawPointer) -> Handle?
  typealias Release = @convention(c) (UnsafeMutableRawPointer) -> Void

  static let session: Int32 = 2  // G_BUS_TYPE_SESSION
  static let asClient: UInt32 = 1  // G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
  static let toMessageBus: UInt32 = 8  // G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION
  static let signal: Int32 = 4  // G_DBUS_MESSAGE_TYPE_SIGNAL

  static let address: @convention(c) (Int32, Handle?, Handle?) -> Out<CChar>? = library.function(
    "g_dbus_address_get_for_bus_sync")
  static let connect: @convention(c) (CString, UInt32, Handle?, Handle?, Handle?) -> Handle? = library.function(
    "g_dbus_connection_new_for_address_sync")
  static let call:
    @convention(c) (Handle, CString, CString, CString, CString, Handle?, Handle?, UInt32, Int32, Handle?, Handle?) ->
      Handle? = library.function("g_dbus_connection_call_sync")
  static let emit: @convention(c) (Handle, CString?, CString, CString, CString, Handle?, Handle?) -> Int32 =
    library.function("g_dbus_connection_emit_signal")
  static let addFilter: @convention(c) (Handle, Filter, UnsafeMutableRawPointer, Release?) -> UInt32 = library.function(
    "g_dbus_connection_add_filter")
  static let unref: @convention(c) (Handle) -> Void = library.function("g_object_unref")
  static let free: @convention(c) (UnsafeMutableRawPointer?) -> Void = library.function("g_free")

  static let messageType: @convention(c) (Handle) -> Int32 = library.function("g_dbus_message_get_message_type")
  static let messageSender: @convention(c) (Handle) -> CString? = library.function("g_dbus_message_get_sender")
  static let messageMember: @convention(c) (Handle) -> CString? = library.function("g_dbus_message_get_member")
  static let messageBody: @convention(c) (Handle) -> Handle? = library.function("g_dbus_message_get_body")

  static let newBoolean: @convention(c) (Int32) -> Handle = library.function("g_variant_new_boolean")
  static let newByte: @convention(c) (UInt8) -> Handle = library.function("g_variant_new_byte")
  static let newInt32: @convention(c) (Int32) -> Handle = library.function("g_variant_new_int32")
  static let newUInt32: @convention(c) (UInt32) -> Handle = library.function("g_variant_new_uint32")
  static let newInt64: @convention(c) (Int64) -> Handle = library.function("g_variant_new_int64")
  static let newString: @convention(c) (CString) -> Handle = library.function("g_variant_new_string")
  static let newVariant: @convention(c) (Handle) -> Handle = library.function("g_variant_new_variant")
  static let newEntry: @convention(c) (Handle, Handle) -> Handle = library.function("g_variant_new_dict_entry")
  static let newTuple: @convention(c) (UnsafeRawPointer?, UInt) -> Handle = library.function("g_variant_new_tuple")
  static let newArray: @convention(c) (UnsafeRawPointer, UnsafeRawPointer?, UInt) -> Handle = library.function(
    "g_variant_new_array")
  static let signature: @convention(c) (Handle) -> CString = library.function("g_variant_get_type_string")
  static let getUInt32: @convention(c) (Handle) -> UInt32 = library.function("g_variant_get_uint32")
  static let getString: @convention(c) (Handle, Handle?) -> CString = library.function("g_variant_get_string")
  static let childCount: @convention(c) (Handle) -> UInt = library.function("g_variant_n_children")
  static let child: @convention(c) (Handle, UInt) -> Handle = library.function("g_variant_get_child_value")
  static let freeVariant: @convention(c) (Handle) -> Void = library.function("g_variant_unref")
}
