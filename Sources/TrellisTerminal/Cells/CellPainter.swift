import Foundation
import TrellisCore

/// Draws display items into rows of cells.
struct CellPainter {
  /// The strength of the secondary colour, where we must mix it ourselves.
  static let secondaryOpacity: Float = 0.65
  /// Content in the default colour that is fainter than this is drawn dim.
  private static let dimThreshold: Float = 0.75

  let size: GridSize
  /// The colour that the terminal's default background is taken to be.
  let backdrop: RGB
  /// Which rows to draw in.
  let isDamaged: [Bool]

  func draw(_ items: [DisplayItem], through outer: CellLens, into rows: inout [CellRow]) {
    for item: DisplayItem in items { draw(item, through: item.clip.map(outer.clipped(to:)) ?? outer, into: &rows) }
  }

  private func draw(_ item: DisplayItem, through lens: CellLens, into rows: inout [CellRow]) {
    let frame: CGRect = lens.place(of: item.frame)
    let columns: Range<Int> = CellGeometry.columns(of: frame).clamped(to: lens.columns)
    let lines: Range<Int> = CellGeometry.rows(of: frame).clamped(to: lens.rows)
    switch item.content {
    case .text(let layout):
      for line: TextLayout.Line in layout.lines { draw(line, from: item.frame.origin, through: lens, into: &rows) }
    case .fill(let color) where lens.isClear && lens.upright != nil:
      // Without colour a fill is shaded, which for the whole screen's background would only be noise.
      let isMarked: Bool = columns.count != size.columns || lines.count != size.rows
      for row: Int in lines where isDamaged[row] {
        for column: Int in columns { paint(column, upper: color, lower: color, isMarked: isMarked, in: &rows[row]) }
      }
    case .fill(let color):
      if let shape: ShapeItem = ShapeItem(item.frame, color: color) { draw(shape, through: lens, into: &rows) }
    case .rule(let axis, let color):
      // However thick its frame, a line is one cell across.
      let (across, down) = axis == .horizontal ? (columns, lines.middle) : (columns.middle, lines)
      for row: Int in down where isDamaged[row] {
        for column: Int in across {
          let color: ResolvedColor = lens.color(color, at: CellGeometry.point(column: column, row: row))
          rule(at: column, along: axis, color: color, in: &rows[row])
        }
      }
    case .highlight(let highlight):
      let attributes: Cell.Attributes = highlight == .focused ? .reverse : [.reverse, .bold, .underline]
      for row: Int in lines where isDamaged[row] {
        for column: Int in columns {
          rows[row][styleAt: column].attributes.formUnion(attributes)
          // Reversed, a dim character would be a dark patch in the bar.
          rows[row][styleAt: column].attributes.remove(.dim)
        }
      }
    case .shape(let shape):
      draw(shape, through: lens.moved(by: item.frame.origin), into: &rows)
    case .image(let image):
      draw(image, in: item.frame, through: lens, into: &rows)
    case .symbol(let symbol):
      // A second colour is that of an enclosure. If it is solid, the first is meant to be seen only against it.
      let color: ResolvedColor = symbol.colors.last { $0.opacity == 1 } ?? symbol.colors[0]
      draw(symbol.symbol.standIn, centredIn: frame, color: color, lens, into: &rows)
    case .drawing(let drawing):
      draw(drawing.items, through: lens.moved(by: item.frame.origin), into: &rows)
    case .group(let group) where group.effect == .mask:
      var mask: [CellRow] = Array(repeating: CellRow(columns: size.columns), count: size.rows)
      CellPainter(size: size, backdrop: .black, isDamaged: isDamaged).draw(
        group.mask, through: lens.forMask, into: &mask)
      draw(group.items, through: lens.masked(by: mask), into: &rows)
    case .group(let group):
      draw(group.items, through: lens.adding(group.effect, at: item.frame), into: &rows)
    }
  }

  /// Characters cannot turn or shrink, so under a transform a line only follows its own middle.
  private func draw(_ line: TextLayout.Line, from origin: CGPoint, through lens: CellLens, into rows: inout [CellRow]) {
    var frame: CGRect = line.frame.offsetBy(dx: origin.x, dy: origin.y)
    if !lens.transform.isIdentity {
      let place: CGRect = lens.place(of: frame)
      guard place.height >= frame.height / 4 else { return }
      frame.origin = CGPoint(x: place.midX - frame.width / 2, y: place.midY - frame.height / 2)
    }
    guard let (column, row) = CellGeometry.cell(at: frame.origin), lens.rows.contains(row), isDamaged[row] else {
      return
    }
    draw(line.runs, from: column, row: row, through: lens, in: &rows[row])
  }

  /// `bounds` is on the surface.
  func draw(
    _ character: Character, centredIn bounds: CGRect, color: ResolvedColor, _ lens: CellLens, into rows: inout [CellRow]
  ) {
    let width: CGFloat = CGFloat(character.cellWidth) * Theme.cellSize.width
    let corner: CGPoint = CGPoint(x: bounds.midX - width / 2, y: bounds.midY - Theme.cellSize.height / 2)
    guard let (column, row) = CellGeometry.cell(at: corner), isDamaged.indices.contains(row), isDamaged[row],
      CellGeometry.rows(touchedBy: bounds).clamped(to: lens.rows).contains(row)
    else { return }
    let run: TextRun = TextRun(string: String(character), font: ResolvedFont(size: 13), color: color)
    draw([run], from: column, row: row, through: lens, in: &rows[row])
  }

  private func draw(_ runs: [TextRun], from start: Int, row index: Int, through lens: CellLens, in row: inout CellRow) {
    var column: Int = start
    let isOpen: Bool = lens.columns.count == size.columns
    for run: TextRun in runs {
      var attributes: Cell.Attributes = []
      if run.font.weight >= 600 { attributes.insert(.bold) }
      if run.font.isItalic { attributes.insert(.italic) }
      if run.isUnderlined { attributes.insert(.underline) }
      if run.isStruckThrough { attributes.insert(.strikethrough) }
      for character: Character in run.string {
        if column >= size.columns { return }
        let isClipped: Bool =
          !isOpen && (column < lens.columns.lowerBound || column + character.cellWidth > lens.columns.upperBound)
        let color: ResolvedColor =
          lens.isClear ? run.color : lens.color(run.color, at: CellGeometry.point(column: column, row: index))
        column +=
          color.opacity > 0 && !isClipped
          ? row.draw(character, at: column) { ink(color, attributes, over: $0.background) } : character.cellWidth
      }
    }
  }

  private func rule(at column: Int, along axis: Axis, color: ResolvedColor, in row: inout CellRow) {
    guard color.opacity > 0 else { return }
    let (line, crossing): (Character, Character) = axis == .horizontal ? ("─", "│") : ("│", "─")
    let below: Character? = row.cells[column].character
    _ = row.draw(below == crossing || below == "┼" ? "┼" : line, at: column) { ink(color, [], over: $0.background) }
  }

  /// Returns the style of a character in `color`.
  func ink(_ color: ResolvedColor, _ attributes: Cell.Attributes, over background: RGB?) -> Cell.Style {
    var style: Cell.Style = Cell.Style(background: background, attributes: attributes)
    let isQuiet: Bool = color.role == .secondary || color.opacity < Self.dimThreshold
    if !color.isTerminalInk {
      style.foreground = RGB(color).blended(over: background ?? backdrop, opacity: color.opacity.clampedToUnit)
    } else if let background {
      // The terminal's own foreground suits only its own background.
      style.foreground = background.contrasting.blended(over: background, opacity: isQuiet ? Self.secondaryOpacity : 1)
    } else if isQuiet {
      style.attributes.insert(.dim)
    }
    return style
  }
}

extension Range<Int> {
  /// The middle element alone, or nothing.
  fileprivate var middle: Range<Int> { dropFirst(Swift.max(0, count - 1) / 2).prefix(1) }
}
