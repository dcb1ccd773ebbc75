import TrellisCore

/// One view of a tab view, with its label and its value.
public struct Tab<Value: Hashable, Content: View, Label: View> {
  private let value: Value?
  private let content: Content
  private let label: Label

  /// Creates a tab with any view as its label.
  public init(value: Value, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    (self.value, self.content, self.label) = (value, content(), label())
  }

  /// Creates a tab with any view as its label, for a tab view that keeps its own selection.
  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) where Value == Never {
    (value, self.content, self.label) = (nil, content(), label())
  }
}

extension Tab where Label == TrellisViews.Label<Text, Image> {
  /// Creates a tab that has a symbol, with a localized title.
  public init(_ titleKey: LocalizedStringKey, systemImage: String, value: Value, @ViewBuilder content: () -> Content) {
    self.init(value: value, content: content) {
      Label {
        Text(titleKey)
      } icon: {
        Image(systemName: systemImage)
      }
    }
  }

  /// Creates a tab that has a symbol, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, value: Value, @ViewBuilder content: () -> Content) {
    self.init(value: value, content: content) {
      Label {
        Text(title)
      } icon: {
        Image(systemName: systemImage)
      }
    }
  }

  /// Creates a tab that has a symbol and no value, with a localized title.
  public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content)
  where Value == Never {
    self.init(content: content) {
      Label {
        Text(titleKey)
      } icon: {
        Image(systemName: systemImage)
      }
    }
  }

  /// Creates a tab that has a symbol and no value, with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content)
  where Value == Never {
    self.init(content: content) {
      Label {
        Text(title)
      } icon: {
        Image(systemName: systemImage)
      }
    }
  }
}

extension Tab: View, BuiltInView {
  public var body: some View {
    let page: some View = VStack { content }.tabItem { label }
    if let value { page.tag(value) } else { page }
  }
}
