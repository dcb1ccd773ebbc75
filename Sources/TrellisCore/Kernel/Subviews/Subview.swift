import TrellisGraph

/// One of the views that some content comes to, once its groups, conditions and `ForEach`es are resolved.
public struct Subview: Identifiable {
  /// The identity of a subview, which lasts for as long as it is in the content.
  public struct ID: Hashable, Sendable {
    fileprivate let serial: Int
  }

  public let id: ID
  /// The values that the view gives to its container.
  public let containerValues: ContainerValues
  private let source: SubviewSource

  @MainActor
  init(_ source: SubviewSource) {
    id = ID(serial: source.identity)
    containerValues = source.containerValues
    self.source = source
  }
}

extension Subview: View, PrimitiveView, BranchingView {
  public var body: Never { noBody(Self.self) }

  /// A view that has left the content must be gone before any of its rules can run.
  var identity: ID? { source.isPresent ? id : nil }

  static var choiceName: String { "Subview" }
  func change(from old: ID?) -> IdentityChange { .id(old: old as Any, new: identity as Any) }

  func makeBranch(_ view: Field<Subview>, in context: ViewContext) -> ViewList {
    source.isPresent ? source.makeList(at: context) : .group([])
  }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList { context.makeBranches(view) }
  package static func memberCount(_ counter: MemberCounter) -> Int? { nil }
}

/// The subviews of some content. As a view, it shows them all.
public struct SubviewsCollection: RandomAccessCollection {
  let subviews: [Subview]

  public var startIndex: Int { 0 }
  public var endIndex: Int { subviews.count }

  public subscript(index: Int) -> Subview { subviews[index] }
  public subscript(bounds: Range<Int>) -> SubviewsCollectionSlice {
    SubviewsCollectionSlice(subviews: subviews[bounds])
  }
}

extension SubviewsCollection: View, BuiltInView {
  public var body: some View { ForEach(subviews) { $0 } }
}

/// Some consecutive subviews. As a view, it shows them all.
public struct SubviewsCollectionSlice: RandomAccessCollection {
  fileprivate let subviews: ArraySlice<Subview>

  public var startIndex: Int { subviews.startIndex }
  public var endIndex: Int { subviews.endIndex }

  public subscript(index: Int) -> Subview { subviews[index] }
  public subscript(bounds: Range<Int>) -> SubviewsCollectionSlice {
    SubviewsCollectionSlice(subviews: subviews[bounds])
  }
}

extension SubviewsCollectionSlice: View, BuiltInView {
  public var body: some View { ForEach(subviews) { $0 } }
}

extension SubviewsCollection {
  /// Call it from a rule.
  @MainActor
  init(_ list: ViewList) {
    subviews = list.elements.compactMap { $0.capability(SubviewSource.self) }.filter { !$0.isSectionMark }.map(
      Subview.init)
  }
}
