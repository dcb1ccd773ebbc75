import Foundation
import TrellisCore

/// What the effects around an item do to it, as far as cells can show.
struct CellLens {
  typealias Filter = (ResolvedColor, _ point: CGPoint) -> ResolvedColor

  /// From the item's coordinates to the surface's.
  private(set) var transform: ProjectionTransform = ProjectionTransform()
  /// The cells that may be drawn in.
  private(set) var columns: Range<Int>
  private(set) var rows: Range<Int>
  private(set) var blendMode: BlendMode = .normal
  /// The characters of a mask, which take the colour of what is painted through them.
  private(set) var stencil: [CellRow]? = nil
  /// Changes a colour at a point of the surface. Clips and masks make it clear.
  private var filter: Filter? = nil

  init(size: GridSize) {
    (columns, rows) = (0..<size.columns, 0..<size.rows)
  }

  /// Whether a colour comes through as it is.
  var isClear: Bool { filter == nil && blendMode == .normal }
  /// The transform, if it keeps rectangles upright.
  var upright: CGAffineTransform? { transform.affine.flatMap { $0.b == 0 && $0.c == 0 ? $0 : nil } }

  func color(_ color: ResolvedColor, at point: CGPoint) -> ResolvedColor { filter?(color, point) ?? color }

  func place(of rect: CGRect) -> CGRect { transform.isIdentity ? rect : transform.bounds(of: rect) }

  func moved(by offset: CGPoint) -> CellLens {
    var lens: CellLens = self
    lens.transform = ProjectionTransform(CGAffineTransform(translationX: offset.x, y: offset.y)).concatenating(
      transform)
    return lens
  }

  func clipped(to rect: CGRect) -> CellLens {
    guard upright != nil else { return clipped(to: Path(rect), eoFill: false) }
    var lens: CellLens = self
    lens.columns = CellGeometry.columns(of: place(of: rect)).clamped(to: columns)
    lens.rows = CellGeometry.rows(of: place(of: rect)).clamped(to: rows)
    return lens
  }

  /// The lens for the items of a group at `frame`. Masks are left to `masked`.
  func adding(_ effect: Effect, at frame: CGRect) -> CellLens {
    var lens: CellLens = self
    switch effect {
    case .opacity(let opacity):
      return filtering { color, _ in color.opacity(opacity) }
    case .colors(let matrix):
      return filtering { color, _ in matrix.apply(to: color) }
    case .recolor(let paint):
      let inverse: ProjectionTransform = moved(by: frame.origin).transform.inverted()
      return filtering { color, point in paint.color(at: point.applying(inverse)).opacity(color.opacity) }
    case .clip(let path, let style):
      return clipped(to: path.offsetBy(dx: frame.minX, dy: frame.minY), eoFill: style.isEOFilled)
    case .transform(let own):
      lens.transform = own.about(frame.origin).concatenating(transform)
    case .blend(let mode):
      lens.blendMode = mode
    case .shadow, .blur, .composite, .mask:
      break
    }
    return lens
  }

  /// The lens that draws a mask: in white, so that on black its lightness is its opacity.
  var forMask: CellLens {
    var lens: CellLens = self
    (lens.blendMode, lens.stencil) = (.normal, nil)
    lens.filter = { color, _ in ResolvedColor(red: 1, green: 1, blue: 1, opacity: color.opacity) }
    return lens
  }

  func masked(by mask: [CellRow]) -> CellLens {
    var lens: CellLens = filtering { color, point in
      let (column, half): (Int, Int) = CellGeometry.half(at: point)
      guard mask.indices.contains(half >> 1), mask[half >> 1].cells.indices.contains(column) else { return .clear }
      let cell: Cell = mask[half >> 1].cells[column]
      if cell.character != nil { return color }
      return color.opacity((half & 1 == 0 ? cell.halves.upper : cell.halves.lower)?.luma.roundedToByte ?? 0)
    }
    lens.stencil = mask
    return lens
  }

  private func clipped(to path: Path, eoFill: Bool) -> CellLens {
    let area: HalfCells = HalfCells(path, eoFill: eoFill, through: self)
    return filtering { color, point in
      let (column, half): (Int, Int) = CellGeometry.half(at: point)
      return area.contains(column: column, half: half) ? color : .clear
    }
  }

  private func filtering(_ inner: @escaping Filter) -> CellLens {
    var lens: CellLens = self
    lens.filter = filter.map { outer in { outer(inner($0, $1), $1) } } ?? inner
    return lens
  }
}

extension Float {
  /// So that white is exactly 1.
  fileprivate var roundedToByte: Float { (self * 255).rounded() / 255 }
}
