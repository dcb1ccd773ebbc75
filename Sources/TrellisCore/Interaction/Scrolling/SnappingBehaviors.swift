import Foundation

/// A behaviour whose places of rest are known, so that a key can go to the next.
protocol SnappingBehavior: ScrollTargetBehavior {
  /// The point of a row that meets the same point of the scroll view.
  var alignment: UnitPoint { get }

  func stops(along axis: Axis, in context: TargetContext) -> ScrollStops?
}

extension SnappingBehavior {
  /// - Parameter reach: How far a flick may go from where the scroll began. It may always go to the next stop.
  fileprivate func snap(_ target: inout ScrollTarget, context: TargetContext, reach: (Axis) -> CGFloat) {
    for axis in Axis.allCases where context.axes.contains(axis.asSet) {
      guard let stops: ScrollStops = stops(along: axis, in: context) else { continue }
      let (now, speed): (CGFloat, CGFloat) = (
        context.metrics.offset[axis], axis == .horizontal ? context.velocity.dx : context.velocity.dy
      )
      var stop: CGFloat = stops.nearest(to: target.rect.origin[axis])
      // A flick turns the page, however short it is.
      if speed > 0.15 { stop = max(stop, stops.next(from: now, sign: 1)) }
      if speed < -0.15 { stop = min(stop, stops.next(from: now, sign: -1)) }
      let (home, held): (CGFloat, CGFloat) = (
        stops.nearest(to: context.originalTarget.rect.origin[axis]), stops.nearest(to: now)
      )
      let low: CGFloat = min(held, stops.next(from: home, sign: -1), stops.nearest(to: home - reach(axis)))
      let high: CGFloat = max(held, stops.next(from: home, sign: 1), stops.nearest(to: home + reach(axis)))
      target.rect.origin[axis] = min(max(stop, low), high)
    }
  }
}

/// Rests at whole multiples of the scroll view's length.
public struct PagingScrollTargetBehavior: ScrollTargetBehavior, Sendable {
  /// Creates the behaviour.
  public init() {}

  public func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
    snap(&target, context: context) { _ in 0 }
  }
}

extension PagingScrollTargetBehavior: SnappingBehavior {
  var alignment: UnitPoint { .zero }

  func stops(along axis: Axis, in context: TargetContext) -> ScrollStops? {
    let page: CGFloat = context.containerSize[axis]
    guard page >= 1 else { return nil }
    // What lies before a lazy row is an estimate, so where the rows are the pages, they say where those begin.
    let row: CGRect? = context.rows.flatMap {
      $0.isLazy && abs($0.pitch(along: axis) - page) < 0.5 ? $0.rows.first?.frame : nil
    }
    return ScrollStops(known: [row?.origin[axis] ?? 0], before: page, after: page, limit: context.metrics.limit[axis])
  }
}

/// Rests with one of the views of the `scrollTargetLayout` at the scroll view's edge, or at an anchor.
public struct ViewAlignedScrollTargetBehavior: ScrollTargetBehavior, Sendable {
  /// How many views one flick may pass.
  public struct LimitBehavior: Sendable {
    fileprivate enum Kind {
      case automatic, one, few, never
    }

    fileprivate let kind: Kind

    /// A few where the window is compact along the axis, and otherwise any number.
    public static let automatic: LimitBehavior = LimitBehavior(kind: .automatic)
    /// One.
    public static let always: LimitBehavior = LimitBehavior(kind: .one)
    /// One.
    public static let alwaysByOne: LimitBehavior = LimitBehavior(kind: .one)
    /// As many as are in sight.
    public static let alwaysByFew: LimitBehavior = LimitBehavior(kind: .few)
    /// Any number.
    public static let never: LimitBehavior = LimitBehavior(kind: .never)
  }

  private let limit: LimitBehavior
  let alignment: UnitPoint

  /// Creates the behaviour.
  public init(limitBehavior: LimitBehavior = .automatic, anchor: UnitPoint? = nil) {
    limit = limitBehavior
    alignment = anchor ?? .zero
  }

  public func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
    snap(&target, context: context) { axis in
      let isCompact: Bool = (axis == .horizontal ? context.horizontalSizeClass : context.verticalSizeClass) == .compact
      return switch limit.kind {
      case .one: 0
      case .few: context.visibleSize[axis]
      case .automatic where isCompact: context.visibleSize[axis]
      case .automatic, .never: .infinity
      }
    }
  }
}

extension ViewAlignedScrollTargetBehavior: SnappingBehavior {
  func stops(along axis: Axis, in context: TargetContext) -> ScrollStops? {
    guard let targets: TargetRows = context.rows, targets.isMarked, let first: CGRect = targets.rows.first?.frame else {
      return nil
    }
    let (viewport, visible): (CGSize, CGFloat) = (context.containerSize, max(1, context.visibleSize[axis]))
    var known: [CGFloat] = []
    for row in targets.rows {
      known.append(row.frame.offset(aligning: alignment, in: viewport)[axis])
      // The rest of a row that is longer than the scroll view must not be out of reach.
      let (start, excess): (CGFloat, CGFloat) = (row.frame.origin[axis], row.frame.size[axis] - visible)
      guard excess >= 1, excess / visible < 1000 else { continue }
      known += stride(from: start, to: start + excess, by: visible) + [start + excess]
    }
    // Padding before the first row is not worth a step of its own.
    if !targets.hasMore.before, known[0] < first.size[axis] / 2 {
      known = known.map { [own = known[0]] in $0 == own ? 0 : $0 }
    }
    let pitch: CGFloat = max(1, targets.pitch(along: axis))
    return ScrollStops(
      known: known.sorted(), before: targets.hasMore.before ? pitch : nil, after: targets.hasMore.after ? pitch : nil,
      limit: context.metrics.limit[axis])
  }
}

extension ScrollTargetBehavior where Self == PagingScrollTargetBehavior {
  /// Rests at whole multiples of the scroll view's length.
  public static var paging: PagingScrollTargetBehavior { PagingScrollTargetBehavior() }
}

extension ScrollTargetBehavior where Self == ViewAlignedScrollTargetBehavior {
  /// Rests with one of the views of the `scrollTargetLayout` at the scroll view's leading or top edge.
  public static var viewAligned: ViewAlignedScrollTargetBehavior { ViewAlignedScrollTargetBehavior() }

  /// Rests on a view, with a limit to how many one flick may pass.
  public static func viewAligned(limitBehavior: ViewAlignedScrollTargetBehavior.LimitBehavior, anchor: UnitPoint? = nil)
    -> Self
  {
    ViewAlignedScrollTargetBehavior(limitBehavior: limitBehavior, anchor: anchor)
  }

  /// Rests with a point of one of the views at the same point of the scroll view.
  public static func viewAligned(anchor: UnitPoint?) -> Self { ViewAlignedScrollTargetBehavior(anchor: anchor) }
}
