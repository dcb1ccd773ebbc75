import TrellisGraph

/// A view that lets its content scroll the scroll views inside it.
public struct ScrollViewReader<Content: View> {
  /// Makes the content.
  public var content: (ScrollViewProxy) -> Content

  /// Creates the view.
  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) {
    self.content = content
  }
}

extension ScrollViewReader: View, PrimitiveView {
  public var body: Never { noBody(Self.self) }

  package static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    let reader: ScrollReader = ScrollReader(in: context)
    var inner: ViewContext = context
    inner.scrollReader = reader
    let view: Attribute<Self> = view.attribute(in: context.subgraph)
    return inner.makeList(
      Field(
        context.observingRule {
          view.value.content
        } _: {
          $0(ScrollViewProxy(reader: reader))
        }))
  }

  package static func memberCount(_ counter: MemberCounter) -> Int? { counter.count(Content.self) }
}

/// Scrolls the scroll views inside a `ScrollViewReader`.
public struct ScrollViewProxy: Sendable {
  fileprivate let reader: ScrollReader

  /// Scrolls to the view with `id`, once the changes made so far are laid out. If there is none, nothing happens.
  ///
  /// - Parameters:
  ///   - id: The id of a `ForEach` element, or one given with `id(_:)`.
  ///   - anchor: The point of the view that should meet the same point of the scroll view. With `nil`, it scrolls as
  ///     little as will show the whole view.
  public func scrollTo<ID: Hashable>(_ id: ID, anchor: UnitPoint? = nil) {
    nonisolated(unsafe) let request: ScrollRequest = ScrollRequest(.id(id), anchor: anchor, mayAnimate: true)
    // As a write, it keeps its place among changes to state, and asks for a frame.
    reader.writes.send(
      Write(origin: WriteOrigin(property: "scrollTo", instance: reader.instance), wasInRule: false) { [reader] in
        MainActor.assumeIsolated { reader.scroll(to: request) }
      })
  }

  @MainActor var scrollViews: [ScrollElement] { reader.targets.compactMap(\.element).filter(\.subgraph.isAlive) }
}

/// Knows the scroll views inside a `ScrollViewReader`.
@MainActor
final class ScrollReader {
  fileprivate nonisolated let instance: ViewInstance
  fileprivate nonisolated let writes: WriteQueue
  private let outer: ScrollReader?
  fileprivate private(set) var targets: [ScrollLink] = []

  fileprivate init(in context: ViewContext) {
    instance = context.instance
    writes = context.services.writes
    outer = context.scrollReader
  }

  func add(_ scrollView: ScrollElement) {
    if targets.count == targets.capacity { targets.removeAll { $0.element == nil } }
    targets.append(ScrollLink(element: scrollView))
    outer?.add(scrollView)
  }

  fileprivate func scroll(to request: ScrollRequest) {
    // A scroll view that the same change creates has yet to be added.
    instance.services.adjustments.add(.scrollRequest) { [self] in
      for target in targets { target.element?.scroll(to: request) }
    }
  }
}

private enum ScrollReaderKey: SurroundingsKey {
  typealias Value = ScrollReader

  static let followsSubviews: Bool = false
}

extension ViewContext {
  /// The nearest `ScrollViewReader`.
  var scrollReader: ScrollReader? {
    get { surroundings[ScrollReaderKey.self] }
    set { surroundings[ScrollReaderKey.self] = newValue }
  }
}
