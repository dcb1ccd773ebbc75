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
  var body: some View {
    if look.isPhone { card } else { outlinedBox }
  }

  @MainActor private var card: some View {
    VStack {
      label.font(.headline).accessibilityAddTraits(.isHeader).frame(maxWidth: .infinity, alignment: .leading)
      content
    }
    .padding()
    .background(.background.secondary, in: .rect(cornerRadius: 8))
  }

  @MainActor private var outlinedBox: some View {
    let box: RoundedRectangle = RoundedRectangle(cornerRadius: 7)
    return VStack(alignment: .leading, spacing: look.isCells ? 0 : 4) {
      label.font(.headline).padding(.leading, 8).accessibilityAddTraits(.isHeader)
      VStack { content }
        .padding(look.isCells ? 16 : 10)
        .background { box.fill(Color.primary.opacity(look.isCells ? 0 : 0.04)).strokeBorder(.separator) }
    }
  }
}
