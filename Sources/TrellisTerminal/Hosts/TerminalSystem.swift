import Foundation
import TrellisCore
import TrellisPlatform

/// The clipboard and URLs, as far as they can be had from a terminal.
@MainActor
package final class TerminalSystem: HostSystem {
  private let environment: [String: String]
  private let write: ([UInt8]) -> Void
  /// Terminals do not let an app read the clipboard, so pasting gives what the app itself last copied.
  private var copied: String? = nil
  private var copiedParts: [String: Data] = [:]
  var onQuit: () -> Void = {}

  package init(environment: [String: String], write: @escaping ([UInt8]) -> Void) {
    self.environment = environment
    self.write = write
  }

  package var windows: (any WindowManager)? { nil }

  package func quit() { AppHooks.confirmQuitting { self.onQuit() } }

  package func open(_ url: URL) throws(SystemRefusal) {
    // With no display, xdg-open would start a text browser in the terminal that the app has taken over.
    guard ["DISPLAY", "WAYLAND_DISPLAY"].contains(where: { environment[$0]?.isEmpty == false }) else {
      throw SystemRefusal("there is no display")
    }
    let candidates: [String] = (environment["PATH"] ?? "").split(separator: ":").map { $0 + "/xdg-open" }
    guard let opener: String = candidates.first(where: FileManager.default.isExecutableFile) else {
      throw SystemRefusal("xdg-open, from the package xdg-utils, is not installed")
    }
    let process: Process = Process()
    (process.executableURL, process.arguments) = (URL(filePath: opener), [url.absoluteString])
    process.standardInput = FileHandle.nullDevice
    (process.standardOutput, process.standardError) = (FileHandle.nullDevice, FileHandle.nullDevice)
    do { try process.run() } catch { throw SystemRefusal("\(opener) did not start (\(error))") }
  }

  /// Uses OSC 52, which also works over SSH.
  package func copy(_ text: String?, with parts: [String: Data]) {
    copied = text
    copiedParts = parts
    guard let text else { return }
    write(Array("\u{1B}]52;c;\(Data(text.utf8).base64EncodedString())\u{07}".utf8))
  }

  package func paste(_ mimeType: String, _ completion: @escaping @MainActor (Data?) -> Void) {
    completion(copiedParts[mimeType])
  }

  package func paste(_ completion: @escaping @MainActor (String?) -> Void) {
    completion(copied)
  }
}
