import Foundation
import TrellisCanvas
import TrellisContainer
import TrellisPlatform
import TrellisScreenReader

/// Tells the desktop which app this is, and lets a second launch hand its files and URLs to the first.
@MainActor
enum Launch {
  private static let interface: String = "org.freedesktop.Application"
  private static let programKey: String = "trellis-program"

  /// `nil` for a program that `trellis` did not link.
  static let applicationID: String? = AppData.current.identity?.applicationID
  /// Is given what a later launch brings, and the token with which a window may come to the front. It returns whether
  /// it has taken them. An app that has fallen back to the terminal has none.
  static var receive: ((_ urls: [URL], _ token: String?) -> Bool)? = nil
  /// Whether another copy of the app was running at launch.
  private(set) static var isSecondCopy: Bool = false

  /// Differs for another build, another display, and other data. None of those can stand in for this launch.
  private static let program: String = {
    let path: String = Bundle.main.executablePath ?? ""
    let built: Date? = try? FileManager.default.attributesOfItem(atPath: path)[.modificationDate] as? Date
    let settings: [String] = ProcessInfo.processInfo.environment
      .filter { ["DISPLAY", "WAYLAND_DISPLAY", "HOME", "XDG_DATA_HOME"].contains($0.key) }.map { "\($0)=\($1)" }
    return ([path, "\(built?.timeIntervalSince1970 ?? 0)"] + settings.sorted()).joined(separator: "\n")
  }()

  /// Returns whether a running copy of the app has taken this launch over. Call it before GTK is loaded, since that
  /// takes the token out of the environment.
  static func handOver() -> Bool {
    guard let id: String = applicationID, let bus: Bus = .session else { return false }
    let path: String = "/" + id.replacing(".", with: "/").replacing("-", with: "_")
    // The file may have been replaced by the time of a later launch.
    _ = program
    bus.serve(path, answer)
    let daemon: Bus.Remote = Bus.Remote(
      name: "org.freedesktop.DBus", path: "/org/freedesktop/DBus", interface: "org.freedesktop.DBus")
    let (doNotQueue, hasOwner): (UInt32, Int) = (4, 3)
    guard bus.ask(daemon, "RequestName", [.string(id), .uint32(doNotQueue)])?.first?.int == hasOwner else {
      return false
    }
    isSecondCopy = true
    let arguments: [String] = Array(CommandLine.arguments.dropFirst())
    let environment: [String: String] = ProcessInfo.processInfo.environment
    let urls: [URL] = arguments.existingURLs
    // The first copy could honour neither an option nor a request to inspect.
    guard urls.count == arguments.count, environment["TRELLIS_INSPECT"] == nil else { return false }
    var details: [String: BusValue] = [programKey: .string(program)]
    details["activation-token"] = (environment["XDG_ACTIVATION_TOKEN"] ?? environment["DESKTOP_STARTUP_ID"]).map(
      BusValue.string)
    let first: Bus.Remote = Bus.Remote(name: id, path: path, interface: interface)
    let list: [BusValue] = urls.isEmpty ? [] : [.strings(urls.map(\.absoluteString))]
    return bus.ask(first, urls.isEmpty ? "Activate" : "Open", list + [.properties(details)], seconds: 20) != nil
  }

  /// `trellis` puts the icon beside the program. A Wayland compositor finds it through the desktop entry instead.
  static func setIcon() {
    let folder: String = Bundle.main.executableURL?.deletingLastPathComponent().appending(path: "icons").path ?? ""
    guard let applicationID, FileManager.default.fileExists(atPath: folder) else { return }
    GTK.iconThemeAddPath(GTK.iconThemeGet(GTK.displayGetDefault()), folder)
    GTK.windowSetDefaultIcon(applicationID)
  }

  private static func answer(_ call: BusMessage) throws(BusError) -> [BusValue] {
    guard call.interface == interface, ["Activate", "Open"].contains(call.member) else { throw call.unknown }
    let details: BusValue? = call.arguments.last
    if let other: String = details?[programKey]?.string, other != program {
      throw BusError("NotSupported", "This is another build of the app, or it runs with other data.")
    }
    let addresses: [BusValue] = call.member == "Open" ? call.arguments.first?.members ?? [] : []
    let token: String? = (details?["activation-token"] ?? details?["desktop-startup-id"])?.string
    guard receive?(addresses.compactMap { $0.string.flatMap(URL.init(string:)) }, token) == true else {
      throw BusError("NotSupported", "No window of this copy of the app can take that.")
    }
    return []
  }
}
