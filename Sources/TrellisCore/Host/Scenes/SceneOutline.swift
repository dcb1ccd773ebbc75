import Foundation
import TrellisGraph

typealias WindowWrapper = (ViewContext, @escaping (ViewContext) -> ViewList) -> ViewList

/// A scene that makes windows, in one graph.
struct SceneOutline {
  /// Call from a rule.
  var traits: () -> SceneTraits
  /// Builds the views. Each of the given wrappers goes around them, inside the scene's environment.
  let makeList: ([WindowWrapper]) -> ViewList
  /// What this scene puts around the views of every window.
  var wrappers: [WindowWrapper] = []

  @MainActor
  init(content: Field<some View>, in context: ViewContext, traits: @escaping () -> SceneTraits) {
    self.traits = traits
    makeList = { wrappers in
      var inner: ViewContext = context
      // From here down, state and the phase are the window's own.
      inner.row.vault = nil
      inner.environment = EnvironmentScope(
        context.subgraph.rule(name: "window environment") {
          var values: EnvironmentValues = context.environment.values.value
          values.scenePhase = values.windowStatus.phase
          return values
        }, in: context.subgraph)
      let views: (ViewContext) -> ViewList = { $0.makeList(content) }
      return wrappers.reversed().reduce(views) { content, wrap in { wrap($0, content) } }(inner)
    }
  }
}

/// A scene that makes its own attributes instead of having a body.
@MainActor
protocol PrimitiveScene: Scene {
  static func outlines(of scene: Field<Self>, in context: ViewContext) -> [SceneOutline]
}

extension ViewContext {
  /// Lists the scenes that `scene` is made of, of which there is at least one.
  func outlines<Content: Scene>(of scene: Field<Content>) -> [SceneOutline] {
    func open<Primitive: PrimitiveScene>(_ type: Primitive.Type) -> [SceneOutline] {
      Primitive.outlines(of: scene as! Field<Primitive>, in: self)
    }
    if let type = Content.self as? any PrimitiveScene.Type { return open(type) }
    let (body, inner): (Field<Content.Body>, ViewContext) = BodyRecipe { $0.body }.instantiate(scene, in: self)
    return inner.outlines(of: body)
  }
}
