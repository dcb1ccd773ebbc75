import Foundation

/// How an open line ends.
public enum CGLineCap: Int32, Sendable {
  case butt, round, square
}

/// How two segments of a line meet.
public enum CGLineJoin: Int32, Sendable {
  case miter, round, bevel
}

/// How a path is drawn as a line.
public struct StrokeStyle: Equatable, Sendable, Animatable {
  public var lineWidth: CGFloat
  public var lineCap: CGLineCap
  public var lineJoin: CGLineJoin
  /// How many widths long a mitre may be before it is bevelled.
  public var miterLimit: CGFloat
  /// The lengths of dashes and gaps, in turn.
  public var dash: [CGFloat]
  /// How far into the dashes the line starts.
  public var dashPhase: CGFloat

  /// Creates a style.
  public init(
    lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
    dash: [CGFloat] = [], dashPhase: CGFloat = 0
  ) {
    (self.lineWidth, self.lineCap, self.lineJoin) = (lineWidth, lineCap, lineJoin)
    (self.miterLimit, self.dash, self.dashPhase) = (miterLimit, dash, dashPhase)
  }

  public var animatableData: AnimatablePair<CGFloat, AnimatablePair<CGFloat, CGFloat>> {
    get { AnimatablePair(lineWidth, AnimatablePair(miterLimit, dashPhase)) }
    set { (lineWidth, miterLimit, dashPhase) = (newValue.first, newValue.second.first, newValue.second.second) }
  }

  package var isValid: Bool {
    lineWidth >= 0 && (lineWidth + miterLimit + dashPhase).isFinite && dash.allSatisfy { $0 >= 0 && $0.isFinite }
  }

  /// The same style for `path`, but solid if its dashes would be too many to see or to count.
  package func withCountableDashes(along path: Path) -> StrokeStyle {
    guard !dash.isEmpty else { return self }
    let period: CGFloat = dash.reduce(0, +)
    var result: StrokeStyle = self
    if !(period > 0.01 && path.length / period < 50_000) { result.dash = [] }
    return result
  }
}

/// How the inside of a path is found and painted.
public struct FillStyle: Equatable, Sendable {
  /// Whether a point is inside when an odd number of edges surround it, and not when they wind round it.
  public var isEOFilled: Bool
  public var isAntialiased: Bool

  /// Creates a style.
  public init(eoFill: Bool = false, antialiased: Bool = true) {
    (isEOFilled, isAntialiased) = (eoFill, antialiased)
  }
}
