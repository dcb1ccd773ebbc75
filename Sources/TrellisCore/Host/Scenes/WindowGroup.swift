import TrellisGraph

/// A scene that shows its views in any number of windows, each with state of its own, or in the whole of a terminal.
public struct WindowGroup<Content: View> {
  private let title: Text?
  private let traits: SceneTraits
  private let content: Content

  package init(_ title: Text?, id: String?, valueType: Any.Type? = nil, content: Content) {
    self.title = title
    let stored: StoredType? = (valueType as? any (Codable & Hashable).Type).map(StoredType.init)
    traits = SceneTraits(id: id, valueType: valueType.map(ObjectIdentifier.init), storedType: stored)
    self.content = content
  }

  /// Creates a scene that shows `content`. `openWindow` finds it by `id`.
  public init(id: String? = nil, @ViewBuilder content: () -> Content) {
    self.init(nil, id: id, content: content())
  }

  /// Creates a scene with a title, for hosts that have a title bar.
  @_disfavoredOverload
  public init(_ title: Text, id: String? = nil, @ViewBuilder content: () -> Content) {
    self.init(title, id: id, content: content())
  }

  /// Creates a scene with a localized title, for hosts that have a title bar.
  public init(_ titleKey: LocalizedStringKey, id: String? = nil, @ViewBuilder content: () -> Content) {
    self.init(Text(titleKey), id: id, content: content)
  }

  /// Creates a scene with a title, for hosts that have a title bar.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, id: String? = nil, @ViewBuilder content: () -> Content) {
    self.init(Text(title), id: id, content: content)
  }
}

extension WindowGroup: Scene, PrimitiveScene {
  public var body: Never { noBody(Self.self) }

  static func outlines(of scene: Field<Self>, in context: ViewContext) -> [SceneOutline] {
    [SceneOutline(content: scene[\.content], in: context, title: scene[\.title], traits: scene[\.traits])]
  }
}

/// A scene that has one window at most.
public struct Window<Content: View> {
  private let title: Text?
  private let traits: SceneTraits
  private let content: Content

  /// Creates a scene that `openWindow` finds by `id`.
  public init(_ title: Text, id: String, @ViewBuilder content: () -> Content) {
    self.title = title
    traits = SceneTraits(id: id, isSingle: true)
    self.content = content()
  }

  /// Creates a scene with a localized title, which `openWindow` finds by `id`.
  public init(_ titleKey: LocalizedStringKey, id: String, @ViewBuilder content: () -> Content) {
    self.init(Text(titleKey), id: id, content: content)
  }

  /// Creates a scene that `openWindow` finds by `id`.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, id: String, @ViewBuilder content: () -> Content) {
    self.init(Text(title), id: id, content: content)
  }
}

extension Window: Scene, PrimitiveScene {
  public var body: Never { noBody(Self.self) }

  static func outlines(of scene: Field<Self>, in context: ViewContext) -> [SceneOutline] {
    [SceneOutline(content: scene[\.content], in: context, title: scene[\.title], traits: scene[\.traits])]
  }
}

extension SceneOutline {
  /// The title is in the locale of the scene's environment.
  @MainActor
  fileprivate init(content: Field<some View>, in context: ViewContext, title: Field<Text?>, traits: Field<SceneTraits>)
  {
    let environment: Attribute<EnvironmentValues> = context.environment.values
    self.init(content: content, in: context) {
      var titled: SceneTraits = traits.evaluate()
      titled.title = title.evaluate()?.string(in: environment.value.formatContext)
      return titled
    }
  }
}
