/// Finds source lines in DWARF's `.debug_line`, versions 3 to 5.
///
/// The section has one program for each object file, which must be run to learn what it covers. The linker keeps an
/// object's code mostly together, so programs are tried from the one that starts nearest below the address.
final class LineTable {
  private let units: [LineUnit]

  init(file: MappedFile, section: Range<Int>, strings: Int) {
    var units: [LineUnit] = []
    var offset: Int = section.lowerBound
    while offset < section.upperBound {
      let end: Int = offset + 4 + file.number(at: offset, size: 4)
      guard end <= section.upperBound else { break }
      if let unit = LineUnit(file: file, extent: offset + 4..<end, strings: strings) { units.append(unit) }
      offset = end
    }
    self.units = units.sorted { $0.firstAddress > $1.firstAddress }
  }

  /// - Parameter start: Where the function around the address begins.
  func location(of address: Int, from start: Int) -> SourceLine? {
    let nearest: Int = units.firstIndex { $0.firstAddress <= address } ?? 0
    for unit in units[nearest...] + units[..<nearest] {
      if let row = unit.row(at: address, from: start) { return unit.location(of: row) }
    }
    return nil
  }
}

private final class LineUnit {
  struct Row {
    var address: Int = 0
    var file: Int = 1
    var line: Int = 1
  }

  private var header: Cursor
  private let version: Int
  private let program: Range<Int>
  private let strings: Int
  private let (instructionSize, lineBase, lineRange): (Int, Int, Int)
  private let operandCounts: [Int]
  private(set) var firstAddress: Int = 0
  /// Runs of contiguous code. The last row of each gives only its end.
  private lazy var sequences: [[Row]] = run(stoppingAtFirst: false)
  private lazy var files: [String] = version < 5 ? readOldFiles() : readFiles()

  init?(file: MappedFile, extent: Range<Int>, strings: Int) {
    var cursor: Cursor = Cursor(file: file, offset: extent.lowerBound)
    version = cursor.number(2)
    cursor.offset += version >= 5 ? 2 : 0
    let start: Int = cursor.number(4) + cursor.offset
    instructionSize = cursor.number(1)
    cursor.offset += version >= 4 ? 2 : 1
    lineBase = Int(Int8(truncatingIfNeeded: cursor.number(1)))
    lineRange = cursor.number(1)
    operandCounts = [0] + (1..<max(1, cursor.number(1))).map { _ in cursor.number(1) }
    guard (3...5).contains(version), lineRange > 0, start <= extent.upperBound else { return nil }
    (header, program, self.strings) = (cursor, start..<extent.upperBound, strings)
    firstAddress = run(stoppingAtFirst: true).first?.first?.address ?? 0
  }

  func row(at address: Int, from start: Int) -> Row? {
    let rows: [Row]? = sequences.first { $0[0].address <= address && address < $0[$0.count - 1].address }
    guard let index = rows?.lastIndex(where: { $0.address <= address }), let rows else { return nil }
    // The end of `x += 1` has no line of its own, and follows the code that has.
    return rows[...index].reversed().prefix { $0.address >= start }.first { $0.line > 0 } ?? rows[index]
  }

  func location(of row: Row) -> SourceLine? {
    row.line > 0 && files.indices.contains(row.file) ? SourceLine(file: files[row.file], line: row.line) : nil
  }

  private func run(stoppingAtFirst: Bool) -> [[Row]] {
    var cursor: Cursor = Cursor(file: header.file, offset: program.lowerBound)
    var (sequences, rows, row): ([[Row]], [Row], Row) = ([], [], Row())
    let specialBase: Int = operandCounts.count
    while cursor.offset < program.upperBound {
      switch cursor.number(1) {
      case let code where code >= specialBase:
        row.address &+= (code - specialBase) / lineRange * instructionSize
        row.line &+= lineBase + (code - specialBase) % lineRange
        rows.append(row)
      case 0:
        let end: Int = (cursor.varying() & 0xFFFF) + cursor.offset
        let code: Int = cursor.number(1)
        if code == 2 { row.address = cursor.number(8) }
        // Code that the linker dropped is left at address zero or minus one.
        if code == 2, stoppingAtFirst, row.address > 0 { return [[row]] }
        if code == 1 {
          if let first = rows.first, first.address > 4095 { sequences.append(rows + [row]) }
          (rows, row) = ([], Row())
        }
        cursor.offset = max(end, cursor.offset)
      case 1: rows.append(row)
      case 2: row.address &+= cursor.varying() &* instructionSize
      case 3: row.line &+= cursor.varying(isSigned: true)
      case 4: row.file = cursor.varying()
      case 8: row.address &+= (255 - specialBase) / lineRange * instructionSize
      case 9: row.address &+= cursor.number(2)
      case let code: for _ in 0..<operandCounts[code] { _ = cursor.varying() }
      }
    }
    return sequences
  }

  private func readOldFiles() -> [String] {
    var (folders, files): ([String], [String]) = ([""], [""])
    while case let folder = header.string(), !folder.isEmpty { folders.append(folder) }
    while case let name = header.string(), !name.isEmpty {
      files.append(Self.path(name, in: header.varying(), of: folders))
      _ = (header.varying(), header.varying())
    }
    return files
  }

  private func readFiles() -> [String] {
    let folders: [String] = readEntries().map(\.name)
    return readEntries().map { Self.path($0.name, in: $0.folder, of: folders) }
  }

  private func readEntries() -> [(name: String, folder: Int)] {
    let formats: [(content: Int, form: Int)] = (0..<header.number(1)).map { _ in (header.varying(), header.varying()) }
    return (0..<header.varying() & 0xFFFF).map { _ in
      var entry: (name: String, folder: Int) = ("", 0)
      for (content, form) in formats {
        var (text, number): (String, Int) = ("", 0)
        switch form {
        case 0x08: text = header.string()
        case 0x1F: text = header.file.string(at: strings + header.number(4)).text
        case 0x0F: number = header.varying()
        default: number = header.number([0x0B: 1, 0x05: 2, 0x07: 8, 0x1E: 16][form] ?? 4)
        }
        if content == 1 { entry.name = text } else if content == 2 { entry.folder = number }
      }
      return entry
    }
  }

  private static func path(_ name: String, in folder: Int, of folders: [String]) -> String {
    name.hasPrefix("/") || !folders.indices.contains(folder) || folders[folder].isEmpty
      ? name : folders[folder] + "/" + name
  }
}

private struct Cursor {
  let file: MappedFile
  var offset: Int

  mutating func number(_ size: Int) -> Int {
    offset += size
    return file.number(at: offset - size, size: size)
  }

  /// LEB128.
  mutating func varying(isSigned: Bool = false) -> Int {
    var (value, shift, byte): (Int, Int, Int) = (0, 0, 0x80)
    while byte & 0x80 != 0 {
      byte = number(1)
      value |= (byte & 0x7F) << shift
      shift += 7
    }
    return isSigned && byte & 0x40 != 0 ? value | -1 << shift : value
  }

  mutating func string() -> String {
    let (text, byteCount): (String, Int) = file.string(at: offset)
    offset += byteCount + 1
    return text
  }
}
