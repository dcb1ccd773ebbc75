import Foundation

/// Where a view is in its scroll view.
public enum ScrollTransitionPhase: Hashable, Sendable {
  /// Beyond the top or the leading edge.
  case topLeading
  /// In sight.
  case identity
  /// Beyond the bottom or the trailing edge.
  case bottomTrailing

  /// Whether the view is in sight.
  public var isIdentity: Bool { self == .identity }
  /// -1 before the scroll view, 0 in it and 1 after it.
  public var value: Double { self == .identity ? 0 : self == .topLeading ? -1 : 1 }
}

/// How a view goes from one phase of a scroll transition to the next.
public struct ScrollTransitionConfiguration: Sendable {
  /// How far a view must have come into a scroll view to be in the identity phase.
  public struct Threshold: Sendable {
    /// The distance as a sum: shares of as much of the view as fits, of the way to the centre, and points.
    private let weights: SIMD3<Double>

    /// All of the view shows.
    public static let visible: Threshold = visible(1)
    /// The view touches the edge from outside.
    public static let hidden: Threshold = visible(0)
    /// The view is at the centre.
    public static let centered: Threshold = Threshold(weights: [0, 1, 0])

    /// A fraction of the view shows.
    public static func visible(_ amount: Double) -> Threshold { Threshold(weights: [amount, 0, 0]) }

    /// Returns a threshold part of the way to another.
    public func interpolated(towards other: Threshold, amount: Double) -> Threshold {
      Threshold(weights: weights + (other.weights - weights) * amount)
    }

    /// Returns a threshold that is nearer the centre by some points.
    public func inset(by distance: Double) -> Threshold { Threshold(weights: weights + [0, 0, distance]) }

    fileprivate func depth(of length: CGFloat, in container: CGFloat) -> CGFloat {
      (weights * [min(length, container), (length + container) / 2, 1]).sum()
    }
  }

  private enum Kind {
    case identity, animated
    case interactive(UnitCurve)
  }

  private let kind: Kind
  private var limit: Threshold
  private(set) var motion: Animation? = nil

  /// The view stays in the identity phase.
  public static let identity: ScrollTransitionConfiguration = Self(kind: .identity, limit: .visible)
  /// The effects follow the scroll.
  public static let interactive: ScrollTransitionConfiguration = interactive(timingCurve: .easeInOut)
  /// The effects are animated when half of the view has come or gone.
  public static let animated: ScrollTransitionConfiguration = animated(.default)

  /// The effects follow the scroll along a curve.
  public static func interactive(timingCurve: UnitCurve = .easeInOut) -> ScrollTransitionConfiguration {
    Self(kind: .interactive(timingCurve), limit: .visible)
  }

  /// The effects change with an animation when half of the view has come or gone.
  public static func animated(_ animation: Animation = .default) -> ScrollTransitionConfiguration {
    Self(kind: .animated, limit: .visible(0.5), motion: animation)
  }

  /// Returns the configuration with an animation for each change.
  public func animation(_ animation: Animation) -> ScrollTransitionConfiguration {
    Self(kind: kind, limit: limit, motion: animation)
  }

  /// Returns the configuration with another threshold.
  public func threshold(_ threshold: Threshold) -> ScrollTransitionConfiguration {
    Self(kind: kind, limit: threshold, motion: motion)
  }

  /// From 0 in the identity phase to 1 outside, for a view that has come in from an edge by `depth`.
  func absence(atDepth depth: CGFloat, of length: CGFloat, in container: CGFloat) -> Double {
    let needed: CGFloat = limit.depth(of: length, in: container)
    guard depth < needed - 0.01 else { return 0 }
    return switch kind {
    case .identity: 0
    case .animated: 1
    case .interactive(let curve): depth > 0 ? 1 - curve.value(at: depth / needed) : 1
    }
  }
}
