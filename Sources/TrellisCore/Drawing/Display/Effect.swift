import Foundation

/// Something done to what a view draws. Its lengths and points are from the view's top-left corner.
package indirect enum Effect: Equatable {
  case opacity(Float)
  case blend(BlendMode)
  case colors(ColorMatrix)
  /// Keeps only the content's opacity, and paints that.
  case recolor(Paint)
  case shadow(ResolvedColor, radius: CGFloat, offset: CGPoint)
  /// An opaque blur does not fade at the edges of the view's frame, and stays inside it.
  case blur(radius: CGFloat, isOpaque: Bool)
  /// Always invertible.
  case transform(ProjectionTransform)
  case clip(Path, FillStyle)
  /// Keeps the content where the group's mask is opaque.
  case mask
  /// Makes the content one picture, for the effects outside.
  case composite

  /// A larger radius looks no different, and would make the areas involved absurd.
  static let largestRadius: CGFloat = 2000

  /// How far a blur spreads a point. A host's blur must stay within this.
  package static func reach(ofRadius radius: CGFloat) -> CGFloat { radius > 0 ? 4 * radius + 2 : 0 }

  /// Whether each item gets the effect separately, as in SwiftUI: faded views show through each other, and each
  /// casts a shadow of its own.
  var appliesToEachItem: Bool {
    switch self {
    case .opacity, .blend, .colors, .recolor, .shadow: true
    case .transform(let transform): transform.isAffine
    case .blur, .clip, .mask, .composite: false
    }
  }

  /// Where something in `area` shows, once the effect has been applied to a view at `frame`.
  package func result(of area: CGRect, in frame: CGRect) -> CGRect {
    if area.origin.x == .infinity { return area }
    switch self {
    case .opacity, .blend, .colors, .recolor, .mask, .composite:
      return area
    case .shadow(_, let radius, let offset):
      return area.union(area.moved(by: offset).outset(by: Self.reach(ofRadius: radius)))
    case .blur(let radius, let isOpaque):
      return area.outset(by: Self.reach(ofRadius: radius)).clipped(to: isOpaque ? frame : nil)
    case .transform(let transform):
      // Perspective is drawn from pixels, whose soft edges it magnifies.
      return transform.bounds(of: area.outset(by: transform.isAffine ? 0 : 2).moved(by: frame.origin.negated)).moved(
        by: frame.origin)
    case .clip(let path, _):
      return area.clipped(to: path.boundingRect.moved(by: frame.origin))
    }
  }

  /// Holds all the content that can show in `area`.
  package func source(of area: CGRect, in frame: CGRect) -> CGRect {
    switch self {
    case .shadow(let color, let radius, let offset):
      Effect.shadow(color, radius: radius, offset: offset.negated).result(of: area, in: frame)
    case .blur(let radius, _): area.outset(by: Self.reach(ofRadius: radius))
    case .transform(let transform): Effect.transform(transform.inverted()).result(of: area, in: frame)
    default: result(of: area, in: frame)
    }
  }
}

/// Items under an effect. They are in the same coordinates as the item that holds the group, whose frame is the view's.
package struct ItemGroup: Equatable {
  package let effect: Effect
  package var items: [DisplayItem]
  /// Empty unless the effect is `.mask`.
  package let mask: [DisplayItem]
  /// Holds all that the group paints.
  package let bounds: CGRect
}

/// Items that change as one, and are placed from the top-left corner of the item that holds them.
package struct Drawing: Equatable {
  package var items: [DisplayItem]
  package let bounds: CGRect
}

extension Drawing {
  package init(_ items: [DisplayItem]) {
    self.init(items: items, bounds: items.isEmpty ? .zero : items.bounds)
  }
}

extension DisplayItem {
  /// An item that is a part of another, and so has no identity of its own.
  package init(_ content: Content, frame: CGRect) {
    self.init(identity: 0, version: 0, frame: frame, content: content)
  }

  package init(_ items: [DisplayItem], under effect: Effect, mask: [DisplayItem] = [], frame: CGRect = .zero) {
    let bounds: CGRect = effect.result(of: items.bounds, in: frame)
    self.init(.group(ItemGroup(effect: effect, items: items, mask: mask, bounds: bounds)), frame: frame)
  }

  /// Holds all that the item paints, before its clip.
  package var bounds: CGRect {
    switch content {
    case .fill, .rule, .highlight, .image, .symbol: frame
    case .text(let layout): layout.overhang == 0 ? frame : frame.outset(by: CGFloat(layout.overhang))
    case .shape(let shape): shape.bounds.moved(by: frame.origin)
    case .drawing(let drawing): drawing.bounds.moved(by: frame.origin)
    case .group(let group): group.bounds
    }
  }
}

extension [DisplayItem] {
  /// Holds all that the items paint. Null if there are none.
  package var bounds: CGRect {
    guard let first else { return .null }
    return dropFirst().reduce(first.bounds.clipped(to: first.clip)) { $0.union($1.bounds.clipped(to: $1.clip)) }
  }
}
