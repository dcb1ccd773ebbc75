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

  /// Runs GLib, and not the main queue, which is in the middle of the caller.
  static func wait(until isDone: () -> Bool) {
    let wasWaiting: Bool = exchange(&isWaiting, with: true)
    defer { isWaiting = wasWaiting }
    while !isDone() {
      if GLib.contextIteration(GLib.contextDefault(), 0) == 0 { usleep(2000) }
    }
  }

  func waitForPaste() -> String? { waitBriefly(for: paste) }
  func waitForPaste(_ mimeType: String) -> Data? { waitBriefly { paste(mimeType, $0) } }

  private func waitBriefly<Answer>(for ask: (@escaping @MainActor (Answer?) -> Void) -> Void) -> Answer? {
    var answers: [Answer?] = []
    ask { answers.append($0) }
    let deadline: ContinuousClock.Instant = .now + .seconds(1)
    Self.wait { !answers.isEmpty || .now >= deadline }
    return answers.first ?? nil
  }

  func paste(_ completion: @escaping @MainActor (String?) -> Void) {
    TransferData.readText(from: clipboard, completion)
  }
}
