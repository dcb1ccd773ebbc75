import TrellisCore

/// Some controls that belong together: side by side, in a menu of their own, or in a menu between dividers.
public struct ControlGroup<Content: View> {
  private let content: Content
  private var label: AnyView? = nil
  @Styles private var styles: Styles<ControlGroupStyleConfiguration>

  /// Creates a group.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  /// Creates a group with a label, which shows if it is a menu.
  public init<Items: View, Label: View>(@ViewBuilder content: () -> Items, @ViewBuilder label: () -> Label)
  where Content == LabeledControlGroupContent<Items, Label> {
    self.content = LabeledControlGroupContent(content: content())
    self.label = AnyView(label())
  }

  /// Creates a group from the parts that a style is given.
  public init(_ configuration: ControlGroupStyleConfiguration) where Content == ControlGroupStyleConfiguration.Content {
    content = configuration.content
    label = configuration.ownLabel.map { AnyView($0) }
  }

  /// Creates a group, with a localized title.
  public init<Items: View>(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Items)
  where Content == LabeledControlGroupContent<Items, Text> {
    self.init(content: content) { Text(titleKey) }
  }

  /// Creates a group, with a stored string as its title.
  @_disfavoredOverload
  public init<Items: View>(_ title: some StringProtocol, @ViewBuilder content: () -> Items)
  where Content == LabeledControlGroupContent<Items, Text> {
    self.init(content: content) { Text(title) }
  }

  /// Creates a group that has a symbol, with a localized title.
  public init<Items: View>(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Items)
  where Content == LabeledControlGroupContent<Items, Label<Text, Image>> {
    self.init(content: content) { Label(titleKey, systemImage: systemImage) }
  }

  /// Creates a group that has a symbol, with a stored string as its title.
  @_disfavoredOverload
  public init<Items: View>(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Items)
  where Content == LabeledControlGroupContent<Items, Label<Text, Image>> {
    self.init(content: content) { Label(title, systemImage: systemImage) }
  }

  /// Creates a group that has an image, with a localized title.
  public init<Items: View>(_ titleKey: LocalizedStringKey, image: ImageResource, @ViewBuilder content: () -> Items)
  where Content == LabeledControlGroupContent<Items, Label<Text, Image>> {
    self.init(content: content) { Label(titleKey, image: image) }
  }

  /// Creates a group that has an image, with a stored string as its title.
  @_disfavoredOverload
  public init<Items: View>(_ title: some StringProtocol, image: ImageResource, @ViewBuilder content: () -> Items)
  where Content == LabeledControlGroupContent<Items, Label<Text, Image>> {
    self.init(content: content) { Label(title, image: image) }
  }
}

extension ControlGroup: View, BuiltInView {
  public var body: some View {
    let label: _StyledPart? = label.map { _StyledPart($0) }
    styles.view(for: ControlGroupStyleConfiguration(content: _StyledPart(content), ownLabel: label)) {
      ControlGroupFace(content: content, label: label, isCollapsed: false)
    }
  }
}

/// The controls of a group that has a label.
public struct LabeledControlGroupContent<Content: View, Label: View> {
  fileprivate let content: Content
}

extension LabeledControlGroupContent: View, BuiltInView {
  public var body: some View { content }
}

struct ControlGroupFace<Content: View>: View, BuiltInView {
  let content: Content
  let label: _StyledPart?
  let isCollapsed: Bool
  @Environment(\.menu) var menu: MenuLink?
  @Environment(\.controlLook) var look: ControlLook

  var body: some View {
    if menu != nil {
      Divider()
      content
      Divider()
    } else if isCollapsed {
      Menu {
        content
      } label: {
        if let label { label } else { Label(.own("More"), systemImage: "ellipsis").labelStyle(.iconOnly) }
      }
    } else {
      HStack(spacing: look.metrics.groups.controlSpacing) { content }.environment(\.isInRow, false)
        .accessibilityElement(children: .contain)
    }
  }
}
