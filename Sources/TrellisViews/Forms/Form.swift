import TrellisCore

/// Controls in labelled rows, as for settings.
public struct Form<Content: View> {
  private let content: Content

  @Styles private var styles: Styles<FormStyleConfiguration>

  /// Creates a form.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }
}

extension Form where Content == FormStyleConfiguration.Content {
  /// Creates a form from the parts that a style is given.
  public init(_ configuration: FormStyleConfiguration) {
    content = configuration.content
  }
}

extension Form: View, BuiltInView {
  public var body: some View {
    styles.view(for: FormStyleConfiguration(content: _StyledPart(content))) { AutomaticForm(content: content) }
  }
}

/// A form in the style that the look has by default.
struct AutomaticForm<Content: View>: View, BuiltInView {
  let content: Content
  @Environment(\.look) var look: Look

  var body: some View {
    if look.behavior.formsHaveColumns { ColumnsForm(content: content) } else { GroupedForm(content: content) }
  }
}

struct GroupedForm<Content: View>: View, BuiltInView {
  let content: Content

  var body: some View { content.filling(ListBody(selection: nil, kind: .insetGrouped, isForm: true)) }
}
