import Foundation
import TrellisCanvas
import TrellisCore

/// The desktop's clipboard, and its apps for URLs.
@MainActor
final class DesktopSystem: HostSystem {
  private weak var desktop: Desktop?

  init(windows: Desktop) {
    desktop = windows
  }

  var windows: (any WindowManager)? { desktop }

  private var clipboard: Handle { GTK.displayGetClipboard(GTK.displayGetDefault()) }

  /// GIO gives the URL to the app as one argument.
  func open(_ url: URL) throws(SystemRefusal) {
    var failure: UnsafeMutableRawPointer? = nil
    guard GLib.launchForURI(url.absoluteString, nil, &failure) == 0, let failure else { return }
    defer { GLib.errorFree(failure) }
    throw SystemRefusal(String(cString: failure.load(as: GLib.Failure.self).message))
  }

  func quit() { desktop?.quit() }

  func copy(_ text: String?, with parts: [String: Data]) {
    guard !parts.isEmpty else { return GTK.clipboardSetText(clipboard, text?.forC ?? "") }
    _ = TransferData.provide(text, with: parts) { GTK.clipboardSetContent(clipboard, $0) }
  }

  func offerSelection(_ text: @autoclosure () -> String) {
    GTK.clipboardSetText(GDK.primaryClipboard(GTK.displayGetDefault()), text().forC)
  }

  func paste(_ mimeType: String, _ completion: @escaping @MainActor (Data?) -> Void) {
    TransferData.read(mimeType, from: clipboard, completion)
  }

  /// Whether GLib is running inside some action of the app's, where no frame or event may reach the views.
  private(set) static var isWaiting: Bool = false

  func waitForPaste() -> String? {
    var answer: String?? = .none
    paste { answer = .some($0) }
    let (deadline, wasWaiting): (ContinuousClock.Instant, Bool) = (.now + .seconds(1), Self.isWaiting)
    Self.isWaiting = true
    defer { Self.isWaiting = wasWaiting }
    while answer == .none, .now < deadline {
      if GLib.contextIteration(GLib.contextDefault(), 0) == 0 { usleep(500) }
    }
    return answer ?? nil
  }

  func paste(_ completion: @escaping @MainActor (String?) -> Void) {
    TransferData.readText(from: clipboard, completion)
  }
}
