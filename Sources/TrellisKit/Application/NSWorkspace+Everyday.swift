import SwiftUI

extension NSWorkspace {
  /// Opens the folders that hold some files.
  public func activateFileViewerSelecting(_ fileURLs: [URL]) {
    for folder: URL in Set(fileURLs.map { $0.deletingLastPathComponent() }) { open(folder) }
  }

  /// Opens the folder that holds a file, or with no file a folder, and returns whether that worked.
  @discardableResult
  public func selectFile(_ fullPath: String?, inFileViewerRootedAtPath rootFullPath: String) -> Bool {
    open(fullPath.map { URL(filePath: $0).deletingLastPathComponent() } ?? URL(filePath: rootFullPath))
  }

  /// Always returns `nil`, since no Mac app is here.
  public func urlForApplication(withBundleIdentifier bundleIdentifier: String) -> URL? { nil }

  /// How a URL is to be opened. The desktop decides that.
  public final class OpenConfiguration {
    public var activates: Bool = true

    public init() {}
  }

  /// It posts nothing, since the desktop tells an app nothing of other apps or of sleep.
  public var notificationCenter: NotificationCenter { Self.center }
  /// Only this one, since an app cannot see others here.
  public var runningApplications: [NSRunningApplication] { [.current] }
  public var frontmostApplication: NSRunningApplication? { NSApp.isActive ? .current : nil }

  private static let center: NotificationCenter = NotificationCenter()
  nonisolated public static let willSleepNotification: Notification.Name = .init("NSWorkspaceWillSleepNotification")
  nonisolated public static let didWakeNotification: Notification.Name = .init("NSWorkspaceDidWakeNotification")

  /// Returns a symbol of a folder or a file.
  public func icon(forFile fullPath: String) -> NSImage {
    NSImage(systemName: URL(fileURLWithPath: fullPath).hasDirectoryPath ? "folder" : "doc") ?? NSImage()
  }

  /// Opens a URL with the app that the system has for it.
  public func open(
    _ url: URL, configuration: OpenConfiguration,
    completionHandler: ((NSRunningApplication?, (any Error)?) -> Void)? = nil
  ) {
    let isOpen: Bool = open(url)
    completionHandler?(nil, isOpen ? nil : CocoaError(.fileReadUnknown))
  }

  /// Always fails, since no Mac app runs here.
  public func openApplication(
    at applicationURL: URL, configuration: OpenConfiguration,
    completionHandler: ((NSRunningApplication?, (any Error)?) -> Void)? = nil
  ) {
    reportUnsupported("openApplication", "No Mac app runs here.")
    completionHandler?(nil, CocoaError(.executableNotLoadable))
  }
}

/// An app that is running. The only one that can be seen is this one.
public final class NSRunningApplication: Sendable {
  public static let current: NSRunningApplication = NSRunningApplication()

  public var bundleIdentifier: String? { Bundle.main.bundleIdentifier }
  public var bundleURL: URL? { Bundle.main.bundleURL }
  public var localizedName: String? { Bundle.main.displayName }
  public var processIdentifier: pid_t { getpid() }
  public var activationPolicy: NSApplication.ActivationPolicy { .regular }
  public var icon: NSImage? { onMain { NSApp.applicationIconImage } }

  public static func runningApplications(withBundleIdentifier bundleIdentifier: String) -> [NSRunningApplication] {
    [current].filter { $0.bundleIdentifier == bundleIdentifier }
  }
}
