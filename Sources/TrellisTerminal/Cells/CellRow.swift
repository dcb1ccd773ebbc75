import TrellisCore

/// One row of the screen.
///
/// Invariants: every `wide` cell is followed by a `continuation`, which appears nowhere else, and no cell holds a
/// control character.
package struct CellRow: Equatable, Sendable {
  package private(set) var cells: [Cell]

  init(columns: Int) {
    cells = Array(repeating: Cell(), count: columns)
  }

  /// The row's characters, without trailing blanks.
  package var text: String {
    var text: String = String(cells.lazy.filter { $0.content != .continuation }.map { $0.character ?? " " })
    while text.last == " " { text.removeLast() }
    return text
  }

  /// A cell of two colours counts as all of its lower one, which is where its point is.
  subscript(styleAt column: Int) -> Cell.Style {
    get { isSplit(column) ? Cell.Style(background: cells[column].halves.lower) : cells[column].style }
    set {
      if isSplit(column) { cells[column].content = newValue.background == nil ? .blank : .filled }
      cells[column].style = newValue
    }
  }

  /// Draws a character and returns its width. One that is not wholly inside the row is left out.
  ///
  /// This is the only way in for text, so no text engine can let a control character through.
  mutating func draw(_ source: Character, at column: Int, style: (Cell.Style) -> Cell.Style) -> Int {
    let character: Character = source.visibleForm
    let width: Int = character.cellWidth
    guard width > 0, column >= 0, column + width <= cells.count else { return width }
    let style: Cell.Style = style(self[styleAt: column])
    for covered: Int in column..<column + width { splitWideCharacter(at: covered) }
    cells[column] = Cell(content: width == 2 ? .wide(character) : .narrow(character), style: style)
    if width == 2 { cells[column + 1] = Cell(content: .continuation, style: style) }
    return width
  }

  /// Replaces whatever is in a cell with a colour for each half. `nil` is the terminal's own background.
  mutating func cover(_ column: Int, upper: RGB?, lower: RGB?, isMarked: Bool) {
    splitWideCharacter(at: column)
    cells[column] =
      upper == lower
      ? Cell(content: isMarked && upper != nil ? .filled : .blank, style: Cell.Style(background: upper))
      : upper == nil
        ? Cell(content: .lowerHalf, style: Cell.Style(foreground: lower))
        : Cell(content: .upperHalf, style: Cell.Style(foreground: upper, background: lower))
  }

  private func isSplit(_ column: Int) -> Bool {
    cells[column].content == .upperHalf || cells[column].content == .lowerHalf
  }

  /// No terminal can show half a character, so losing one half blanks the other.
  private mutating func splitWideCharacter(at column: Int) {
    switch cells[column].content {
    case .wide: cells[column + 1].content = .blank
    case .continuation: cells[column - 1].content = .blank
    default: return
    }
    cells[column].content = .blank
  }
}
