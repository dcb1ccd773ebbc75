import TrellisCore

/// Some controls that belong together: side by side, in a menu of their own, or in a menu between dividers.
public struct ControlGroup<Content: View> {
  private let content: Content
  private var label: AnyView? = nil
  @Environment(\.menu) private var menu: MenuLink?
  @Environment(\.controlLook) private var look: ControlLook
  @Environment(\.collapsesControlGroups) private var isCollapsed: Bool

  /// Creates a group.
  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  /// Creates a group with a label, which shows if it is a menu.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View) {
    (self.content, self.label) = (content(), AnyView(label()))
  }

  /// Creates a group with a localized title, which shows if it is a menu.
  public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Text(titleKey) }
  }

  /// Creates a group with a localized title and a symbol, which show if it is a menu.
  public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
    self.init(content: content) { Label(titleKey, systemImage: systemImage) }
  }
}

extension ControlGroup: View, BuiltInView {
  public var body: some View {
    if menu != nil {
      Divider()
      content
      Divider()
    } else if isCollapsed {
      Menu {
        content
      } label: {
        label ?? AnyView(Label(.own("More"), systemImage: "ellipsis").labelStyle(.iconOnly))
      }
    } else {
      HStack(spacing: look.metrics.groups.controlSpacing) { content }.environment(\.isInRow, false)
        .accessibilityElement(children: .contain)
    }
  }
}

/// A look for groups of controls.
public struct ControlGroupStyle: Sendable {
  fileprivate let isMenu: Bool

  /// Side by side.
  public static let automatic: ControlGroupStyle = ControlGroupStyle(isMenu: false)
  /// The same as `automatic`.
  public static let navigation: ControlGroupStyle = .automatic
  /// The same as `automatic`.
  public static let palette: ControlGroupStyle = .automatic
  /// In a menu.
  public static let menu: ControlGroupStyle = ControlGroupStyle(isMenu: true)
  /// The same as `menu`.
  public static let compactMenu: ControlGroupStyle = .menu
}

extension View {
  /// Sets the look of the groups of controls in this view.
  nonisolated public func controlGroupStyle(_ style: ControlGroupStyle) -> some View {
    environment(\.collapsesControlGroups, style.isMenu)
  }
}

extension EnvironmentValues {
  private enum CollapsedGroupsKey: EnvironmentKey {
    static let defaultValue: Bool = false
  }

  fileprivate var collapsesControlGroups: Bool {
    get { self[CollapsedGroupsKey.self] }
    set { self[CollapsedGroupsKey.self] = newValue }
  }
}
