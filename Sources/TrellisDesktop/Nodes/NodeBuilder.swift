import Foundation
import TrellisCore

/// Turns frames into trees of render nodes. Where a frame shares a display list with the last, it shares the nodes.
@MainActor
final class NodeBuilder {
  typealias Build = (NodeSpace) -> PlacedNode?

  /// In pixels. A list that reaches no further than this out of sight is built whole, so that it can then move freely.
  private static let margin: CGFloat = 192

  var textures: TextureCache = TextureCache()
  /// That of the list which is being built, so far.
  var slack: Slack = Slack()
  var backdrop: Backdrop = Backdrop(isOpaque: true)
  /// Whether the last tree has parts that were only moved or stretched to fit. It must be built again at rest.
  private(set) var isApproximate: Bool = false
  private(set) var lists: WeakCache<ObjectIdentifier, BuiltList> = WeakCache()

  /// Those of the list which is being built, so far. Between frames, those of the frame.
  private var parts: [BuiltList] = []
  private var hasUsedFlatItems: Bool = false

  /// The whole frame, in points. `nil` if it has no pixels.
  func tree(for frame: Frame, scale: CGFloat, isAtRest: Bool = false) -> RenderNode? {
    let area: CGRect = CGRect(x: 0, y: 0, width: frame.size.width * scale, height: frame.size.height * scale).integral
    let space: NodeSpace = NodeSpace(scale: scale, area: area, isAtRest: isAtRest)
    let old: [BuiltList] = exchange(&parts, with: [])
    isApproximate = false
    slack = Slack()
    backdrop = Backdrop(isOpaque: true)
    let nodes: PlacedNode? = stack(on: PlacedNode(frame.background, in: area), in: space) {
      node(for: frame.list, in: space)
    }
    let whole: PlacedNode? = stack(on: nodes, in: space) { patches(for: frame, in: space) }?.clipped(to: area)
    withExtendedLifetime(old) {}
    return whole?.node(from: .zero).stretched(by: CGAffineTransform(scaleX: 1 / scale, y: 1 / scale))
  }

  /// Forgets what is no longer used. Call it once the old tree has gone.
  func prune() {
    lists.prune()
    textures.prune()
  }

  /// Builds some things from back to front, each with those before it as its backdrop.
  func stack<Element>(_ elements: [Element], in space: NodeSpace, _ build: (Element) -> PlacedNode?) -> PlacedNode? {
    let start: Int = backdrop.nodes.count
    for element: Element in elements {
      if let node: PlacedNode = build(element) { backdrop.nodes.append(node) }
    }
    defer { backdrop.nodes.removeSubrange(start...) }
    return PlacedNode(stacking: Array(backdrop.nodes[start...]), from: space.pixel(at: .zero))
  }

  func stack(on bottom: PlacedNode?, in space: NodeSpace, top: () -> PlacedNode?) -> PlacedNode? {
    stack([false, true], in: space) { isTop in isTop ? top() : bottom }
  }

  private func node(for list: DisplayList, in space: NodeSpace) -> PlacedNode? {
    guard space.wants(list.bounds) else { return nil }
    if let inner: DisplayList = list.sameInPixels { return node(for: inner, in: space) }
    var space: NodeSpace = space
    let reach: CGRect = space.pixels(of: list.bounds).outset(by: 2)
    let needed: CGRect = reach.clipped(to: space.wanted)
    if let built: BuiltList = lists[ObjectIdentifier(list)], built.isReusable,
      space.pixels(of: built.area).covers(space.pixels(of: list.bounds).clipped(to: needed))
    {
      let isMoving: Bool = exchange(&built.lastToPixels, with: space.toPixels) != space.toPixels
      if let exact = built.exact(in: space) {
        parts.append(built)
        slack.narrow(to: exact.slack)
        return exact.node
      }
      if isMoving, !space.isAtRest, let node: PlacedNode = built.approximate(in: space) {
        parts.append(built)
        isApproximate = true
        return node
      }
      if !isMoving { space.isAtRest = true }
    }
    space.wanted = space.wanted.outset(by: Self.margin).covers(reach) ? reach : needed
    return record(list, in: space)
  }

  /// Builds a list's nodes, and notes what they depend on.
  private func record(_ list: DisplayList, in space: NodeSpace) -> PlacedNode? {
    let built: BuiltList = BuiltList(list, area: space.points(of: space.wanted), in: space)
    let outerParts: [BuiltList] = exchange(&parts, with: [])
    let outerSlack: Slack = exchange(&slack, with: Slack())
    let wasApproximate: Bool = exchange(&isApproximate, with: false)
    let wasRead: Bool = exchange(&backdrop.isRead, with: false)

    built.node = build(list, in: space)
    built.parts = exchange(&parts, with: outerParts)
    built.slack = slack
    built.isReusable = !isApproximate && !backdrop.isRead
    built.isPainted = exchange(&hasUsedFlatItems, with: false) && slack.isNone

    parts.append(built)
    slack.narrow(to: outerSlack)
    isApproximate = isApproximate || wasApproximate
    backdrop.isRead = backdrop.isRead || wasRead
    lists[ObjectIdentifier(list)] = built
    return built.node
  }

  private func build(_ list: DisplayList, in space: NodeSpace) -> PlacedNode? {
    switch list.content {
    case .item(var item, _):
      let aligned: (space: NodeSpace, offset: CGPoint) = space.aligned
      item.frame = item.frame.moved(by: aligned.offset)
      return node(for: item, in: aligned.space)
    case .children(let children):
      return stack(children, in: space) { node(for: $0.list, in: space.moved(by: $0.offset)) }
    case .reordered(let inner, _):
      return node(for: inner, in: space)
    case .annotated(let annotation, let inner):
      do {
        return try node(for: inner, under: annotation, in: space)
      } catch {
        return flatItems(of: list, in: space)
      }
    }
  }

  private func node(for list: DisplayList, under annotation: Annotation, in space: NodeSpace) throws(NeedsCairo)
    -> PlacedNode?
  {
    let frame: CGRect = CGRect(origin: .zero, size: annotation.size)
    let content: Build = { self.node(for: list, in: $0) }
    switch annotation.kind {
    case .mark:
      return content(space)
    case .clip(let rect):
      return node(clippedTo: rect, in: space, content)
    case .mask(let mask):
      return try node(under: .mask, frame: frame, in: space, content) { self.node(for: mask, in: $0) }
    case .effect(let effect):
      switch effect {
      case .blend, .recolor:
        throw NeedsCairo()
      case .transform(let transform) where !transform.isAffine:
        throw NeedsCairo()
      case .opacity, .colors, .shadow:
        // First, since a wide shadow would ask for a great deal of content.
        if case .shadow(_, let radius, _) = effect { _ = try space.deviation(of: radius) }
        // These apply to each item, and how depends on the item if it looks at what is behind it.
        let group: Group = isolated(in: space.inside(effect, frame: frame), content)
        guard !group.backdrop.isRead else { throw NeedsCairo() }
        if case .shadow = effect, group.node?.node.itemCount ?? 0 > 1 { throw NeedsCairo() }
        return try node(under: effect, frame: frame, in: space, { _ in group.node })
      case .blur, .transform, .clip, .mask, .composite:
        return try node(under: effect, frame: frame, in: space, content)
      }
    }
  }

  /// Goes by the items that the painter would get, where the list's own structure is no help.
  private func flatItems(of list: DisplayList, in space: NodeSpace) -> PlacedNode? {
    let aligned: (space: NodeSpace, offset: CGPoint) = space.aligned
    let items: [DisplayItem] = DisplayList(children: [DisplayList.Child(offset: aligned.offset, list: list)])
      .items(in: aligned.space.points(of: space.wanted.outset(by: 2)))
    hasUsedFlatItems = true
    return stack(items, in: aligned.space) { node(for: $0, in: aligned.space) }
  }
}

extension DisplayList {
  /// The list inside, if this one adds nothing that is drawn.
  fileprivate var sameInPixels: DisplayList? {
    switch content {
    case .reordered(let inner, _): inner
    case .annotated(let annotation, let inner): if case .mark = annotation.kind { inner } else { nil }
    case .item, .children: nil
    }
  }
}
