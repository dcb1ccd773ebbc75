import TrellisGraph

/// One of two views, as `if` with `else`, or `switch`, gives in a view builder.
public struct _ConditionalContent<TrueContent, FalseContent> {
  enum Storage {
    case trueContent(TrueContent)
    case falseContent(FalseContent)
  }

  let storage: Storage

  fileprivate var trueContent: TrueContent? {
    if case .trueContent(let content) = storage { .some(content) } else { .none }
  }

  fileprivate var falseContent: FalseContent? {
    if case .falseContent(let content) = storage { .some(content) } else { .none }
  }
}

extension _ConditionalContent: SelfComparing {
  // Reflection would find the same, far more slowly.
  package func isSame(as other: Self) -> Bool {
    switch (storage, other.storage) {
    case (.trueContent(let first), .trueContent(let second)): ComparisonPlan.areSame(first, second)
    case (.falseContent(let first), .falseContent(let second)): ComparisonPlan.areSame(first, second)
    default: false
    }
  }
}

extension _ConditionalContent: View, PrimitiveView, BranchingView where TrueContent: View, FalseContent: View {
  public var body: Never { noBody(Self.self) }

  var identity: Bool { if case .trueContent = storage { true } else { false } }
  static var choiceName: String { "if-else" }
  func change(from old: Bool) -> IdentityChange { .branch(toFirst: identity) }

  func makeBranch(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    identity ? context.makeList(view) { $0.trueContent } : context.makeList(view) { $0.falseContent }
  }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    context.makeBranches(view)
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? {
    guard let count = counter.count(TrueContent.self), count == counter.count(FalseContent.self) else { return nil }
    return count
  }
}

extension Optional: View, PrimitiveView, BranchingView where Wrapped: View {
  public var body: Never { noBody(Self.self) }

  var identity: Bool { if case .some = self { true } else { false } }
  static var choiceName: String { "if" }
  func change(from old: Bool) -> IdentityChange { .optional(isShown: identity) }

  func makeBranch(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    identity ? context.makeList(view) { (content: Wrapped?) -> Wrapped? in content } : .group([])
  }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    context.makeBranches(view)
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? { nil }
}
