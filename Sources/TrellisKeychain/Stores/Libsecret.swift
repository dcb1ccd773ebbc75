import TrellisFoundation

/// The functions and constants of libsecret, and of the GLib that it brings.
///
/// The calls are sound because the signatures are the headers', and `KeyringStore` frees each object once, after its
/// last use. The functions that wait run a main context of their own, so any thread may call them.
///
/// Checked against `pkg-config libsecret-1`: <libsecret/secret.h>
enum Libsecret {
  static let library: SharedLibrary = SharedLibrary(
    "libsecret-1.so.0", package: "libsecret-1-0", newestFunction: "secret_password_searchv_sync")

  typealias Release = @convention(c) (Handle) -> Void
  typealias Hash = @convention(c) (Handle) -> UInt32
  typealias Equal = @convention(c) (Handle, Handle) -> Int32

  /// C: `GError`
  struct Failure {
    let domain: UInt32
    let code: Int32
    let message: CString
  }

  static let searchAll: UInt32 = 2  // SECRET_SEARCH_ALL
  static let searchUnlocking: UInt32 = 4  // SECRET_SEARCH_UNLOCK
  static let searchLoading: UInt32 = 8  // SECRET_SEARCH_LOAD_SECRETS
  static let textAttribute: Int = 0  // SECRET_SCHEMA_ATTRIBUTE_STRING
  static let sessionBus: Int32 = 2  // G_BUS_TYPE_SESSION

  static let newSchema: @convention(c) (CString, UInt32, Handle) -> Handle = library.function("secret_schema_newv")
  static let freeSchema: @convention(c) (Handle) -> Void = library.function("secret_schema_unref")
  static let search: @convention(c) (Handle, Handle, UInt32, Handle?, Out<UnsafeMutableRawPointer?>) -> Handle? =
    library.function("secret_password_searchv_sync")
  static let store:
    @convention(c) (Handle, Handle, CString?, CString, CString, Handle?, Out<UnsafeMutableRawPointer?>) -> Int32 =
      library.function("secret_password_storev_sync")
  static let clear: @convention(c) (Handle, Handle, Handle?, Out<UnsafeMutableRawPointer?>) -> Int32 =
    library.function("secret_password_clearv_sync")
  static let retrieve: @convention(c) (Handle, Handle?, Out<UnsafeMutableRawPointer?>?) -> Handle? = library.function(
    "secret_retrievable_retrieve_secret_sync")
  static let valueBytes: @convention(c) (Handle, Out<UInt>) -> UnsafeRawPointer = library.function("secret_value_get")
  static let freeValue: @convention(c) (Handle) -> Void = library.function("secret_value_unref")
  static let service: @convention(c) (UInt32, Handle?, Handle?) -> Handle? = library.function("secret_service_get_sync")
  static let keyringNamed: @convention(c) (Handle, CString, UInt32, Handle?, Handle?) -> Handle? = library.function(
    "secret_collection_for_alias_sync")
  static let isLocked: @convention(c) (Handle) -> Int32 = library.function("secret_collection_get_locked")

  // MARK: GLib

  static let sharedBus: @convention(c) (Int32, Handle?, Handle?) -> Handle? = library.function("g_bus_get_sync")
  static let setExitOnClose: @convention(c) (Handle, Int32) -> Void = library.function(
    "g_dbus_connection_set_exit_on_close")
  static let newTable: @convention(c) (Hash, Equal) -> Handle = library.function("g_hash_table_new")
  static let insert: @convention(c) (Handle, UnsafeRawPointer?, UnsafeRawPointer?) -> Int32 = library.function(
    "g_hash_table_insert")
  static let freeTable: @convention(c) (Handle) -> Void = library.function("g_hash_table_unref")
  static let hashText: Hash = library.function("g_str_hash")
  static let equalText: Equal = library.function("g_str_equal")
  static let listCount: @convention(c) (Handle?) -> UInt32 = library.function("g_list_length")
  static let listElement: @convention(c) (Handle?, UInt32) -> Handle = library.function("g_list_nth_data")
  static let freeList: @convention(c) (Handle?, Release) -> Void = library.function("g_list_free_full")
  static let unref: Release = library.function("g_object_unref")
  static let freeError: @convention(c) (UnsafeMutableRawPointer) -> Void = library.function("g_error_free")
}
