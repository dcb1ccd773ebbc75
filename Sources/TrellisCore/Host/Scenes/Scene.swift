import TrellisGraph

/// A part of an app that the system presents, such as a window.
@MainActor @preconcurrency
public protocol Scene {
  associatedtype Body: Scene

  /// The scenes that this scene is made of.
  @SceneBuilder var body: Body { get }
}

extension Never: Scene {}

/// Makes one scene from the statements of a closure.
@resultBuilder
public struct SceneBuilder {
  public static func buildExpression<Content: Scene>(_ content: Content) -> Content {
    content
  }

  public static func buildPartialBlock<Content: Scene>(first content: Content) -> Content {
    content
  }

  public static func buildPartialBlock(accumulated: some Scene, next: some Scene) -> some Scene {
    ScenePair(first: accumulated, second: next)
  }
}

private struct ScenePair<First: Scene, Second: Scene> {
  let first: First
  let second: Second
}

extension ScenePair: PrimitiveScene {
  var body: Never { noBody(Self.self) }

  static func outlines(of scene: Field<Self>, in context: ViewContext) -> [SceneOutline] {
    context.outlines(of: scene[\.first]) + context.outlines(of: scene[\.second])
  }
}
