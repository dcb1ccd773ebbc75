// swift-format-ignore-file: TypeNamesShouldBeCapitalized

import TrellisCore

// The names under which libraries took content apart before there was `Group(subviews:)`.

/// Makes a view from the subviews of some content.
@MainActor @preconcurrency
public protocol _VariadicView_ViewRoot: DynamicProperty {
  associatedtype Body: View

  /// Returns the view for some children.
  @ViewBuilder func body(children: _VariadicView.Children) -> Body
}

/// A root whose views are each a member of the container around it.
public protocol _VariadicView_MultiViewRoot: _VariadicView_ViewRoot {}

/// A root whose views count as one.
public protocol _VariadicView_UnaryViewRoot: _VariadicView_ViewRoot {}

/// Holds the older names for taking content apart.
public enum _VariadicView {
  public typealias ViewRoot = _VariadicView_ViewRoot
  public typealias MultiViewRoot = _VariadicView_MultiViewRoot
  public typealias UnaryViewRoot = _VariadicView_UnaryViewRoot
  public typealias Children = SubviewsCollection

  /// Shows what a root makes of some content.
  public struct Tree<Root: _VariadicView_ViewRoot, Content: View> {
    private let root: Root
    private let content: Content

    /// Creates a tree.
    public init(_ root: Root, @ViewBuilder content: () -> Content) {
      self.root = root
      self.content = content()
    }
  }
}

extension _VariadicView.Tree: View, BuiltInView {
  public var body: some View {
    let members: some View = Group(subviews: content) { [root] in RootBody(root: root, children: $0) }
    if root is any _VariadicView_UnaryViewRoot { VStack { members } } else { members }
  }
}

/// A view, so that the root's dynamic properties are installed.
private struct RootBody<Root: _VariadicView_ViewRoot>: View, BuiltInView {
  let root: Root
  let children: SubviewsCollection

  var body: some View { root.body(children: children) }
}

/// The older name of `ContainerValueKey`.
public protocol _ViewTraitKey: ContainerValueKey {}

extension View {
  /// The older form of `containerValue`.
  nonisolated public func _trait<Key: _ViewTraitKey>(_ key: Key.Type, _ value: Key.Value) -> some View {
    containerValue(\.[trait: TraitName<Key>()], value)
  }
}

extension Subview {
  /// The value that the view was given with `_trait`.
  public subscript<Key: _ViewTraitKey>(key: Key.Type) -> Key.Value { containerValues[key] }
}

/// A key path's index must be hashable, which a type is not.
private struct TraitName<Key: _ViewTraitKey>: Hashable {}

extension ContainerValues {
  fileprivate subscript<Key>(trait _: TraitName<Key>) -> Key.Value {
    get { self[Key.self] }
    set { self[Key.self] = newValue }
  }
}
