import TrellisCore

/// Stands in for UIKit's pasteboard, for text.
@MainActor @preconcurrency
public final class UIPasteboard {
  /// The system's clipboard.
  public static let general: UIPasteboard = UIPasteboard()

  /// The text on the clipboard. Setting `nil` empties it.
  public var string: String? {
    get { CurrentHost.link.system(for: "The pasteboard")?.waitForPaste().flatMap { $0.isEmpty ? nil : $0 } }
    set { CurrentHost.environment.pasteboard.copy(newValue ?? "") }
  }

  /// Whether there is text on the clipboard.
  public var hasStrings: Bool { string != nil }
}

/// Stands in for AppKit's pasteboard, for text.
@MainActor @preconcurrency
public final class NSPasteboard {
  /// A kind of content.
  public enum PasteboardType: Hashable, Sendable {
    case string
  }

  /// The system's clipboard.
  public static let general: NSPasteboard = NSPasteboard()

  private var changeCount: Int = 0

  /// Empties the clipboard, and returns how often this app has done so.
  @discardableResult
  public func clearContents() -> Int {
    UIPasteboard.general.string = nil
    changeCount += 1
    return changeCount
  }

  /// Empties the clipboard, as `clearContents()` does.
  @discardableResult
  public func declareTypes(_ newTypes: [PasteboardType], owner newOwner: AnyObject?) -> Int { clearContents() }

  /// Puts text on the clipboard, and returns whether there is one.
  @discardableResult
  public func setString(_ string: String, forType dataType: PasteboardType) -> Bool {
    UIPasteboard.general.string = string
    return CurrentHost.link?.system != nil
  }

  /// Returns the text on the clipboard.
  public func string(forType dataType: PasteboardType) -> String? { UIPasteboard.general.string }
}

extension HostSystem {
  /// For a system that answers at once.
  package func waitForPaste() -> String? {
    var text: String? = nil
    paste { text = $0 }
    return text
  }
}
