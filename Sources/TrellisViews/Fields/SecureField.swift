import TrellisCore

/// A field for a secret. It shows a dot for each character, and its text cannot be copied or inspected.
public struct SecureField<Label: View> {
  private let description: FieldDescription
  private let label: Label

  private init(text: Binding<String>, prompt: Text?, onCommit: (() -> Void)?, label: Label) {
    description = FieldDescription(.text(text), shape: .secret, prompt: prompt).calling(nil, onCommit)
    self.label = label
  }

  /// Creates a field with any view as its label. It shows the prompt, or else the label, while it is empty.
  public init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Label) {
    self.init(text: text, prompt: prompt, onCommit: nil, label: label())
  }
}

extension SecureField where Label == Text {
  /// Creates a field with a localized title.
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, onCommit: (() -> Void)? = nil)
  {
    self.init(text: text, prompt: prompt, onCommit: onCommit, label: Text(titleKey))
  }

  /// Creates a field with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, onCommit: (() -> Void)? = nil) {
    self.init(text: text, prompt: prompt, onCommit: onCommit, label: Text(title))
  }
}

extension SecureField: View, BuiltInView {
  public var body: some View { TextField(description, label: label) }
}
