import TrellisCore
import TrellisTerminal

/// Plays a terminal's part: it obeys the sequences that the host is meant to use, and records any other.
struct VirtualTerminal {
  struct Position: Equatable {
    /// Empty for the second half of a wide character.
    var text: String = " "
    /// The parameters of the last SGR sequence before it was written.
    var rendition: String = "0"
  }

  static let initialModes: Set<Int> = [7, 25]
  static let alternateScreen: Int = 1049

  private(set) var grid: [[Position]] = []
  /// The private modes that are on.
  private(set) var modes: Set<Int>
  private(set) var rendition: String = "0"
  /// Sequences and controls that should never have reached the alternate screen.
  private(set) var surprises: [String] = []
  /// Whether to give each scalar of a cluster its own cells, as older terminals do.
  var splitsClusters: Bool = false

  private var scrollbackBytes: [UInt8] = []
  private var pending: [UInt8] = []
  private(set) var cursor: (column: Int, row: Int) = (0, 0)

  init(size: GridSize, isOnAlternateScreen: Bool = false) {
    modes = Self.initialModes.union(isOnAlternateScreen ? [Self.alternateScreen] : [])
    resize(to: size)
  }

  /// The alternate screen, without trailing blanks.
  var lines: [String] {
    var lines: [String] = grid.map { String($0.map(\.text).joined().reversed().drop { $0 == " " }.reversed()) }
    while lines.last == "" { lines.removeLast() }
    return lines
  }

  /// What was written to the normal screen.
  var scrollback: String { String(decoding: scrollbackBytes, as: UTF8.self) }

  /// Returns the cell where `text` starts on the alternate screen.
  func find(_ text: String) -> (column: Int, row: Int)? {
    let wanted: [String] = text.map(String.init)
    for (row, positions) in grid.enumerated() {
      if let found: Range<Int> = positions.map(\.text).firstRange(of: wanted) { return (found.lowerBound, row) }
    }
    return nil
  }

  func rendition(of text: String) -> String? {
    find(text).map { grid[$0.row][$0.column].rendition }
  }

  mutating func resize(to size: GridSize) {
    grid = Array(repeating: Array(repeating: Position(), count: size.columns), count: size.rows)
  }

  mutating func receive(_ bytes: [UInt8]) {
    var rest: ArraySlice<UInt8> = (pending + bytes)[...]
    while let first: UInt8 = rest.first {
      if first == 0x1B {
        guard let end: Int = rest.dropFirst(2).firstIndex(where: { $0 >= 0x40 }) else { break }
        obey(String(decoding: rest[..<end].dropFirst(), as: UTF8.self), final: Character(Unicode.Scalar(rest[end])))
        rest = rest[(end + 1)...]
        continue
      }
      let text: ArraySlice<UInt8> = rest[..<(rest.firstIndex(of: 0x1B) ?? rest.endIndex)]
      if modes.contains(Self.alternateScreen) {
        guard let string: String = String(validating: text, as: UTF8.self) else { break }
        for character: Character in splitsClusters ? string.unicodeScalars.map(Character.init) : Array(string) {
          put(character)
        }
      } else {
        scrollbackBytes += text.filter { $0 != 0x0D }
      }
      rest = rest[text.endIndex...]
    }
    pending = Array(rest)
  }

  private mutating func obey(_ body: String, final: Character) {
    let numbers: [Int] = body.split { !$0.isNumber }.compactMap { Int($0) }
    switch final {
    case "h" where body.hasPrefix("[?"): modes.formUnion(numbers)
    case "l" where body.hasPrefix("[?"): modes.subtract(numbers)
    case "m": rendition = String(body.dropFirst())
    case "H" where numbers.count == 2: cursor = (numbers[1] - 1, numbers[0] - 1)
    case "J" where body == "[2": clear()
    default: surprises.append(body + String(final))
    }
    if numbers == [Self.alternateScreen] { clear() }
  }

  private mutating func clear() {
    grid = grid.map { $0.map { _ in Position() } }
  }

  private mutating func put(_ character: Character) {
    if character.unicodeScalars.contains(where: \.isControl) { surprises.append(String(character)) }
    let width: Int = character.cellWidth
    guard width > 0, grid.indices.contains(cursor.row), cursor.column + width <= grid[cursor.row].count else { return }
    let (column, row) = cursor
    // Overwriting half of a wide character leaves the other half as rubbish, which no expected screen contains.
    if grid[row][column].text == "" { grid[row][column - 1].text = "¿" }
    if column + width < grid[row].count, grid[row][column + width].text == "" { grid[row][column + width].text = "¿" }
    grid[row][column] = Position(text: String(character), rendition: rendition)
    if width == 2 { grid[row][column + 1] = Position(text: "", rendition: rendition) }
    cursor.column += width
  }
}
