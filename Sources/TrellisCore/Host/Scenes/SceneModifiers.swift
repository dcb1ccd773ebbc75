import Foundation
import Observation
import TrellisCombine
import TrellisGraph

extension Scene {
  /// Changes what is known of each scene in this one.
  nonisolated package func traits(_ change: @escaping (inout SceneTraits) -> Void) -> some Scene {
    TraitWriter(base: self, change: .init(apply: change))
  }

  /// Applies a modifier to the scene's views. Its body must use its content once, and in no branch.
  nonisolated package func modifyingViews(with modifier: some ViewModifier) -> some Scene {
    ModifiedScene(base: self, modified: SceneStandIn().modifier(modifier))
  }

  /// Sets one value of the environment for the scene.
  nonisolated public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value)
    -> some Scene
  {
    ModifiedScene(base: self, modified: SceneStandIn().environment(keyPath, value))
  }

  /// Changes one value of the environment for the scene.
  nonisolated public func transformEnvironment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
  ) -> some Scene {
    ModifiedScene(base: self, modified: SceneStandIn().transformEnvironment(keyPath, transform: transform))
  }

  /// Supplies `object` to the scene's `Environment` properties that ask for its type.
  nonisolated public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some Scene {
    ModifiedScene(base: self, modified: SceneStandIn().environment(object))
  }

  /// Supplies `object` to the scene's `EnvironmentObject` properties.
  nonisolated public func environmentObject<Object: ObservableObject>(_ object: Object) -> some Scene {
    ModifiedScene(base: self, modified: SceneStandIn().environmentObject(object))
  }

  /// Calls `action` with the old and the new value after `value` changes, and with `initial` also at launch.
  nonisolated public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
  ) -> some Scene {
    ModifiedScene(base: self, modified: SceneChange(value: value, isInitial: initial, action: action))
  }

  /// Calls `action` after `value` changes, and with `initial` also at launch.
  nonisolated public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping () -> Void
  ) -> some Scene {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  /// Calls `action` with the new value after `value` changes.
  nonisolated public func onChange<Value: Equatable>(
    of value: Value, perform action: @escaping (_ newValue: Value) -> Void
  ) -> some Scene {
    onChange(of: value) { _, new in action(new) }
  }
}

private struct TraitWriter<Base: Scene> {
  /// A bare function has no key path that gives its place.
  struct Change {
    let apply: (inout SceneTraits) -> Void
  }

  let base: Base
  let change: Change
}

extension TraitWriter: PrimitiveScene {
  var body: Never { noBody(Self.self) }

  static func outlines(of scene: Field<Self>, in context: ViewContext) -> [SceneOutline] {
    context.outlines(of: scene[\.base]).map { inner in
      var outline: SceneOutline = inner
      outline.traits = {
        var traits: SceneTraits = inner.traits()
        scene[\.change].evaluate().apply(&traits)
        return traits
      }
      return outline
    }
  }
}

/// Takes the place of a scene in a view, so that view modifiers can serve for scenes too.
private typealias SceneStandIn = _ViewModifier_Content<EmptyModifier>

/// `modified` must hold one `SceneStandIn`, and build it at once.
private struct ModifiedScene<Base: Scene, Modified: View> {
  let base: Base
  let modified: Modified
}

extension ModifiedScene: PrimitiveScene {
  var body: Never { noBody(Self.self) }

  static func outlines(of scene: Field<Self>, in context: ViewContext) -> [SceneOutline] {
    var outlines: [SceneOutline] = []
    var outer: ViewContext = context
    outer.modifierContent = ModifierContent(
      modifier: ObjectIdentifier(EmptyModifier.self),
      makeList: { inner in
        outlines = inner.outlines(of: scene[\.base])
        return .group([])
      }, outer: nil)
    _ = outer.makeList(scene[\.modified])
    return exchange(&outlines, with: [])
  }
}

/// Every window sees the change, and the oldest acts on it.
private struct SceneChange<Value: Equatable> {
  let value: Value
  let isInitial: Bool
  let action: (Value, Value) -> Void
  @Environment(\.windowStatus.isOldest) var isOldest: Bool
}

extension SceneChange: View, BuiltInView {
  var body: some View {
    SceneStandIn().onChange(of: value, initial: isInitial) { if isOldest { action($0, $1) } }
  }
}
