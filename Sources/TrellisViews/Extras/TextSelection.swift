import TrellisCore

/// Whether the user can copy some text.
public struct TextSelectability: Sendable {
  fileprivate let isEnabled: Bool

  public static let enabled: TextSelectability = TextSelectability(isEnabled: true)
  public static let disabled: TextSelectability = TextSelectability(isEnabled: false)
}

extension View {
  /// Lets the user copy all the text in this view, from its context menu.
  nonisolated public func textSelection(_ selectability: TextSelectability) -> some View {
    modifier(Copying(isEnabled: selectability.isEnabled))
  }
}

private struct Copying {
  let isEnabled: Bool
  @State var shown: ShownText = ShownText()
  @Environment(\.pasteboard) var pasteboard: Pasteboard
}

extension Copying: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.sharingText(with: shown).contextMenuAdditions {
      if isEnabled { Button(.own("Copy")) { pasteboard.copy(shown.string) } }
    }
  }
}
