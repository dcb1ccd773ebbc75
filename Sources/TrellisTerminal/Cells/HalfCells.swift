import Foundation
import TrellisCore

/// The half cells whose middles lie inside a path. Each is 8 points square. Rows are worked out as they are asked for.
final class HalfCells {
  private let polygons: Polygons
  private let eoFill: Bool
  private var spans: [Int: [Range<CGFloat>]] = [:]

  init(_ path: Path, eoFill: Bool, through lens: CellLens) {
    self.eoFill = eoFill
    var path: Path = path
    // A box takes whole cells, as a colour of the same size would, so that only its corners have half blocks.
    if case .box(var box) = path.form, let upright: CGAffineTransform = lens.upright {
      box.rect = CellGeometry.snapped(box.rect.applying(upright)).applying(upright.inverted())
      path = Path(form: .box(box))
    } else if case .ellipse(let rect) = path.form, let upright: CGAffineTransform = lens.upright {
      // On the grid, it comes out symmetrical.
      path = Path(ellipseIn: CellGeometry.snapped(rect.applying(upright), toHalves: true).applying(upright.inverted()))
    }
    polygons = Polygons(path, transform: lens.transform)
  }

  func contains(column: Int, half: Int) -> Bool {
    let point: CGPoint = CellGeometry.point(column: column, half: half)
    let row: [Range<CGFloat>] = spans[half] ?? polygons.spans(at: point.y, eoFill: eoFill)
    spans[half] = row
    return row.contains { $0.contains(point.x) }
  }
}
