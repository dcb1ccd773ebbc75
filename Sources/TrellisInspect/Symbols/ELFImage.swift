/// The symbols and source lines of a 64-bit, little-endian program or library. Addresses are the file's own.
final class ELFImage {
  private static let symbolSize: Int = 24
  private static let pageShift: Int = 12

  private let file: MappedFile
  private var sections: [String: Range<Int>] = [:]
  /// Where the function symbols are in the file, by each page that they cover.
  private lazy var functions: [Int: [Int]] = indexFunctions()
  private lazy var lines: LineTable? = sections[".debug_line"].map {
    LineTable(file: file, section: $0, strings: sections[".debug_line_str"]?.lowerBound ?? 0)
  }

  init?(path: String) {
    guard let file = MappedFile(path: path), file.number(at: 0, size: 6) == 0x0102_464C_457F else { return nil }
    self.file = file
    let (table, stride): (Int, Int) = (file.number(at: 40, size: 6), file.number(at: 58, size: 2))
    let names: Int = file.number(at: table + stride * file.number(at: 62, size: 2) + 24, size: 6)
    for index in 0..<file.number(at: 60, size: 2) {
      let header: Int = table + stride * index
      let (start, size): (Int, Int) = (file.number(at: header + 24, size: 6), file.number(at: header + 32, size: 6))
      let isCompressed: Bool = file.number(at: header + 8, size: 4) & 0x800 != 0
      guard !isCompressed, start + size <= file.count else { continue }
      sections[file.string(at: names + file.number(at: header, size: 4)).text] = start..<start + size
    }
  }

  /// Whether the file is loaded at the addresses that it states.
  var isFixed: Bool { file.number(at: 16, size: 2) == 2 }

  private var tables: (symbols: Range<Int>, names: Int)? {
    let pair: (String, String) = sections[".symtab"] == nil ? (".dynsym", ".dynstr") : (".symtab", ".strtab")
    guard let symbols = sections[pair.0], let names = sections[pair.1] else { return nil }
    return (symbols, names.lowerBound)
  }

  /// The mangled names of the function around an address. Identical functions may have been merged into one.
  func symbols(at address: Int) -> [String] {
    guard let names = tables?.names else { return [] }
    return entries(at: address).map {
      file.string(at: names + file.number(at: $0, size: 4)).text
    }
  }

  func line(at address: Int) -> SourceLine? {
    lines?.location(of: address, from: entries(at: address).first.map { extent(of: $0).lowerBound } ?? address)
  }

  private func entries(at address: Int) -> [Int] {
    functions[address >> Self.pageShift, default: []].filter { extent(of: $0).contains(address) }
  }

  private func extent(of symbol: Int) -> Range<Int> {
    let start: Int = file.number(at: symbol + 8, size: 6)
    return start..<start + file.number(at: symbol + 16, size: 3)
  }

  private func indexFunctions() -> [Int: [Int]] {
    guard let symbols = tables?.symbols else { return [:] }
    var index: [Int: [Int]] = [:]
    for symbol in stride(from: symbols.lowerBound, to: symbols.upperBound, by: Self.symbolSize)
    where file.number(at: symbol + 4, size: 1) & 0xF == 2 {
      let extent: Range<Int> = extent(of: symbol)
      for page in extent.lowerBound >> Self.pageShift...extent.upperBound >> Self.pageShift {
        index[page, default: []].append(symbol)
      }
    }
    return index
  }
}
