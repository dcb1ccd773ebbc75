import Foundation
import TrellisCore

/// The nodes that were built for a display list, and the conditions under which they can be used again.
///
/// It holds the records of the list's parts, so whatever the last frame used is alive, and nothing else is.
@MainActor
final class BuiltList {
  /// How much nodes may be stretched or shrunk while they are in motion.
  private static let stretches: ClosedRange<CGFloat> = 0.6...1.3

  /// Keeps the list's address from being given to another.
  let list: DisplayList
  let toPixels: CGAffineTransform
  let isSnapped: Bool
  /// The part of the list that was built, in its own points.
  let area: CGRect

  var node: PlacedNode? = nil
  var parts: [BuiltList] = []
  var slack: Slack = Slack()
  /// False if the nodes depend on what was behind them, or if some are only stretched to fit.
  var isReusable: Bool = true
  /// Whether Cairo painted it for its exact place, which is too slow to do for each step of a movement.
  var isPainted: Bool = false
  /// Where the list was last asked for.
  var lastToPixels: CGAffineTransform

  init(_ list: DisplayList, area: CGRect, in space: NodeSpace) {
    self.list = list
    self.area = area
    toPixels = space.toPixels
    lastToPixels = toPixels
    isSnapped = space.isSnapped
  }

  /// The nodes for another place, if they are just what would be built there.
  func exact(in space: NodeSpace) -> (node: PlacedNode?, slack: Slack)? {
    guard hasScale(of: space), isSnapped == space.isSnapped, let move = slack.moving(by: distance(to: space)) else {
      return nil
    }
    return (node?.moved(by: move.pixels), move.rest)
  }

  /// The nodes for another place, if they are near enough for a frame in which they move.
  func approximate(in space: NodeSpace) -> PlacedNode? {
    guard let node, !space.isSnapped || (isPainted && hasScale(of: space)) else { return nil }
    // By whole pixels if possible, which keeps text sharp.
    if hasScale(of: space) { return node.moved(by: distance(to: space).moved(by: CGPoint(x: 0.5, y: 0.5)).floored) }
    let change: CGAffineTransform = toPixels.inverted().concatenating(space.toPixels)
    guard Self.stretches.contains(change.a), Self.stretches.contains(change.d) else { return nil }
    return node.transformed(by: ProjectionTransform(change))
  }

  private func hasScale(of space: NodeSpace) -> Bool {
    abs(space.scale.width / toPixels.a - 1) + abs(space.scale.height / toPixels.d - 1) < 1e-12
  }

  private func distance(to space: NodeSpace) -> CGPoint {
    CGPoint(x: toPixels.tx, y: toPixels.ty).vector(to: space.pixel(at: .zero))
  }
}
