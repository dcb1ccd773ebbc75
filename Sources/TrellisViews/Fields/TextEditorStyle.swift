import TrellisCore

/// A look for text editors. Only the built-in ones exist.
public protocol TextEditorStyle {
  var _isPlain: Bool { get }
}

/// Text on a background.
public struct AutomaticTextEditorStyle: TextEditorStyle {
  public init() {}

  public var _isPlain: Bool { false }
}

extension TextEditorStyle where Self == AutomaticTextEditorStyle {
  public static var automatic: Self { Self() }
}

/// Text with nothing behind it.
public struct PlainTextEditorStyle: TextEditorStyle {
  public init() {}

  public var _isPlain: Bool { true }
}

extension TextEditorStyle where Self == PlainTextEditorStyle {
  public static var plain: Self { Self() }
}

/// What an editor takes from its environment.
struct EditorOptions {
  var isPlain: Bool = false
  var finding: Binding<Bool>? = nil
  var allowsFinding: Bool = true
  var allowsReplacing: Bool = true
}

extension View {
  /// Sets the look of the editors in this view.
  nonisolated public func textEditorStyle(_ style: some TextEditorStyle) -> some View {
    environment(\.editorOptions.isPlain, style._isPlain)
  }

  /// Shows a bar for finding and replacing above the editors in this view. Ctrl-F opens it, and Escape closes it.
  nonisolated public func findNavigator(isPresented: Binding<Bool>) -> some View {
    environment(\.editorOptions.finding, isPresented)
  }

  /// Stops the user from searching in the editors in this view.
  nonisolated public func findDisabled(_ isDisabled: Bool = true) -> some View {
    environment(\.editorOptions.allowsFinding, !isDisabled)
  }

  /// Leaves replacing out of the bars of the editors in this view.
  nonisolated public func replaceDisabled(_ isDisabled: Bool = true) -> some View {
    environment(\.editorOptions.allowsReplacing, !isDisabled)
  }
}

extension EnvironmentValues {
  private enum EditorOptionsKey: EnvironmentKey {
    static var defaultValue: EditorOptions { EditorOptions() }
  }

  var editorOptions: EditorOptions {
    get { self[EditorOptionsKey.self] }
    set { self[EditorOptionsKey.self] = newValue }
  }
}
