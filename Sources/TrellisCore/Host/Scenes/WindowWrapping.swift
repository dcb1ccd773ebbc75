import TrellisGraph

extension Scene {
  /// Applies a modifier to the views of every window of the app, whichever scene it is of.
  nonisolated package func wrappingWindows(in modifier: some ViewModifier) -> some Scene {
    WindowWrapping(base: self, modifier: modifier)
  }
}

private struct WindowWrapping<Base: Scene, Modifier: ViewModifier> {
  let base: Base
  let modifier: Modifier
}

extension WindowWrapping: PrimitiveScene {
  var body: Never { noBody(Self.self) }

  static func outlines(of scene: Field<Self>, in context: ViewContext) -> [SceneOutline] {
    var outlines: [SceneOutline] = context.outlines(of: scene[\.base])
    outlines[0].wrappers.append { ModifierRecipe<Modifier>.shared.makeList(scene[\.modifier], $0, $1) }
    return outlines
  }
}

extension EnvironmentValues {
  /// The id of the scene that the window shows, unless it is the one that opened at launch.
  package var windowSceneID: String? { hostLink?.sceneID }
}
