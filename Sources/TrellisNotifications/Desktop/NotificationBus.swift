import TrellisFoundation

/// A connection of its own to a session bus. It needs no main loop, so it also works in a terminal.
///
/// Unlike GLib's shared connection, it does not end the app when the bus goes.
final class NotificationBus {
  struct Signal {
    let sender: String
    let name: String
    let values: [BusValue]
  }

  private final class Listener: Sendable {
    let receive: @Sendable (Signal) -> Void

    init(_ receive: @escaping @Sendable (Signal) -> Void) {
      self.receive = receive
    }
  }

  private static let timeoutInMilliseconds: Int32 = 10_000

  private let connection: Handle

  /// `nil` if there is no bus, or no library with which to reach it.
  static var sessionAddress: String? {
    do {
      try GIO.library.require()
    } catch {
      Diagnostic(summary: "Notifications are unavailable.", hint: error.description).writeToStandardError()
      return nil
    }
    let address: Out<CChar>? = GIO.address(GIO.session, nil, nil)
    defer { GIO.free(address) }
    return address.map { String(cString: $0) }
  }

  /// - Parameter receive: Is called on GIO's own thread.
  init?(address: String, receive: @escaping @Sendable (Signal) -> Void) {
    guard let connection = GIO.connect(address, GIO.asClient | GIO.toMessageBus, nil, nil, nil) else { return nil }
    self.connection = connection
    let filter: GIO.Filter = { _, message, isIncoming, listener in
      if isIncoming != 0, GIO.messageType(message) == GIO.signal, let sender: CString = GIO.messageSender(message),
        let name: CString = GIO.messageMember(message), let body: Handle = GIO.messageBody(message)
      {
        Unmanaged<Listener>.fromOpaque(listener).takeUnretainedValue().receive(
          Signal(sender: String(cString: sender), name: String(cString: name), values: BusValue.members(of: body)))
      }
      return message
    }
    _ = GIO.addFilter(connection, filter, Unmanaged.passRetained(Listener(receive)).toOpaque()) {
      Unmanaged<Listener>.fromOpaque($0).release()
    }
  }

  deinit { GIO.unref(connection) }

  /// Calls a method, by default of the object that its interface names, and waits. Returns `nil` if that fails.
  @discardableResult
  func call(
    _ interface: String, _ method: String, at owner: String? = nil, object: String? = nil, _ values: [BusValue] = []
  ) -> [BusValue]? {
    let path: String = "/" + (object ?? interface).replacing(".", with: "/").replacing("-", with: "_")
    let reply: Handle? = GIO.call(
      connection, owner ?? interface, path, interface, method, BusValue.newTuple(values), nil, 0,
      Self.timeoutInMilliseconds, nil, nil)
    defer { reply.map(GIO.freeVariant) }
    return reply.map(BusValue.members)
  }

  func emit(_ interface: String, _ name: String, _ values: [BusValue]) -> Bool {
    GIO.emit(connection, nil, "/", interface, name, BusValue.newTuple(values), nil) != 0
  }
}
