import TrellisGraph

extension Scene {
  /// Applies a modifier to the views of every window of the app, whichever scene it is of.
  ///
  /// It goes inside those that this scene has already, or with `isOutermost` around them.
  nonisolated package func wrappingWindows(in modifier: some ViewModifier, isOutermost: Bool = false) -> some Scene {
    WindowWrapping(base: self, modifier: modifier, isOutermost: isOutermost)
  }
}

private struct WindowWrapping<Base: Scene, Modifier: ViewModifier> {
  let base: Base
  let modifier: Modifier
  let isOutermost: Bool
}

extension WindowWrapping: PrimitiveScene {
  var body: Never { noBody(Self.self) }

  static func outlines(of scene: Field<Self>, in context: ViewContext) -> [SceneOutline] {
    var outlines: [SceneOutline] = context.outlines(of: scene[\.base])
    let wrapper: WindowWrapper = { ModifierRecipe<Modifier>.shared.makeList(scene[\.modifier], $0, $1) }
    let isOutermost: Attribute<Bool> = scene[\.isOutermost].attribute(in: context.subgraph)
    if Graph.untracked({ isOutermost.value }) {
      outlines[0].wrappers.insert(wrapper, at: 0)
    } else {
      outlines[outlines.count - 1].wrappers.append(wrapper)
    }
    return outlines
  }
}

extension EnvironmentValues {
  /// The id of the scene that the window shows, unless it is the one that opened at launch.
  package var windowSceneID: String? { hostLink?.sceneID }
}
