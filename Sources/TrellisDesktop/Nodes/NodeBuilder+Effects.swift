import Foundation
import TrellisCore

extension NodeBuilder {
  /// In pixels. GSK draws what it turns into one texture first, and every GPU can make one this large.
  private static let largestProjection: CGFloat = 8000

  /// - Parameter frame: The view's, in the space's points.
  func node(
    under effect: Effect, frame: CGRect, in space: NodeSpace, _ content: Build, mask: Build = { _ in nil }
  ) throws(NeedsCairo) -> PlacedNode? {
    let inner: NodeSpace = space.inside(effect, frame: frame)
    func picture(of build: Build) throws(NeedsCairo) -> PlacedNode? { try isolated(in: inner, build).complete() }
    switch effect {
    case .opacity(let opacity):
      return try picture(of: content)?.mapItems { $0.faded(to: opacity) }
    case .colors(let matrix):
      guard matrix.fitsNode else { throw NeedsCairo() }
      return try picture(of: content)?.mapItems { $0.recolored(by: matrix) }
    case .composite, .blend(.normal):
      return try picture(of: content)?.map(\.asOneItem)
    case .blend(let mode):
      guard let code: Int32 = NodeSupport.blendMode(mode), backdrop.isOpaque else { throw NeedsCairo() }
      return try blend(picture(of: content), mode: code, in: space)
    case .recolor(.gradient(let gradient)):
      guard NodeSupport.hasMasks else { throw NeedsCairo() }
      guard let shape: PlacedNode = try picture(of: content) else { return nil }
      let own: NodeSpace = space.starting(at: snapped(frame.origin, in: space))
      return self.mask(try node(for: gradient, in: shape.bounds.integral, of: own), with: shape)
    case .recolor(let paint):
      return try picture(of: content)?.map { $0.tinted(paint.flatColor) }
    case .mask:
      guard NodeSupport.hasMasks else { throw NeedsCairo() }
      return self.mask(try picture(of: content), with: try picture(of: mask))
    case .clip(let path, let style):
      guard !path.isEmpty else { return nil }
      let outline: Outline = outline(of: path, style: style, frame: frame, in: space)
      guard NodeSupport.hasMasks || outline.roundedRect != nil else { throw NeedsCairo() }
      let bounds: CGRect = outline.space.pixels(of: outline.path.boundingRect).integral
      return try clip(content(space.clipped(to: bounds)), to: outline)
    case .blur(let radius, let isOpaque):
      // GSK cannot repeat the edges of what it blurs.
      guard !isOpaque else { throw NeedsCairo() }
      let deviation: CGFloat = try space.deviation(of: radius)
      return try picture(of: content)?.clipped(to: inner.wanted.integral)?.map { $0.blurred(deviation: deviation) }
    case .shadow(let color, let radius, let offset):
      let deviation: CGFloat = try space.deviation(of: radius)
      let group: Group = isolated(in: inner, content)
      guard let caster: PlacedNode = try group.complete() else { return nil }
      let distance: CGPoint = CGPoint(x: offset.x * space.scale.width, y: offset.y * space.scale.height)
      let shadow: PlacedNode = caster.map { $0.shadow(color, deviation: deviation, offset: distance) }
      return stack(on: shadow, in: space) { group.backdrop.isRead ? content(space) : caster }?.map(\.asOneItem)
    case .transform(let transform):
      return try node(transformedBy: transform.about(frame.origin), in: space, content)
    }
  }

  private func node(transformedBy transform: ProjectionTransform, in space: NodeSpace, _ content: Build)
    throws(NeedsCairo) -> PlacedNode?
  {
    if space.isOnGrid, let m: CGAffineTransform = transform.affine, m.isUpright, m.a == 1, m.d == 1 {
      var unused: Slack = Slack()
      let pixels: CGPoint = unused.snap(CGPoint(x: m.tx, y: m.ty).scaled(by: space.scale.width))
      return content(space.moved(by: pixels.scaled(by: 1 / space.scale.width)))
    }
    slack.narrow(to: .none)
    let whole: ProjectionTransform = transform.concatenating(ProjectionTransform(space.toPixels))
    // What stays upright is built at its final size, and so is as sharp as the rest.
    if let affine: CGAffineTransform = whole.affine, affine.isUpright {
      return content(space.replacingTransform(with: CGAffineTransform(affine.a, 0, 0, affine.d, affine.tx, affine.ty)))
    }
    var inner: NodeSpace =
      whole.affine.map { space.replacingTransform(with: $0.uprightPart) } ?? space.starting(at: .zero)
    let rest: ProjectionTransform = ProjectionTransform(inner.toPixels.inverted()).concatenating(whole)
    inner.wanted = rest.inverted().bounds(of: space.wanted).outset(by: 2)
    // In perspective, the horizon may be in sight.
    guard max(inner.wanted.width, inner.wanted.height) < Self.largestProjection else { throw NeedsCairo() }
    let group: Group = isolated(in: inner, content)
    guard !group.backdrop.isRead else { throw NeedsCairo() }
    guard let upright: PlacedNode = group.node?.clipped(to: inner.wanted.integral) else { return nil }
    guard let node: PlacedNode = upright.transformed(by: rest) else { throw NeedsCairo() }
    return node
  }
}

extension NodeSpace {
  /// The standard deviation of a blur, in pixels.
  func deviation(of radius: CGFloat) throws(NeedsCairo) -> CGFloat {
    guard radius * magnification <= NodeSupport.largestDeviation else { throw NeedsCairo() }
    return radius * magnification
  }
}

extension RenderNode {
  /// The node's shadow, without the node.
  fileprivate func shadow(_ color: ResolvedColor, deviation: CGFloat, offset: CGPoint) -> RenderNode {
    // A box's shadow needs no picture of the box.
    if let silhouette, deviation >= 1 {
      return .shadow(of: silhouette, color: color, deviation: deviation, offset: offset)
    }
    return tinted(color).blurred(deviation: deviation).moved(by: offset)
  }
}

extension CGAffineTransform {
  /// The stretch that comes before the turn. For quarter turns and mirrors, pixels then land on pixels.
  fileprivate var uprightPart: CGAffineTransform {
    // Rounded, so that a turn alone leaves it the same from frame to frame.
    func length(_ x: CGFloat, _ y: CGFloat) -> CGFloat { CGFloat(Float(hypot(x, y))) }
    let stretch: CGAffineTransform = CGAffineTransform(scaleX: length(a, b), y: length(c, d))
    guard min(abs(a) + abs(d), abs(b) + abs(c)) < 1e-9 else { return stretch }
    let place: CGPoint = CGPoint(x: tx, y: ty)
    let fraction: CGPoint = place.floored.vector(to: place)
    let turned: CGPoint = fraction.applying(CGAffineTransform(a, b, c, d, 0, 0).inverted().concatenating(stretch))
    return stretch.concatenating(CGAffineTransform(translationX: turned.x, y: turned.y))
  }
}
