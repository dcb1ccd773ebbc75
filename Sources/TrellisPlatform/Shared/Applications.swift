import Foundation
import TrellisCore

/// Stands in for AppKit's application.
@MainActor @preconcurrency
public final class NSApplication {
  /// The running app.
  public static let shared: NSApplication = NSApplication()

  /// Ends the app, as the environment's `quit` does.
  public func terminate(_ sender: Any?) { CurrentHost.environment.quit() }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The running app.
@MainActor @preconcurrency
public var NSApp: NSApplication { .shared }

/// Stands in for UIKit's application, for opening URLs.
@MainActor @preconcurrency
public final class UIApplication {
  /// The running app.
  public static let shared: UIApplication = UIApplication()

  /// Opens a URL with the app that the system has for it.
  public func open(
    _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler completion: ((Bool) -> Void)? = nil
  ) {
    CurrentHost.environment.openURL(url) { completion?($0) }
  }

  /// Returns whether a URL has a scheme. Only opening it shows whether any app takes it.
  public func canOpenURL(_ url: URL) -> Bool { url.scheme != nil }

  /// There are no options here, so their dictionary is always empty.
  public enum OpenExternalURLOptionsKey: Hashable, Sendable {}
}

/// Stands in for AppKit's workspace, for opening URLs.
@MainActor @preconcurrency
public final class NSWorkspace {
  /// The user's desktop.
  public static let shared: NSWorkspace = NSWorkspace()

  /// Opens a URL with the app that the system has for it, and returns whether that worked.
  @discardableResult
  public func open(_ url: URL) -> Bool {
    var isOpen: Bool = false
    CurrentHost.environment.openURL(url) { isOpen = $0 }
    return isOpen
  }
}
