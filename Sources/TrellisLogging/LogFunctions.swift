// swift-format-ignore-file: AlwaysUseLowerCamelCase

// The older way to log. `dso` tells Apple's system which binary holds the format, and is not needed here.

/// Writes a message from a format such as `%{public}@`.
public func os_log(
  _ message: StaticString, dso: UnsafeRawPointer? = #dsohandle, log: OSLog = .default, type: OSLogType = .default,
  _ args: any CVarArg...
) {
  if log.isEnabled(type: type) { log.write(OSLogMessage(format: message, arguments: args), at: type) }
}

/// Writes a message at a level, from a format such as `%{public}@`.
public func os_log(
  _ type: OSLogType, dso: UnsafeRawPointer = #dsohandle, log: OSLog = .default, _ message: StaticString,
  _ args: any CVarArg...
) {
  if log.isEnabled(type: type) { log.write(OSLogMessage(format: message, arguments: args), at: type) }
}

/// Writes a message.
@_disfavoredOverload
public func os_log(_ message: OSLogMessage) { OSLog.default.write(message, at: .default) }

/// Writes a message at a level.
@_disfavoredOverload
public func os_log(_ logLevel: OSLogType, log logObject: OSLog = .default, _ message: OSLogMessage) {
  logObject.write(message, at: logLevel)
}

/// Marks a moment, or one end of an interval.
public func os_signpost(
  _ type: OSSignpostType, dso: UnsafeRawPointer = #dsohandle, log: OSLog, name: StaticString,
  signpostID: OSSignpostID = .exclusive
) {
  log.mark(type, name, signpostID, nil)
}

/// Marks a moment, or one end of an interval, with a message from a format.
public func os_signpost(
  _ type: OSSignpostType, dso: UnsafeRawPointer = #dsohandle, log: OSLog, name: StaticString,
  signpostID: OSSignpostID = .exclusive, _ format: StaticString, _ arguments: any CVarArg...
) {
  if log.signpostsEnabled { log.mark(type, name, signpostID, OSLogMessage(format: format, arguments: arguments)) }
}
