import TrellisCore

/// Remembers what a terminal shows, and produces the bytes that change it.
struct ScreenEncoder {
  private let profile: TerminalProfile
  private var shown: [CellRow]
  private var rendition: Rendition
  /// Where the next character will go, if that is known.
  private var cursor: (column: Int, row: Int)?
  private var isCursorShown: Bool = false
  private var output: [UInt8]

  /// Starts by clearing the screen, so nothing is assumed about it.
  init(size: GridSize, profile: TerminalProfile) {
    self.profile = profile
    shown = Array(repeating: CellRow(columns: size.columns), count: size.rows)
    rendition = Rendition(Cell.Style(), depth: profile.depth)
    output = Array((rendition.sequence + "\u{1B}[2J").utf8)
  }

  /// Returns the bytes produced since the last call.
  mutating func takeOutput() -> [UInt8] {
    defer { output = [] }
    return output
  }

  /// Shows the terminal's own cursor in a cell, or with `nil` hides it.
  mutating func placeCursor(at cell: (column: Int, row: Int)?) {
    if let cell {
      move(column: cell.column, row: cell.row)
      cursor = cell
    }
    guard isCursorShown != (cell != nil) else { return }
    isCursorShown.toggle()
    output += "\u{1B}[?25\(isCursorShown ? "h" : "l")".utf8
  }

  /// Writes the cells of a row that differ from what the terminal shows.
  mutating func update(row: Int, to new: CellRow) {
    let old: [Cell] = shown[row].cells
    shown[row] = new
    // The cells before this column may have been overdrawn by a neighbour.
    var spill: Int = 0
    for (column, cell) in new.cells.enumerated() where cell.content != .continuation {
      guard column < spill || cell != old[column] else { continue }
      let width: Int = if case .wide = cell.content { 2 } else { 1 }
      let character: Character = cell.character ?? shade(for: cell)
      // It would be seen darting about.
      placeCursor(at: nil)
      select(Rendition(cell.style, depth: profile.depth, isText: cell.hasText))
      move(column: column, row: row)
      if character.hasUndisputedWidth {
        output += character.utf8
        cursor = (column + width, row)
      } else {
        writeDisputed(character, width: width, column: column, row: row)
        spill = max(spill, column + max(2, character.unicodeScalars.reduce(0) { $0 + $1.cellWidth }))
      }
    }
  }

  /// Writes a character that the terminal may draw narrower or wider than we think.
  private mutating func writeDisputed(_ character: Character, width: Int, column: Int, row: Int) {
    // What it leaves uncovered must not keep the old picture.
    output += repeatElement(UInt8(ascii: " "), count: width)
    cursor = nil
    move(column: column, row: row)
    output += character.utf8
    cursor = nil
  }

  /// Returns what to write for a cell with no character. Without colour, a fill is shaded by how much it stands out.
  private func shade(for cell: Cell) -> Character {
    let isSplit: Bool = cell.content == .upperHalf || cell.content == .lowerHalf
    let isShaded: Bool = profile.depth == .monochrome && cell.style.background != nil
    if isSplit, !isShaded { return cell.content == .upperHalf ? "▀" : "▄" }
    guard isShaded, cell.content != .blank, let color: RGB = cell.style.background else {
      return " "
    }
    switch abs(color.luma - profile.backdrop.luma) {
    case ..<0.05: return " "
    case ..<0.5: return "░"
    case ..<0.8: return "▒"
    default: return "▓"
    }
  }

  private mutating func select(_ new: Rendition) {
    guard new != rendition else { return }
    rendition = new
    output += new.sequence.utf8
  }

  private mutating func move(column: Int, row: Int) {
    if let cursor, cursor == (column, row) { return }
    output += "\u{1B}[\(row + 1);\(column + 1)H".utf8
  }
}

extension Character {
  /// Whether terminals agree on the width. They do not for clusters, emoji and recent additions to Unicode.
  fileprivate var hasUndisputedWidth: Bool {
    if isASCII { return true }
    guard unicodeScalars.count == 1, let scalar: Unicode.Scalar = unicodeScalars.first else { return false }
    return !scalar.properties.isEmoji && (scalar.properties.age?.major ?? .max) <= 6
  }
}
