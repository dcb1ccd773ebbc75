import Foundation
import TrellisCore
import TrellisGraph

/// A control for a line of text, or for a value that is typed as text.
public struct TextField<Label: View> {
  let description: FieldDescription
  let label: Label

  @Styles private var styles: Styles<TextField<_TextFieldStyleLabel>>

  init(_ description: FieldDescription, label: Label) {
    self.description = description
    self.label = label
  }

  /// Creates a field with any view as its label. It shows the prompt, or else the label, while it is empty.
  public init(text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal, @ViewBuilder label: () -> Label) {
    self.init(
      FieldDescription(.text(text), shape: axis == .vertical ? .growing : .line, prompt: prompt), label: label())
  }
}

extension TextField {
  /// Creates a field whose selection the app can read and set, with any view as its label.
  public init(
    text: Binding<String>, selection: Binding<TextSelection?>, prompt: Text? = nil, axis: Axis? = nil,
    @ViewBuilder label: () -> Label
  ) {
    var description: FieldDescription = FieldDescription(
      .text(text), shape: axis == .vertical ? .growing : .line, prompt: prompt)
    description.selection = selection
    self.init(description, label: label())
  }
}

extension TextField where Label == Text {
  /// Creates a field whose selection the app can read and set, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>, selection: Binding<TextSelection?>, prompt: Text? = nil,
    axis: Axis? = nil
  ) {
    self.init(text: text, selection: selection, prompt: prompt, axis: axis) { Text(titleKey) }
  }

  /// Creates a field whose selection the app can read and set, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, text: Binding<String>, selection: Binding<TextSelection?>, prompt: Text? = nil,
    axis: Axis? = nil
  ) {
    self.init(text: text, selection: selection, prompt: prompt, axis: axis) { Text(title) }
  }
}

/// All that a field is, apart from its label and its style.
struct FieldDescription {
  enum Source {
    case text(Binding<String>)
    case value(FieldValue)
  }

  let source: Source
  let shape: EditableText.Shape
  let prompt: Text?
  var onEditingChanged: ((Bool) -> Void)? = nil
  var onCommit: (() -> Void)? = nil
  var selection: Binding<TextSelection?>? = nil
  /// The look where no style is left to ask. A style of the user's starts from a plain field.
  var standardKind: FieldKind = .automatic

  init(_ source: Source, shape: EditableText.Shape = .line, prompt: Text? = nil) {
    self.source = source
    self.shape = shape
    self.prompt = prompt
  }

  func calling(_ onEditingChanged: ((Bool) -> Void)?, _ onCommit: (() -> Void)?) -> FieldDescription {
    var copy: FieldDescription = self
    (copy.onEditingChanged, copy.onCommit) = (onEditingChanged, onCommit)
    return copy
  }
}

extension FieldDescription.Source: SelfComparing {
  func isSame(as other: Self) -> Bool {
    switch (self, other) {
    case (.text(let first), .text(let second)): first.isSame(as: second)
    case (.value(let first), .value(let second)): ComparisonPlan.areSame(first, second)
    default: false
    }
  }
}

extension TextField where Label == Text {
  /// Creates a field with a localized title. Along the vertical axis, it wraps and grows as far as `lineLimit` allows.
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(titleKey) }
  }

  /// Creates a field with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(text: text, prompt: prompt, axis: axis) { Text(title) }
  }

  /// Creates a field that says when it gains or loses the focus, and when Return is pressed.
  public init(
    _ titleKey: LocalizedStringKey, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: (() -> Void)? = nil
  ) {
    self.init(FieldDescription(.text(text)).calling(onEditingChanged, onCommit), label: Text(titleKey))
  }

  /// Creates a field that says when it gains or loses the focus, and when Return is pressed.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void,
    onCommit: (() -> Void)? = nil
  ) {
    self.init(FieldDescription(.text(text)).calling(onEditingChanged, onCommit), label: Text(title))
  }

  /// Creates a field that says when Return is pressed.
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(FieldDescription(.text(text)).calling(nil, onCommit), label: Text(titleKey))
  }

  /// Creates a field that says when Return is pressed.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, text: Binding<String>, onCommit: @escaping () -> Void) {
    self.init(FieldDescription(.text(text)).calling(nil, onCommit), label: Text(title))
  }
}

extension TextField: View, BuiltInView {
  public var body: some View {
    styles.view(for: configuration) {
      FieldFace(kind: description.standardKind, description: description, label: label)
    }
  }

  @MainActor private var configuration: TextField<_TextFieldStyleLabel> {
    var plain: FieldDescription = description
    plain.standardKind = .plain
    return TextField<_TextFieldStyleLabel>(plain, label: _StyledPart(label))
  }
}
