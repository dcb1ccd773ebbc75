import Foundation
import TrellisGraph

extension View {
  /// Adds space around the view, which a scroll view's content moves through and `ignoresSafeArea` reaches into.
  nonisolated public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
    modifier(SafeAreaPadding(edges: .all, insets: insets)).padding(insets)
  }

  /// Adds to the safe area's insets at some edges. With no `length`, the amount suits the host.
  nonisolated public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    modifier(SafeAreaPadding(edges: edges, insets: length.map { EdgeInsets($0, on: edges) })).padding(edges, length)
  }

  /// Adds the same amount to the safe area's insets at every edge.
  nonisolated public func safeAreaPadding(_ length: CGFloat) -> some View {
    safeAreaPadding(.all, length)
  }
}

/// Declares the padding around it to be a part of the safe area's insets.
private struct SafeAreaPadding: Equatable {
  let edges: Edge.Set
  /// `nil` for the theme's.
  let insets: EdgeInsets?
}

extension SafeAreaPadding: PrimitiveModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    let padding: Attribute<Self> = modifier.attribute(in: context.subgraph)
    var inner: ViewContext = context.decorated { SafeAreaPaddingElement($0, padding: padding, in: $1) }
    inner.hasSafeArea = true
    return content(inner)
  }
}

private final class SafeAreaPaddingElement: TransparentElement, SafeAreaOwner {
  let direction: Attribute<LayoutDirection>
  private let padding: Attribute<SafeAreaPadding>

  init(_ content: Element, padding: Attribute<SafeAreaPadding>, in context: ViewContext) {
    self.padding = padding
    direction = context.environment.layoutDirection
    super.init(content, in: context)
  }

  var reserved: EdgeInsets {
    (padding.value.insets ?? EdgeInsets(theme.padding, on: padding.value.edges)).map { $0.isFinite ? max(0, $0) : 0 }
  }

  var hasBar: Bool { false }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(self as any SafeAreaOwner)
  }
}
