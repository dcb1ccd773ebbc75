import Foundation
import TrellisCore

/// Sets some views apart in a box, with a label above.
public struct GroupBox<Label: View, Content: View> {
  private let label: Label
  private let content: Content

  @Styles private var styles: Styles<GroupBoxStyleConfiguration>

  /// Creates a box with any view as its label.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.init(label: label(), content: content)
  }

  /// Creates a box with any view as its label.
  public init(label: Label, @ViewBuilder content: () -> Content) {
    self.label = label
    self.content = content()
  }
}

extension GroupBox where Label == EmptyView {
  /// Creates a box with no label.
  public init(@ViewBuilder content: () -> Content) {
    self.init(label: EmptyView(), content: content)
  }
}

extension GroupBox where Label == Text {
  /// Creates a box with a localized title.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(label: Text(titleKey), content: content)
  }

  /// Creates a box with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
    self.init(label: Text(title), content: content)
  }
}

extension GroupBox where Label == _StyledPart, Content == _StyledPart {
  /// Creates a box from the parts that a style is given.
  public init(_ configuration: GroupBoxStyleConfiguration) {
    self.init(label: configuration.label) { configuration.content }
  }
}

extension GroupBox: View, BuiltInView {
  public var body: some View {
    styles.view(for: GroupBoxStyleConfiguration(label: _StyledPart(label), content: _StyledPart(content))) {
      GroupBoxFace(label: label, content: content)
    }
  }
}

struct GroupBoxFace<Label: View, Content: View> {
  let label: Label
  let content: Content
  @Environment(\.controlLook) var look: ControlLook
}

extension GroupBoxFace: View, BuiltInView {
  var body: some View { AnyMember(look.styles.groups.box(label: label, content: content)) }
}
