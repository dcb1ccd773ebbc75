import Foundation

/// A fact about a rectangle of a display list, which draws nothing itself.
package struct Annotation: Equatable {
  enum Kind: Equatable {
    case semantics(SemanticsProperties)
    case interaction(InteractionTarget)
    /// What is inside belongs to a view that has a gesture, or names its coordinates.
    case landmark(Landmark)
    /// Nothing inside is drawn, or can be hit, beyond the rectangle.
    case clip
    /// Takes the wheel, and as a rule clips.
    indirect case scroll(ScrollArea)
    /// What is inside lets clicks through.
    case passive
    /// What is inside takes clicks in a path, whatever it draws.
    indirect case hitShape(Path, eoFill: Bool)
    /// Tab visits all that is inside before it moves on.
    case focusSection
    /// What is inside has a matched geometry effect.
    indirect case matched(MatchKey)
    /// What is inside is never redacted.
    case unredacted
    case effect(Effect)
    /// What is inside shows only where another list is opaque.
    case mask(Mask)
    /// Stands for views that have yet to be drawn.
    case undrawn(UndrawnTail)
  }

  struct Mask: Equatable {
    let list: DisplayList

    static func == (first: Mask, second: Mask) -> Bool { first.list.isSame(as: second.list) }
  }

  let size: CGSize
  let kind: Kind

  /// The rectangle beyond which nothing inside is drawn, if there is one.
  var clip: CGRect? {
    switch kind {
    case .clip: CGRect(origin: .zero, size: size)
    case .scroll(let area): area.clips ? area.frame : nil
    default: nil
    }
  }

  /// Covers the annotation, and wherever content that covers `inner` shows or can be hit.
  func bounds(around inner: CGRect) -> CGRect {
    let frame: CGRect = CGRect(origin: .zero, size: size)
    return switch kind {
    case .clip: frame
    case .scroll(let area): area.clips ? area.frame : inner.union(area.frame)
    case .effect(let effect): effect.result(of: inner, in: frame)
    case .hitShape(let path, _): inner.union(path.boundingRect)
    default: inner.union(frame)
    }
  }
}

extension CGRect {
  /// Like `intersects`, but true too for an empty rectangle that lies inside `area`.
  package func touches(_ area: CGRect) -> Bool {
    area.width > 0 && area.height > 0 && minX < area.maxX && minY < area.maxY
      && (width > 0 ? maxX > area.minX : minX >= area.minX) && (height > 0 ? maxY > area.minY : minY >= area.minY)
  }

  /// The part inside `clip`, which is empty rather than null if there is none.
  package func clipped(to clip: CGRect?) -> CGRect {
    guard let clip else { return self }
    let (x, y): (CGFloat, CGFloat) = (Swift.max(minX, clip.minX), Swift.max(minY, clip.minY))
    return CGRect(
      x: x, y: y, width: Swift.max(0, Swift.min(maxX, clip.maxX) - x),
      height: Swift.max(0, Swift.min(maxY, clip.maxY) - y))
  }
}
