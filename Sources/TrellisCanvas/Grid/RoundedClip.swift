import Foundation
import TrellisCore

/// A large clip in the shape of a box. Apart from its corners, it is only a few rectangles.
struct RoundedClip {
  /// In pixels. Around less, the corners are most of the work.
  private static let leastArea: Int = 1 << 14

  let edges: PixelRect
  private let corner: PixelOffset

  /// `nil` for any other group.
  init?(_ group: ItemGroup, at frame: CGRect, on grid: PixelGrid) {
    guard case .clip(let path, _) = group.effect, case .box(let box) = path.form else { return nil }
    edges = grid.pixels(of: box, in: frame)
    corner = box.isSharp ? .zero : grid.cornerSize(of: path) &+ 2
    guard edges.area >= Self.leastArea, !edges.inset(by: corner).isEmpty else { return nil }
  }

  var corners: [PixelRect] {
    [edges.minY, edges.maxY - corner.y].flatMap { y in
      [edges.minX, edges.maxX - corner.x].map {
        PixelRect(origin: PixelOffset($0, y), width: corner.x, height: corner.y)
      }
    }
  }

  /// All that is not a corner.
  var bands: [PixelRect] {
    let middle: PixelRect = edges.inset(by: PixelOffset(0, corner.y))
    var bands: [PixelRect] = [middle]
    edges.inset(by: PixelOffset(corner.x, 0)).forEachPart(outside: middle) { bands.append($0) }
    return bands
  }
}
