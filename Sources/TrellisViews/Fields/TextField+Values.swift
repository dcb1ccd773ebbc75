import Foundation
import TrellisCore

// The value follows the text as it is typed. While the text does not parse, the value is what it was before the editing
// began. Return, or leaving the field, shows the value in its format.

extension TextField {
  /// Creates a field for a value in a format, with any view as its label.
  public init<Format: ParseableFormatStyle>(
    value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil, @ViewBuilder label: () -> Label
  ) where Format.FormatOutput == String {
    self.init(FieldDescription(.value(FieldValue(value, format: format)), prompt: prompt), label: label())
  }

  /// Creates a field for a value in a format, which is `nil` while the field is empty.
  public init<Format: ParseableFormatStyle>(
    value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil, @ViewBuilder label: () -> Label
  ) where Format.FormatOutput == String {
    self.init(FieldDescription(.value(FieldValue(optional: value, format: format)), prompt: prompt), label: label())
  }

  /// Creates a field for a value that a formatter writes and reads, with any view as its label.
  public init<Value>(value: Binding<Value>, formatter: Formatter, prompt: Text? = nil, @ViewBuilder label: () -> Label)
  {
    self.init(FieldDescription(.value(FieldValue(value, formatter: formatter)), prompt: prompt), label: label())
  }
}

extension TextField where Label == Text {
  /// Creates a field for a value in a format.
  public init<Format: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(titleKey) }
  }

  /// Creates a field for a value in a format, with a stored string as its title.
  @_disfavoredOverload
  public init<Format: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Format.FormatInput>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(title) }
  }

  /// Creates a field for a value in a format, which is `nil` while the field is empty.
  public init<Format: ParseableFormatStyle>(
    _ titleKey: LocalizedStringKey, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(titleKey) }
  }

  /// Creates a field for an optional value in a format, with a stored string as its title.
  @_disfavoredOverload
  public init<Format: ParseableFormatStyle>(
    _ title: some StringProtocol, value: Binding<Format.FormatInput?>, format: Format, prompt: Text? = nil
  ) where Format.FormatOutput == String {
    self.init(value: value, format: format, prompt: prompt) { Text(title) }
  }

  /// Creates a field for a value that a formatter writes and reads.
  public init<Value>(
    _ titleKey: LocalizedStringKey, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil,
    onEditingChanged: ((Bool) -> Void)? = nil, onCommit: (() -> Void)? = nil
  ) {
    let description: FieldDescription = FieldDescription(
      .value(FieldValue(value, formatter: formatter)), prompt: prompt)
    self.init(description.calling(onEditingChanged, onCommit), label: Text(titleKey))
  }

  /// Creates a field for a value that a formatter writes and reads, with a stored string as its title.
  @_disfavoredOverload
  public init<Value>(
    _ title: some StringProtocol, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil,
    onEditingChanged: ((Bool) -> Void)? = nil, onCommit: (() -> Void)? = nil
  ) {
    let description: FieldDescription = FieldDescription(
      .value(FieldValue(value, formatter: formatter)), prompt: prompt)
    self.init(description.calling(onEditingChanged, onCommit), label: Text(title))
  }
}
