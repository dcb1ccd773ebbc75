/// The system's clipboard. SwiftUI has no such type: it stands in for those of UIKit and AppKit.
@MainActor
public struct Pasteboard: Sendable {
  fileprivate let link: HostLink?

  package var system: (any HostSystem)? { link.system(for: "The pasteboard") }

  /// Replaces what is on the clipboard.
  public func copy(_ text: String) {
    system?.copy(text)
  }

  /// Returns the text on the clipboard, once the app that owns it has answered.
  public func string() async -> String? {
    await withCheckedContinuation { continuation in paste { continuation.resume(returning: $0) } }
  }

  package func paste(_ completion: @escaping @MainActor (String?) -> Void) {
    guard let system: any HostSystem else { return completion(nil) }
    system.paste(completion)
  }
}

extension EnvironmentValues {
  /// The system's clipboard.
  public var pasteboard: Pasteboard { Pasteboard(link: hostLink) }
}
