import TrellisCore

/// A button that reads text from the clipboard.
public struct PasteButton {
  private let onPaste: ([String]) -> Void
  @Environment(\.pasteboard) private var pasteboard: Pasteboard

  /// Creates a button that calls `onPaste` if the clipboard has text.
  public init(payloadType: String.Type, onPaste: @escaping ([String]) -> Void) {
    self.onPaste = onPaste
  }
}

extension PasteButton: View, BuiltInView {
  public var body: some View {
    Button(.own("Paste")) { pasteboard.paste { if let text: String = $0 { onPaste([text]) } } }
  }
}

extension View {
  /// Copies some strings, one to a line, when Ctrl-C is pressed while the focus is in the view.
  nonisolated public func copyable(_ payload: @autoclosure @escaping () -> [String]) -> some View {
    modifier(Copyable(payload: payload))
  }
}

private struct Copyable {
  let payload: () -> [String]
  @Environment(\.pasteboard) var pasteboard: Pasteboard
}

extension Copyable: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.onKeyPress(keys: ["c", "C"]) { press in
      guard press.modifiers.subtracting(.capsLock) == .control, case let strings = payload(), !strings.isEmpty
      else { return .ignored }
      pasteboard.copy(strings.joined(separator: "\n"))
      return .handled
    }
  }
}
