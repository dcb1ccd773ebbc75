import SwiftUI

/// Tells the user what to say to Siri. There is nothing to say it to, so it is empty.
public struct SiriTipView: View {
  public init(intent: some AppIntent, isVisible: Binding<Bool>? = nil) {}

  public var body: some View { EmptyView() }
}

/// A button that opens Shortcuts, which is disabled.
public struct ShortcutsLink: View {
  public init(action: @escaping () -> Void = {}) {}

  public var body: some View { Button("Shortcuts Unavailable") {}.disabled(true) }
}

/// The colours of a tip for Siri.
public enum SiriTipViewStyle: Sendable {
  case automatic, light, dark
}

/// The colours of a link to Shortcuts.
public enum ShortcutsLinkStyle: Sendable {
  case automatic, automaticOutline, light, lightOutline, dark, darkOutline
}

extension View {
  /// Accepted, with no meaning here.
  nonisolated public func siriTipViewStyle(_ style: SiriTipViewStyle) -> some View { self }

  /// Accepted, with no meaning here.
  nonisolated public func shortcutsLinkStyle(_ style: ShortcutsLinkStyle) -> some View { self }
}
