import TrellisGraph

/// A view of any type. Its content keeps its state for as long as that type stays the same.
public struct AnyView {
  private let content: any View

  /// Erases the type of `view`.
  public init<Content: View>(_ view: Content) {
    content = Content.self == AnyView.self ? (view as! AnyView).content : view
  }

  /// Erases the type of `view`.
  public init<Content: View>(erasing view: Content) {
    self.init(view)
  }
}

extension AnyView: View, PrimitiveView, BranchingView {
  public var body: Never { noBody(Self.self) }

  var identity: ObjectIdentifier { ObjectIdentifier(type(of: content)) }

  static var choiceName: String { "AnyView" }
  func change(from old: ObjectIdentifier) -> IdentityChange { .erasedType(new: type(of: content)) }

  func makeBranch(_ view: Field<AnyView>, in context: ViewContext) -> ViewList {
    func open<Content: View>(_ content: Content) -> ViewList { context.makeList(view) { $0.content as? Content } }
    return open(content)
  }

  package static func makeList(_ view: Field<AnyView>, in context: ViewContext) -> ViewList {
    context.makeBranches(view)
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? { counter.guessesErasedViews ? 1 : nil }
}
