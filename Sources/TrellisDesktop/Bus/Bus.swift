import Foundation
import TrellisCanvas
import TrellisFoundation
import TrellisScreenReader

/// A connection to a D-Bus bus, which lasts as long as the process.
///
/// The pointers are sound because the connection is never released, and each message and callback is released once.
@MainActor
final class Bus {
  /// An interface of an object that another process has.
  struct Remote {
    let name: String
    let path: String
    let interface: String

    /// The way to the object's properties.
    var properties: Remote { Remote(name: name, path: path, interface: "org.freedesktop.DBus.Properties") }

    static func portal(_ interface: String, at path: String = "/org/freedesktop/portal/desktop") -> Remote {
      Remote(name: "org.freedesktop.portal.Desktop", path: path, interface: "org.freedesktop.portal." + interface)
    }
  }

  typealias Answer = @MainActor (BusMessage) throws(BusError) -> [BusValue]

  /// What the filter needs. GDBus runs that on a thread of its own.
  private final class Server: Sendable {
    let prefix: String
    let receive: @MainActor (Lent) -> Void

    init(prefix: String, receive: @escaping @MainActor (Lent) -> Void) {
      self.prefix = prefix
      self.receive = receive
    }
  }

  /// The user's bus, if there is one.
  static let session: Bus? = {
    // Asking for a bus where there is none would start one.
    let environment: [String: String] = ProcessInfo.processInfo.environment
    let hasSocket: Bool =
      environment["XDG_RUNTIME_DIR"].map { FileManager.default.fileExists(atPath: $0 + "/bus") } ?? false
    guard environment["DBUS_SESSION_BUS_ADDRESS"] != nil || hasSocket, (try? GDBus.library.require()) != nil else {
      return nil
    }
    return GDBus.get(GDBus.session, nil, nil).map { Bus($0) }
  }()

  private let handle: Handle

  private init(_ handle: Handle) {
    self.handle = handle
    GDBus.setExitOnClose(handle, 0)
  }

  static func connect(to address: String) -> Bus? {
    GDBus.connect(address, GDBus.asClient | GDBus.toMessageBus, nil, nil, nil).map(Bus.init)
  }

  /// The name that the bus has given this process.
  var uniqueName: String { GDBus.uniqueName(handle).map(String.init(cString:)) ?? "" }

  /// Waits for the answer, which is `nil` after any failure.
  func ask(_ remote: Remote, _ member: String, _ arguments: [BusValue], seconds: Int32 = 1) -> [BusValue]? {
    let body: Handle = BusValue.tuple(arguments).makeVariant()
    let answer: Handle? = GDBus.callAndWait(
      handle, remote.name, remote.path, remote.interface, member, body, nil, 0, seconds * 1000, nil, nil)
    return answer.map { BusValue(taking: $0).members }
  }

  /// The same, without waiting.
  func call(
    _ remote: Remote, _ member: String, _ arguments: [BusValue] = [], milliseconds: Int32 = 25_000,
    then finish: @escaping @MainActor ([BusValue]?) -> Void = { _ in }
  ) {
    let ready: GDBus.Ready = { connection, result, callback in
      Callback<[BusValue]?>.call(
        callback, GDBus.callFinish(connection, result, nil).map { BusValue(taking: $0).members })
      releaseCallback(callback)
    }
    GDBus.call(
      handle, remote.name, remote.path, remote.interface, member, BusValue.tuple(arguments).makeVariant(), nil, 0,
      milliseconds,
      nil, ready, Callback<[BusValue]?>.retain(finish))
  }

  /// Returns what ends the subscription.
  @discardableResult
  func onSignal(_ member: String, from remote: Remote, _ body: @escaping @MainActor ([BusValue]) -> Void) -> () -> Void
  {
    let handler: GDBus.Handler = { _, _, _, _, _, arguments, callback in
      Callback<[BusValue]>.call(callback, BusValue(variant: arguments).members)
    }
    let number: UInt32 = GDBus.subscribe(
      handle, remote.name, remote.interface, member, remote.path, nil, 0, handler, Callback<[BusValue]>.retain(body),
      { releaseCallback($0) })
    return { [handle] in GDBus.unsubscribe(handle, number) }
  }

  func emit(_ signal: BusMessage) {
    let body: Handle = BusValue.tuple(signal.arguments).makeVariant()
    _ = GDBus.emit(handle, nil, signal.path, signal.interface, signal.member, body, nil)
  }

  /// Answers the calls to every path that starts with `prefix`, from the main queue.
  func serve(_ prefix: String, _ answer: @escaping Answer) {
    let server: Server = Server(prefix: prefix) { [self] in reply(to: $0.handle, with: answer) }
    _ = GDBus.addFilter(handle, Self.filter, Unmanaged.passRetained(server).toOpaque(), nil)
  }

  /// It takes over the messages that it does not return.
  nonisolated private static let filter: GDBus.Filter = { _, message, isIncoming, pointer in
    let server: Server = Unmanaged<Server>.fromOpaque(pointer).takeUnretainedValue()
    guard isIncoming != 0, GDBus.messageType(message) == GDBus.methodCall,
      GDBus.messagePath(message).map(String.init(cString:))?.hasPrefix(server.prefix) == true
    else { return message }
    let call: Lent = Lent(handle: message)
    DispatchQueue.main.async { server.receive(call) }
    return nil
  }

  private func reply(to message: Handle, with answer: Answer) {
    func text(_ field: CString?) -> String { field.map(String.init(cString:)) ?? "" }
    let call: BusMessage = BusMessage(
      path: text(GDBus.messagePath(message)), interface: text(GDBus.messageInterface(message)),
      member: text(GDBus.messageMember(message)),
      arguments: GDBus.messageBody(message).map { BusValue(variant: $0).members } ?? [])
    let reply: Handle
    do {
      let values: [BusValue] = try answer(call)
      reply = GDBus.replyNew(message)
      GDBus.messageSetBody(reply, BusValue.tuple(values).makeVariant())
    } catch {
      reply = GDBus.errorNew(message, error.name, error.message)
    }
    _ = GDBus.send(handle, reply, 0, nil, nil)
    GLib.objectUnref(reply)
    GLib.objectUnref(message)
  }
}
