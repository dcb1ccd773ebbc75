import SwiftUI

extension EnvironmentValues {
  /// A URL with `{z}`, `{x}` and `{y}` in it. With none, a map asks no server for anything.
  @Entry var mapTiles: String? = TileLayer.namedTemplate
}

/// Pictures from a tile source, over the plain world, which shows wherever one is missing.
struct TileLayer: View {
  private struct Tile: Hashable {
    let level: Int
    /// It runs on past the edges of the world.
    let column: Int
    let row: Int

    var side: Double { MKMapPoint.worldSide / Double(1 << level) }

    func url(from template: String) -> URL? {
      let values: [String: Int] = ["{z}": level, "{x}": column & (1 << level - 1), "{y}": row]
      return URL(string: values.reduce(template) { $0.replacingOccurrences(of: $1.key, with: String($1.value)) })
    }
  }

  nonisolated fileprivate static let namedTemplate: String? = ProcessInfo.processInfo.environment["TRELLIS_MAP_TILES"]

  let viewport: Viewport
  @Environment(\.mapTiles) private var template: String?

  var body: some View {
    if let template, !template.isEmpty {
      ForEach(tiles, id: \.self) { tile in
        // Half a point of overlap hides the seams.
        let side: CGFloat = tile.side / viewport.scale + 0.5
        AsyncImage(url: tile.url(from: template)) { $0.image?.resizable() }
          .frame(width: side, height: side)
          .position(
            viewport.place(
              MKMapPoint(x: (Double(tile.column) + 0.5) * tile.side, y: (Double(tile.row) + 0.5) * tile.side)))
      }
      .accessibilityHidden(true)
    }
  }

  /// Those in view, at the level where a tile is nearest to 256 points.
  private var tiles: [Tile] {
    let level: Int = min(max(Int(log2(MKMapPoint.worldSide / 256 / viewport.scale).rounded()), 0), 19)
    let side: Double = MKMapPoint.worldSide / Double(1 << level)
    let rect: MKMapRect = viewport.rect
    let rows: Range<Int> = (Int((rect.minY / side).rounded(.down))..<Int((rect.maxY / side).rounded(.up))).clamped(
      to: 0..<1 << level)
    let columns: Range<Int> = Int((rect.minX / side).rounded(.down))..<Int((rect.maxX / side).rounded(.up))
    return rows.flatMap { row in columns.map { Tile(level: level, column: $0, row: row) } }
  }
}
