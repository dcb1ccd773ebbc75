import Foundation
import TrellisCore

extension CellPainter {
  /// A thinner line would slip between the half cells.
  private static let thinnestLine: CGFloat = Theme.cellSize.width

  /// `lens` starts at the item's top-left corner.
  func draw(_ shape: ShapeItem, through lens: CellLens, into rows: inout [CellRow]) {
    let inverse: ProjectionTransform = lens.transform.inverted()
    let bounds: CGRect = lens.transform.bounds(of: shape.bounds)
    func color(at point: CGPoint) -> ResolvedColor { shape.paint.color(at: point.applying(inverse)) }
    if isDot(shape.path, bounds: bounds) {
      return draw(shape.stroke == nil ? "●" : "○", centredIn: bounds, color: shape.paint.flatColor, lens, into: &rows)
    }
    var (path, eoFill): (Path, Bool) = (shape.path, shape.style.isEOFilled)
    if var stroke: StrokeStyle = shape.stroke {
      if case .box(let box) = path.form, stroke.lineWidth < Self.thinnestLine, lens.upright != nil {
        let outline: BoxOutline = BoxOutline(box, stroke: stroke, bounds: bounds)
        return draw(outline, color: color(at:), through: lens, into: &rows)
      }
      let scale: CGFloat = lens.transform.affine.map { abs($0.determinant).squareRoot() } ?? 1
      stroke.lineWidth = max(stroke.lineWidth, Self.thinnestLine / scale)
      (path, eoFill) = (path.strokedPath(stroke), false)
    }
    let area: HalfCells = HalfCells(path, eoFill: eoFill, through: lens)
    // Nothing could be read through frosted glass.
    let hidesText: Bool = if case .material = shape.paint { true } else { false }
    paintHalves(in: bounds, through: lens, hidesText: hidesText, into: &rows) { column, half, point in
      area.contains(column: column, half: half) ? color(at: point) : .clear
    }
  }

  func draw(_ image: ImageItem, in frame: CGRect, through lens: CellLens, into rows: inout [CellRow]) {
    let tile: CGSize = image.isTiled ? image.size : frame.size
    let shown: CGSize = lens.transform.bounds(of: CGRect(origin: frame.origin, size: tile)).size
    func count(_ length: CGFloat) -> Int { length > 8 ? Int(min(1024, (length / 8).rounded())) : 1 }
    let (width, height): (Int, Int) = (count(shown.width), count(shown.height))
    // Only a host, which is on the main actor, has frames with pictures in them.
    let colors: [ResolvedColor] = MainActor.assumeIsolated { [picture = image.image] in
      picture.colors(width: width, height: height)
    }
    let inverse: ProjectionTransform = lens.moved(by: frame.origin).transform.inverted()
    let area: HalfCells = HalfCells(Path(frame), eoFill: false, through: lens)
    func index(_ distance: CGFloat, in length: CGFloat, count: Int) -> Int {
      let fraction: CGFloat = image.isTiled ? distance / length - (distance / length).rounded(.down) : distance / length
      return min(count - 1, Int(Float(fraction).clampedToUnit * Float(count)))
    }
    paintHalves(in: lens.transform.bounds(of: frame), through: lens, into: &rows) { column, half, point in
      guard area.contains(column: column, half: half) else { return .clear }
      let local: CGPoint = point.applying(inverse)
      return colors[
        index(local.y, in: tile.height, count: height) * width + index(local.x, in: tile.width, count: width)]
    }
  }

  /// A circle no larger than a character looks better as one.
  private func isDot(_ path: Path, bounds: CGRect) -> Bool {
    guard case .ellipse = path.form else { return false }
    return min(bounds.width, bounds.height) >= 2 && max(bounds.width, bounds.height) <= Theme.cellSize.height
  }

  private func paintHalves(
    in bounds: CGRect, through lens: CellLens, hidesText: Bool = false, into rows: inout [CellRow],
    color: (_ column: Int, _ half: Int, _ point: CGPoint) -> ResolvedColor
  ) {
    let columns: Range<Int> = CellGeometry.columns(touchedBy: bounds).clamped(to: lens.columns)
    for row: Int in CellGeometry.rows(touchedBy: bounds).clamped(to: lens.rows) where isDamaged[row] {
      for column: Int in columns {
        func sample(_ half: Int) -> ResolvedColor {
          let point: CGPoint = CellGeometry.point(column: column, half: half)
          return lens.color(color(column, half, point), at: point)
        }
        let (upper, lower): (ResolvedColor, ResolvedColor) = (sample(2 * row), sample(2 * row + 1))
        if let letter: Cell = lens.stencil?[row].cells[column], let character: Character = letter.character {
          guard lower.opacity > 0 else { continue }
          _ = rows[row].draw(character, at: column) { ink(lower, letter.style.attributes, over: $0.background) }
        } else {
          paint(column, upper: upper, lower: lower, blendMode: lens.blendMode, hidesText: hidesText, in: &rows[row])
        }
      }
    }
  }

  /// Lays a colour over each half of a cell.
  func paint(
    _ column: Int, upper: ResolvedColor, lower: ResolvedColor, blendMode: BlendMode = .normal, hidesText: Bool = false,
    isMarked: Bool = true, in row: inout CellRow
  ) {
    guard upper.opacity > 0 || lower.opacity > 0 else { return }
    let cell: Cell = row.cells[column]
    let covers: Bool = hidesText || (blendMode == .normal && lower.opacity >= 1 && lower.role != .secondary)
    if cell.hasText, !covers {
      // Text shows through, tinted.
      guard lower.opacity > 0 else { return }
      let base: RGB = cell.style.background ?? backdrop
      row[styleAt: column].background = laying(lower, on: cell.style.background, blendMode)
      row[styleAt: column].foreground = laying(
        lower, on: cell.style.foreground ?? base.contrasting, blendMode, beside: base)
      return
    }
    row.cover(
      column, upper: laying(upper, on: cell.halves.upper, blendMode),
      lower: laying(lower, on: cell.halves.lower, blendMode),
      isMarked: isMarked)
  }

  /// `nil` is the terminal's own background. A default colour is whichever stands out from what is `beside` it.
  private func laying(_ color: ResolvedColor, on under: RGB?, _ mode: BlendMode, beside: RGB? = nil) -> RGB? {
    let opacity: Float = min(color.opacity.clampedToUnit, color.role == .secondary ? Self.secondaryOpacity : 1)
    guard opacity > 0 else { return under }
    let base: RGB = under ?? backdrop
    let isOwnBackground: Bool = color.role == .background && RGB(color).contrasting == backdrop.contrasting
    if isOwnBackground || mode == .destinationOut {
      return opacity == 1 || under == nil ? nil : backdrop.blended(over: base, opacity: opacity)
    }
    let paint: RGB = color.isTerminalInk ? (beside ?? base).contrasting : RGB(color)
    return paint.combined(with: base, by: mode).blended(over: base, opacity: opacity)
  }
}

extension ResolvedColor {
  /// Whether the terminal's own foreground stands for the colour.
  var isTerminalInk: Bool { role == .primary || role == .secondary }
}
