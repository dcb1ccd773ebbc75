import Foundation
import TrellisCore

// These follow `Painter`, case by case. A snapped space's origin is on the pixel grid here.

extension NodeBuilder {
  /// A drawing that weighs more is one texture. It changes as one, so nodes for its parts would only add work.
  private static let weightLimit: Int = 64

  func node(for item: DisplayItem, in space: NodeSpace) -> PlacedNode? {
    guard space.wants(item.bounds.clipped(to: item.clip)) else { return nil }
    var space: NodeSpace = space
    if item.version != 0 { space.version = item.version }
    guard let clip: CGRect = item.clip else { return unclipped(item, in: space) }
    return node(clippedTo: clip, in: space) { self.unclipped(item, in: $0) }
  }

  /// The items as one.
  func node(for items: [DisplayItem], in space: NodeSpace) -> PlacedNode? {
    stack(items, in: space) { node(for: $0, in: space) }?.map(\.asOneItem)
  }

  func node(clippedTo rect: CGRect, in space: NodeSpace, _ content: Build) -> PlacedNode? {
    let clip: CGRect = snapped(rect, in: space)
    return content(space.clipped(to: clip))?.clipped(to: clip)
  }

  private func unclipped(_ item: DisplayItem, in space: NodeSpace) -> PlacedNode? {
    do {
      switch item.content {
      case .rule(let axis, let color) where space.isOnGrid && !item.frame.isEmpty:
        var rect: CGRect = snapped(item.frame, in: space)
        let thickness: CGFloat = max(1, (item.frame.size[axis.other] * space.scale.width + 0.001).rounded(.down))
        rect.size = CGSize(rect.size[axis], along: axis, across: thickness)
        return PlacedNode(color, in: rect.clipped(to: space.wanted.outset(by: 2).integral))
      case .text(let layout) where space.isOnGrid:
        // The lines are placed from the snapped corner, as a drawing's parts are.
        let text: DisplayItem = DisplayItem(.text(layout), frame: CGRect(origin: .zero, size: item.frame.size))
        return node(for: Drawing([text]), in: space.starting(at: snapped(item.frame.origin, in: space)))
      case .fill(let color), .rule(_, let color):
        return PlacedNode(color, in: snapped(item.frame, in: space).clipped(to: space.wanted.outset(by: 2).integral))
      case .text(let layout):
        return stack(layout.lines, in: space) { node(for: $0, of: layout, at: item.frame.origin, in: space) }?
          .map(\.asOneItem)
      case .shape(let shape):
        return try node(for: shape, frame: item.frame, in: space)
      case .highlight, .image, .symbol:
        let rect: CGRect = snapped(item.frame, in: space)
        let size: CGSize = CGSize(width: rect.width / space.scale.width, height: rect.height / space.scale.height)
        let alone: DisplayItem = DisplayItem(item.content, frame: CGRect(origin: .zero, size: size))
        return textures.node(for: [alone], in: space.starting(at: rect.origin))
      case .drawing(let drawing):
        return node(for: drawing, in: space.starting(at: snapped(item.frame.origin, in: space)))
      case .group(let group):
        if let items: [DisplayItem] = group.recoloredBackdropReader { return node(for: items, in: space) }
        if case .transform(let transform) = group.effect, !transform.isAffine {
          // GSK would draw nodes at a resolution of its own choosing, which is often far too low.
          return try node(
            under: group.effect, frame: item.frame, in: space, { textures.node(for: group.items, in: $0) })
        }
        return try node(
          under: group.effect, frame: item.frame, in: space, { self.node(for: group.items, in: $0) },
          mask: { self.node(for: group.mask, in: $0) })
      }
    } catch {
      return painted(item, in: space)
    }
  }

  private func node(for drawing: Drawing, in space: NodeSpace) -> PlacedNode? {
    // The parts are placed from a corner that has been snapped, so they move with that and no sooner.
    let outer: Slack = slack
    defer { slack = outer }
    var space: NodeSpace = space
    space.isInDrawing = true
    guard drawing.items.weight > Self.weightLimit, !drawing.items.contains(where: \.readsBackdrop) else {
      return node(for: drawing.items, in: space)
    }
    return textures.node(for: drawing.items, in: space)
  }

  private func node(for line: TextLayout.Line, of layout: TextLayout, at origin: CGPoint, in space: NodeSpace)
    -> PlacedNode?
  {
    let frame: CGRect = line.frame.moved(by: origin)
    guard !line.runs.isEmpty, space.wants(frame.outset(by: CGFloat(layout.overhang))) else { return nil }
    var start: CGPoint = space.pixel(at: CGPoint(x: frame.minX, y: frame.minY + line.baseline))
    // Text starts on a whole pixel even under a transform, unless that distorts it.
    if space.scale.width == space.scale.height { start = slack.snap(start) } else { slack.narrow(to: .none) }
    return textures.node(for: line, overhang: layout.overhang, in: space.starting(at: start))
  }

  /// Leaves an item to Cairo.
  private func painted(_ item: DisplayItem, in space: NodeSpace) -> PlacedNode? {
    slack.narrow(to: .none)
    var item: DisplayItem = item
    item.clip = nil
    guard item.readsBackdrop else { return textures.node(for: [item], in: space) }
    backdrop.isRead = true
    backdrop.unpainted.append(space.pixels(of: item.bounds).outset(by: 2).clipped(to: space.clip).integral)
    return nil
  }

  /// Where a point is among the pixels, as the painter would have it.
  func snapped(_ point: CGPoint, in space: NodeSpace) -> CGPoint {
    if space.isSnapped { return slack.snap(space.pixel(at: point)) }
    slack.narrow(to: .none)
    return space.pixel(at: point)
  }

  func snapped(_ rect: CGRect, in space: NodeSpace) -> CGRect {
    // An endless rectangle would make nonsense of the slack.
    let near: CGRect = rect.clipped(to: CGRect.zero.outset(by: 1e9))
    let low: CGPoint = snapped(near.origin, in: space)
    let high: CGPoint = snapped(CGPoint(x: near.maxX, y: near.maxY), in: space)
    return CGRect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }
}

extension [DisplayItem] {
  /// How many items there are at any depth, where a path counts for many since it takes a texture of its own.
  fileprivate var weight: Int {
    reduce(0) { sum, item in
      switch item.content {
      case .shape(let shape): if case .elements = shape.path.form { sum + 16 } else { sum + 1 }
      case .drawing(let drawing): sum + drawing.items.weight
      case .group(let group): sum + group.items.weight + group.mask.weight
      case .fill, .rule, .text, .highlight, .image, .symbol: sum + 1
      }
    }
  }
}
