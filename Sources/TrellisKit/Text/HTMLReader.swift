import SwiftUI

/// Turns simple HTML into styled text. It loads nothing, and leaves out styles, scripts and pictures.
struct HTMLReader {
  private struct Style {
    var size: CGFloat? = nil
    var intent: InlinePresentationIntent = []
    var isUnderlined: Bool = false
    var link: URL? = nil
    var keepsSpaces: Bool = false
    var isHidden: Bool = false
    /// In a numbered list, how many items there have been.
    var itemCount: Int? = nil
  }

  private static let blocks: Set<String> = [
    "p", "div", "li", "ul", "ol", "tr", "pre", "blockquote", "hr", "dt", "dd", "figure", "figcaption", "section",
    "article", "h1", "h2", "h3", "h4", "h5", "h6",
  ]
  private static let headings: [String: CGFloat] = ["h1": 24, "h2": 18, "h3": 14, "h4": 12, "h5": 10, "h6": 9]
  private static let intents: [String: InlinePresentationIntent] = [
    "b": .stronglyEmphasized, "strong": .stronglyEmphasized, "th": .stronglyEmphasized, "i": .emphasized,
    "em": .emphasized, "cite": .emphasized, "code": .code, "pre": .code, "tt": .code, "s": .strikethrough,
    "del": .strikethrough, "strike": .strikethrough,
  ]

  private var result: AttributedString = AttributedString()
  private var styles: [Style] = [Style()]
  private var last: Character = "\n"
  /// A space counts only between words.
  private var waitingSpace: AttributedString? = nil

  /// Sound because each string is copied before the reader moves on, and the reader is freed before its document.
  static func read(_ html: String) throws -> AttributedString {
    try LibXML.library.require()
    guard let length: Int32 = Int32(exactly: html.utf8.count) else { throw CocoaError(.fileReadTooLarge) }
    let options: Int32 =
      LibXML.recovers | LibXML.hidesErrors | LibXML.hidesWarnings | LibXML.staysOffline | LibXML.ignoresEncoding
    guard let document: Handle = LibXML.readHTML(html, length, nil, "UTF-8", options) else { return AttributedString() }
    defer { LibXML.freeDocument(document) }
    guard let cursor: Handle = LibXML.makeReader(document) else { throw CocoaError(.fileReadUnknown) }
    defer { LibXML.freeReader(cursor) }
    var name: String { LibXML.name(cursor).map { String(cString: $0) } ?? "" }
    var value: String { LibXML.value(cursor).map { String(cString: $0) } ?? "" }
    var reader: HTMLReader = HTMLReader()
    while LibXML.advance(cursor) == 1 {
      switch LibXML.nodeType(cursor) {
      case LibXML.element:
        let (tag, isEmpty): (String, Bool) = (name, LibXML.isEmpty(cursor) == 1)
        var link: URL? = nil
        while LibXML.nextAttribute(cursor) == 1 { if tag == "a", name == "href" { link = URL(string: value) } }
        reader.open(tag, link: link)
        if isEmpty { reader.close(tag) }
      case LibXML.endOfElement: reader.close(name)
      default: if name == "#text" { reader.add(value) }
      }
    }
    return reader.result
  }

  private mutating func open(_ tag: String, link: URL?) {
    if Self.blocks.contains(tag) { endLine() }
    var style: Style = styles[styles.count - 1]
    if tag == "br" { write("\n") }
    if ["td", "th"].contains(tag), last != "\n" { write("\t") }
    if tag == "li" {
      styles[styles.count - 1].itemCount? += 1
      write(style.itemCount.map { "\($0 + 1).\t" } ?? "•\t")
    }
    style.intent.formUnion(Self.headings[tag] == nil ? Self.intents[tag] ?? [] : .stronglyEmphasized)
    style.size = Self.headings[tag] ?? style.size
    style.link = link ?? style.link
    style.isUnderlined = style.isUnderlined || tag == "u"
    style.keepsSpaces = style.keepsSpaces || tag == "pre"
    style.isHidden = style.isHidden || ["head", "script", "style", "template"].contains(tag)
    style.itemCount = tag == "ol" ? 0 : nil
    styles.append(style)
  }

  private mutating func close(_ tag: String) {
    if styles.count > 1 { styles.removeLast() }
    if Self.blocks.contains(tag) { endLine() }
  }

  private mutating func add(_ text: String) {
    let style: Style = styles[styles.count - 1]
    guard !style.isHidden else { return }
    guard !style.keepsSpaces else { return write(text) }
    func isSpace(_ character: Character?) -> Bool { character?.isASCII == true && character?.isWhitespace == true }
    if isSpace(text.first) { waitingSpace = waitingSpace ?? styled(" ") }
    write(text.split(whereSeparator: isSpace).joined(separator: " "))
    if isSpace(text.last) { waitingSpace = waitingSpace ?? styled(" ") }
  }

  private mutating func endLine() {
    if last != "\n" { write("\n") }
  }

  private mutating func write(_ text: String) {
    guard let end: Character = text.last else { return }
    if let space: AttributedString = waitingSpace.take(), !"\n\t".contains(last), !"\n\t".contains(text) {
      result.append(space)
    }
    result.append(styled(text))
    last = end
  }

  private func styled(_ text: String) -> AttributedString {
    let style: Style = styles[styles.count - 1]
    var part: AttributedString = AttributedString(text)
    part.font = style.size.map { .system(size: $0) }
    part.inlinePresentationIntent = style.intent.isEmpty ? nil : style.intent
    part.underlineStyle = style.isUnderlined ? .single : nil
    part.link = style.link
    return part
  }
}

extension NSAttributedString {
  /// The kinds of document that can be read.
  public enum DocumentType: Sendable {
    case plain, html
  }

  public enum DocumentReadingOptionKey: Sendable {
    case documentType
    /// The raw value of a `String.Encoding`. The default is UTF-8.
    case characterEncoding
  }

  /// Creates a string from plain text or from simple HTML.
  public convenience init(data: Data, options: [DocumentReadingOptionKey: Any] = [:], documentAttributes: Never?) throws
  {
    let encoding: String.Encoding? = options[.characterEncoding].flatMap { UInt("\($0)") }.map(String.Encoding.init)
    guard let text: String = String(data: data, encoding: encoding ?? .utf8) else {
      throw CocoaError(.fileReadInapplicableStringEncoding)
    }
    try self.init(options[.documentType] as? DocumentType == .html ? HTMLReader.read(text) : AttributedString(text))
  }

  public convenience init?(html data: Data, documentAttributes: Never?) {
    try? self.init(data: data, options: [.documentType: DocumentType.html], documentAttributes: nil)
  }
}
