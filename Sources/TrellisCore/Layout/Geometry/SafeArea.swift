import Foundation
import TrellisGraph

/// The kinds of area that a view keeps out of.
public struct SafeAreaRegions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }

  /// What `safeAreaInset` and `safeAreaPadding` reserve.
  public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
  /// What an on-screen keyboard covers, which on these hosts is nothing.
  public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
  public static let all: SafeAreaRegions = [.container, .keyboard]
}

extension View {
  /// Lets the view reach under the insets that it touches at `edges`.
  nonisolated public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
    modifier(IgnoredEdges(edges: regions.contains(.container) ? edges : []))
  }

  /// Lets the view reach under the insets that it touches at `edges`.
  nonisolated public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View {
    ignoresSafeArea(edges: edges)
  }
}

private struct IgnoredEdges: Equatable {
  let edges: Edge.Set
}

extension IgnoredEdges: PrimitiveModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    // With no inset above it there is nothing to reach under, and no need to know where the view is.
    guard context.hasSafeArea else { return content(context) }
    let ignored: Attribute<IgnoredEdges> = modifier.attribute(in: context.subgraph)
    return content(context.decorated { ExpandingElement($0, ignored: ignored, in: $1) })
  }
}

private final class ExpandingElement: WrapperElement {
  private let ignored: Attribute<IgnoredEdges>
  private let direction: Attribute<LayoutDirection>

  init(_ content: Element, ignored: Attribute<IgnoredEdges>, in context: ViewContext) {
    self.ignored = ignored
    direction = context.environment.layoutDirection
    super.init(content, in: context)
  }

  override func placement(of child: Element, proposal: ProposedViewSize) -> ChildPlacement? { expanded(proposal) }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    DisplayList(children: [content.drawn(at: expanded(proposal), in: self)])
  }

  private func expanded(_ proposal: ProposedViewSize) -> ChildPlacement {
    var insets: EdgeInsets = safeAreaInsets
    for edge in Edge.allCases where !ignored.value.edges.contains(Edge.Set(edge)) { insets[edge] = 0 }
    guard insets != EdgeInsets() else { return content.placement(offering: proposal) }
    let size: CGSize = size(for: proposal)
    let larger: CGSize = CGSize(
      width: size.width + insets.leading + insets.trailing, height: size.height + insets.top + insets.bottom)
    var placement: ChildPlacement = content.placement(.center, in: larger, proposal: ProposedViewSize(larger))
    placement.frame = placement.frame.moved(by: CGPoint(x: -insets.leading, y: -insets.top))
    return direction.value.apply(to: placement, width: size.width)
  }
}

/// The capability of keeping some content out of some insets.
@MainActor
protocol SafeAreaOwner {
  var content: Element { get }
  var direction: Attribute<LayoutDirection> { get }
  var reserved: EdgeInsets { get }
  /// Whether a view lies in the insets.
  var hasBar: Bool { get }
}

extension Element {
  /// How much of each enclosing inset lies right against the element's frame.
  var safeAreaInsets: EdgeInsets { safeAreaInsets(forScrolling: false) }

  /// - Parameter forScrolling: Whether to count only the insets that content can scroll under.
  func safeAreaInsets(forScrolling: Bool) -> EdgeInsets {
    var insets: EdgeInsets = EdgeInsets()
    var child: Element = self
    for ancestor in ancestors {
      if ancestor.has((any Viewport).self) { break }
      let owner: (any SafeAreaOwner)? = ancestor.capability((any SafeAreaOwner).self)
      // In a terminal, text under a bar would be mixed with the bar's own.
      if forScrolling, theme.idiom == .cells, owner?.hasBar == true { break }
      if !forScrolling { ancestor.capability(BetweenBarsElement.self)?.addBars(to: &insets, around: frameInWindow) }
      if let owner, child === owner.content {
        let (frame, safe, reserved): (CGRect, CGRect, EdgeInsets) = (frameInWindow, child.frameInWindow, owner.reserved)
        for edge in Edge.allCases {
          let gap: CGFloat =
            switch (edge, owner.direction.value) {
            case (.top, _): frame.minY - safe.minY
            case (.bottom, _): safe.maxY - frame.maxY
            case (.leading, .leftToRight), (.trailing, .rightToLeft): frame.minX - safe.minX
            default: safe.maxX - frame.maxX
            }
          if abs(gap - insets[edge]) < 0.01 { insets[edge] += reserved[edge] }
        }
      }
      child = ancestor
    }
    return insets
  }
}

private enum SafeAreaKey: SurroundingsKey {
  typealias Value = Void

  static let followsSubviews: Bool = true
}

extension ViewContext {
  /// Whether some ancestor has insets that a view could reach into.
  var hasSafeArea: Bool {
    get { surroundings[SafeAreaKey.self] != nil }
    set { surroundings[SafeAreaKey.self] = newValue ? () : nil }
  }
}
