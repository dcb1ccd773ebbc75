import TrellisFoundation

/// Checked against `pkg-config sqlite3`: <sqlite3.h>
enum SQLite {
  /// Upserts came with 3.24, and this function with 3.25.
  static let library: SharedLibrary = SharedLibrary(
    "libsqlite3.so.0", package: "libsqlite3-0", newestFunction: "sqlite3_create_window_function")

  typealias Function = @convention(c) (Handle?, Int32, UnsafeMutablePointer<Handle?>?) -> Void
  typealias BusyHandler = @convention(c) (UnsafeMutableRawPointer?, Int32) -> Int32

  static let ok: Int32 = 0  // SQLITE_OK
  static let error: Int32 = 1  // SQLITE_ERROR
  static let busy: Int32 = 5  // SQLITE_BUSY
  static let corrupt: Int32 = 11  // SQLITE_CORRUPT
  static let notADatabase: Int32 = 26  // SQLITE_NOTADB
  static let row: Int32 = 100  // SQLITE_ROW
  static let done: Int32 = 101  // SQLITE_DONE

  static let openReadOnly: Int32 = 0x1  // SQLITE_OPEN_READONLY
  static let openReadWrite: Int32 = 0x2  // SQLITE_OPEN_READWRITE
  static let openCreate: Int32 = 0x4  // SQLITE_OPEN_CREATE
  static let openURI: Int32 = 0x40  // SQLITE_OPEN_URI
  static let openNoMutex: Int32 = 0x8000  // SQLITE_OPEN_NOMUTEX

  static let integer: Int32 = 1  // SQLITE_INTEGER
  static let float: Int32 = 2  // SQLITE_FLOAT
  static let text: Int32 = 3  // SQLITE_TEXT
  static let blob: Int32 = 4  // SQLITE_BLOB
  static let utf8: Int32 = 1  // SQLITE_UTF8
  static let deterministic: Int32 = 0x800  // SQLITE_DETERMINISTIC

  static let open: @convention(c) (CString, Out<Handle?>, Int32, CString?) -> Int32 = library.function(
    "sqlite3_open_v2")
  static let close: @convention(c) (Handle?) -> Int32 = library.function("sqlite3_close_v2")
  static let message: @convention(c) (Handle?) -> CString = library.function("sqlite3_errmsg")
  static let systemError: @convention(c) (Handle?) -> Int32 = library.function("sqlite3_system_errno")
  static let isAutocommitting: @convention(c) (Handle) -> Int32 = library.function("sqlite3_get_autocommit")
  static let setBusyHandler: @convention(c) (Handle, BusyHandler, UnsafeMutableRawPointer?) -> Int32 =
    library.function("sqlite3_busy_handler")

  static let prepare: @convention(c) (Handle, CString, Int32, Out<Handle?>, UnsafeMutableRawPointer?) -> Int32 =
    library.function("sqlite3_prepare_v2")
  static let step: @convention(c) (Handle) -> Int32 = library.function("sqlite3_step")
  static let reset: @convention(c) (Handle) -> Int32 = library.function("sqlite3_reset")
  static let clearBindings: @convention(c) (Handle) -> Int32 = library.function("sqlite3_clear_bindings")
  static let finalize: @convention(c) (Handle) -> Int32 = library.function("sqlite3_finalize")
  static let parameterCount: @convention(c) (Handle) -> Int32 = library.function("sqlite3_bind_parameter_count")
  static let column: @convention(c) (Handle, Int32) -> Handle = library.function("sqlite3_column_value")

  static let bindNull: @convention(c) (Handle, Int32) -> Int32 = library.function("sqlite3_bind_null")
  static let bindInteger: @convention(c) (Handle, Int32, Int64) -> Int32 = library.function("sqlite3_bind_int64")
  static let bindReal: @convention(c) (Handle, Int32, Double) -> Int32 = library.function("sqlite3_bind_double")
  static let bindText: @convention(c) (Handle, Int32, UnsafeRawPointer, UInt64, UnsafeRawPointer?, UInt8) -> Int32 =
    library.function("sqlite3_bind_text64")
  static let bindBlob: @convention(c) (Handle, Int32, UnsafeRawPointer, UInt64, UnsafeRawPointer?) -> Int32 =
    library.function("sqlite3_bind_blob64")

  static let valueType: @convention(c) (Handle) -> Int32 = library.function("sqlite3_value_type")
  static let valueInteger: @convention(c) (Handle) -> Int64 = library.function("sqlite3_value_int64")
  static let valueReal: @convention(c) (Handle) -> Double = library.function("sqlite3_value_double")
  static let valueBytes: @convention(c) (Handle) -> UnsafeRawPointer? = library.function("sqlite3_value_blob")
  static let valueLength: @convention(c) (Handle) -> Int32 = library.function("sqlite3_value_bytes")

  static let createFunction:
    @convention(c) (Handle, CString, Int32, Int32, UnsafeMutableRawPointer?, Function, Handle?, Handle?) -> Int32 =
      library.function("sqlite3_create_function")
  static let userData: @convention(c) (Handle?) -> UnsafeMutableRawPointer? = library.function("sqlite3_user_data")
  static let resultInteger: @convention(c) (Handle?, Int64) -> Void = library.function("sqlite3_result_int64")
  static let resultReal: @convention(c) (Handle?, Double) -> Void = library.function("sqlite3_result_double")
  static let resultText: @convention(c) (Handle?, UnsafeRawPointer, UInt64, UnsafeRawPointer?, UInt8) -> Void =
    library.function("sqlite3_result_text64")
  static let resultBlob: @convention(c) (Handle?, UnsafeRawPointer, UInt64, UnsafeRawPointer?) -> Void =
    library.function("sqlite3_result_blob64")

  static let beginBackup: @convention(c) (Handle, CString, Handle, CString) -> Handle? = library.function(
    "sqlite3_backup_init")
  static let stepBackup: @convention(c) (Handle, Int32) -> Int32 = library.function("sqlite3_backup_step")
  static let finishBackup: @convention(c) (Handle) -> Int32 = library.function("sqlite3_backup_finish")
}
