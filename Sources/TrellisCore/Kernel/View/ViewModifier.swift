import TrellisGraph

/// A reusable change to a view.
@MainActor @preconcurrency
public protocol ViewModifier {
  associatedtype Body: View

  /// The stand-in for the view that is being modified.
  typealias Content = _ViewModifier_Content<Self>

  /// Returns the modified view.
  @ViewBuilder func body(content: Content) -> Body
}

extension ViewModifier where Body == Never {
  public func body(content: Content) -> Never { noBody(Self.self) }
}

/// The stand-in for the view that a modifier is applied to.
public struct _ViewModifier_Content<Modifier: ViewModifier> {}

extension _ViewModifier_Content: View, PrimitiveView {
  public var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    if let list: ViewList = context.makeContent(of: Modifier.self) { return list }
    context.instance.report(
      "The content of \(displayName(of: Modifier.self)) is used outside that modifier, and shows nothing.",
      hint: "Use `content` only in the views that `body(content:)` returns.")
    return .group([])
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? {
    counter.modifierContents[ObjectIdentifier(Modifier.self)]
  }
}

/// How to build the view that a modifier is applied to, wherever the modifier's body places it.
final class ModifierContent {
  let modifier: ObjectIdentifier
  let makeList: (ViewContext) -> ViewList
  let outer: ModifierContent?

  init(modifier: ObjectIdentifier, makeList: @escaping (ViewContext) -> ViewList, outer: ModifierContent?) {
    self.modifier = modifier
    self.makeList = makeList
    self.outer = outer
  }
}

extension ViewContext {
  /// Builds the content of the nearest enclosing modifier of a type, if there is one.
  func makeContent(of modifier: Any.Type) -> ViewList? {
    var next: ModifierContent? = modifierContent
    while let content = next {
      next = content.outer
      guard content.modifier == ObjectIdentifier(modifier) else { continue }
      var inner: ViewContext = self
      inner.modifierContent = content.outer
      return content.makeList(inner)
    }
    return nil
  }
}
