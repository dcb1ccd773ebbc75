import Foundation
import Testing

/// Stands in for a desktop's notification service, on a bus of its own, and notes each call as a line.
struct NotificationService {
  /// `Act` and `Dismiss` do as a user would. It also answers for the app's window.
  private static let program: String = """
    import sys
    from gi.repository import Gio, GLib
    name, path = "org.freedesktop.Notifications", "/org/freedesktop/Notifications"
    bus, log, count = Gio.bus_get_sync(Gio.BusType.SESSION), open(sys.argv[1], "w", buffering=1), 0
    def emit(signal, form, *values): bus.emit_signal(None, path, name, signal, GLib.Variant(form, values))
    def receive(bus, message, is_incoming):
        global count
        member, values = message.get_member(), message.get_body().unpack() if message.get_body() else ()
        if member == "Update": print("Badge", *values, file=log)
        if is_incoming and member == "Activate":
            print(member, message.get_path(), *values, file=log)
            bus.send_message(message.new_method_reply(), 0)
            return None
        if is_incoming and (member == "Introspect" or member == "Notify" and values[3] == "Refused"):
            bus.send_message(message.new_method_error_literal(name + ".Error", "none"), 0)
            return None
        if not is_incoming or message.get_interface() != name: return message
        reply = message.new_method_reply()
        if member == "GetCapabilities": reply.set_body(GLib.Variant("(as)", [sys.argv[2:]]))
        if member == "Notify":
            assert message.get_signature() == "susssasa{sv}i"
            count += values[1] == 0
            print(values[1], values[3], values[4].replace("\\n", "|"), values[5], sorted(values[6]), file=log)
            reply.set_body(GLib.Variant("(u)", [values[1] or count]))
        if member == "CloseNotification": print("Close", *values, file=log)
        if member == "Act": emit("ActivationToken", "(us)", values[0], f"token{values[0]}")
        if member == "Act": emit("ActionInvoked", "(us)", *values)
        if member in ("Act", "Dismiss"): emit("NotificationClosed", "(uu)", values[0], 2)
        bus.send_message(reply, 0)
    bus.add_filter(receive)
    def ask(method, form, *values):
        owner = "org.freedesktop.DBus"
        bus.call_sync(owner, "/", owner, method, GLib.Variant(form, values), None, 0, -1)
    ask("AddMatch", "(s)", "interface='com.canonical.Unity.LauncherEntry'")
    for owned in (name, "com.example.Tea"): ask("RequestName", "(su)", owned, 0)
    print("ready", flush=True)
    GLib.MainLoop().run()
    """

  let bus: PrivateBus

  init(capabilities: [String] = ["actions", "body-markup"]) throws {
    bus = try PrivateBus()
    let output: FileHandle = try bus.start(["python3", "-c", Self.program, bus.folder.path + "/log"] + capabilities)
    try #require(!output.availableData.isEmpty)
  }

  var log: [String] {
    let text: String? = try? String(contentsOf: bus.folder.appending(path: "log"), encoding: .utf8)
    return text?.split(separator: "\n").map(String.init) ?? []
  }

  func send(_ method: String, _ number: Int, _ action: String = "") throws {
    let name: String = "org.freedesktop.Notifications"
    try bus.gdbus(
      "call", "-d", name, "-o", "/org/freedesktop/Notifications", "-m", "\(name).\(method)", "uint32 \(number)",
      "'\(action)'")
  }
}
