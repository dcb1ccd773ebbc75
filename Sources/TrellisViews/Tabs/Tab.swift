import TrellisCore

/// What a tab is for. Here it only gives a label to a tab that has none.
public enum TabRole: Hashable, Sendable {
  case search
}

/// One view of a tab view, with its label and its value.
public struct Tab<Value: Hashable, Content: View, Label: View> {
  private let value: Value?
  private let content: Content
  private let label: Label
  private var badge: Text? = nil
  private var traits: TabTraits = TabTraits()

  private init(_ label: Label, _ value: Value?, _ content: Content) {
    (self.value, self.content, self.label) = (value, content, label)
  }

  /// Creates a tab with any view as its label.
  public init(value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  {
    self.init(label(), value, content())
  }

  /// Creates a tab with any view as its label, for a tab view that keeps its own selection.
  public init(role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  where Value == Never {
    self.init(label(), nil, content())
  }
}

extension Tab where Label == TrellisViews.Label<Text, Image>? {
  /// Creates a tab that has no label but that of its role.
  public init(value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content) {
    self.init(role?.label, value, content())
  }

  /// Creates a tab that has no value, and no label but that of its role.
  public init(role: TabRole? = nil, @ViewBuilder content: () -> Content) where Value == Never {
    self.init(role?.label, nil, content())
  }
}

extension TabRole {
  fileprivate var label: Label<Text, Image> { Label(.own("Search"), systemImage: "magnifyingglass") }
}

extension Tab where Label == TrellisViews.Label<Text, Image> {
  /// Creates a tab that has a symbol, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, value: Value, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.init(Label(titleKey, systemImage: systemImage), value, content())
  }

  /// Creates a tab that has a symbol, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, value: Value, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.init(Label(title, systemImage: systemImage), value, content())
  }

  /// Creates a tab that has a symbol and no value, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) where Value == Never {
    self.init(Label(titleKey, systemImage: systemImage), nil, content())
  }

  /// Creates a tab that has a symbol and no value, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) where Value == Never {
    self.init(Label(title, systemImage: systemImage), nil, content())
  }

  /// Creates a tab that has an image, with a localized title.
  public init(
    _ titleKey: LocalizedStringKey, image: String, value: Value, role: TabRole? = nil,
    @ViewBuilder content: () -> Content
  ) {
    self.init(Label(titleKey, image: image), value, content())
  }

  /// Creates a tab that has an image, with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, image: String, value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content
  ) {
    self.init(Label(title, image: image), value, content())
  }

  /// Creates a tab that has an image and no value, with a localized title.
  public init(_ titleKey: LocalizedStringKey, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
  where Value == Never {
    self.init(Label(titleKey, image: image), nil, content())
  }

  /// Creates a tab that has an image and no value, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
  where Value == Never {
    self.init(Label(title, image: image), nil, content())
  }
}

extension Tab: View, BuiltInView {
  public var body: some View {
    let page: some View = VStack { content }.tabItem { label }.badge(badge).layoutValue(
      key: TabTraits.self, value: traits)
    if let value { page.tag(value) } else { page }
  }
}

extension Tab {
  /// Shows a number, unless it is zero, on the tab.
  public func badge(_ count: Int) -> Tab { badge(count == 0 ? nil : Text(number: count)) }
  /// Shows localized text on the tab.
  public func badge(_ key: LocalizedStringKey) -> Tab { badge(Text(key)) }

  /// Shows some text on the tab.
  public func badge(_ text: Text?) -> Tab {
    var tab: Tab = self
    tab.badge = text
    return tab
  }

  /// Leaves the tab out of the bar.
  public func hidden(_ hidden: Bool = true) -> Tab { changing { $0.isHidden = hidden } }

  /// Stops the user from choosing the tab.
  public func disabled(_ disabled: Bool) -> Tab { changing { $0.isDisabled = disabled } }

  /// Gives the tab's button a name by which tests can find it.
  public func accessibilityIdentifier(_ identifier: String) -> Tab { changing { $0.identifier = identifier } }

  /// Says what the tab is, in place of its label.
  public func accessibilityLabel(_ label: Text) -> Tab { changing { $0.label = label } }

  /// Says what the tab is, in place of its label.
  public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> Tab { changing { $0.label = Text(labelKey) } }

  private func changing(_ change: (inout TabTraits) -> Void) -> Tab {
    var tab: Tab = self
    change(&tab.traits)
    return tab
  }
}
