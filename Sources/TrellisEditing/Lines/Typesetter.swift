import Foundation
import TrellisCore

/// How edited text looks, with nothing left to inherit.
struct EditorStyle: Equatable {
  /// With no string.
  let run: TextRun
  let tint: ResolvedColor
  let indicator: ResolvedColor
  let paragraph: ParagraphOptions

  var lineSpacing: CGFloat { paragraph.lineSpacing.isFinite ? max(0, paragraph.lineSpacing) : 0 }
}

extension EnvironmentValues {
  var editorStyle: EditorStyle {
    EditorStyle(
      run: textAttributes.run("", color: foregroundPaint.flatColor),
      tint: TintShapeStyle().paint(StyleContext(self)).flatColor, indicator: Color.secondary.resolved(in: palette),
      paragraph: paragraphOptions)
  }
}

/// Breaks blocks of text into lines in one style, and remembers the recent ones.
@MainActor
final class Typesetter {
  /// Bytes, since strings that are equal may still have their characters at different offsets.
  private struct Key: Hashable {
    let bytes: [UInt8]
    let width: CGFloat?
  }

  /// Several screens' worth.
  private static let generationSize: Int = 400

  let style: EditorStyle
  let isSecure: Bool
  let lineHeight: CGFloat
  let baseline: CGFloat
  private let services: ViewServices
  private var recent: [Key: [TypesetLine]] = [:]
  private var older: [Key: [TypesetLine]] = [:]

  init(_ style: EditorStyle, isSecure: Bool, services: ViewServices) {
    self.style = style
    self.isSecure = isSecure
    self.services = services
    let line: TextLayout.Line? = services.text.engine.layOut([style.run], style: ParagraphStyle(), in: .unspecified)
      .lines.first
    lineHeight = max(1, line?.frame.height ?? Theme.cellSize.height)
    baseline = line?.baseline ?? 0
  }

  /// At least one line, and with no `width`, just one.
  func lines(of bytes: [UInt8], width: CGFloat?) -> [TypesetLine] {
    let key: Key = Key(bytes: bytes, width: width)
    if let lines: [TypesetLine] = recent[key] { return lines }
    let lines: [TypesetLine] = older[key] ?? typeset(String(decoding: bytes, as: UTF8.self), width: width)
    if recent.count == Self.generationSize { older = exchange(&recent, with: [:]) }
    recent[key] = lines
    return lines
  }

  private func typeset(_ text: String, width: CGFloat?) -> [TypesetLine] {
    var (pieces, offsets): ([String], [Int]) = ([], [0])
    for character: Character in text {
      pieces.append(isSecure ? "•" : character == "\t" ? "    " : String(character.visibleForm))
      offsets.append(offsets[offsets.count - 1] + character.utf8.count)
    }
    let breaks: LineBreaks = services.text.engine.breaks(in: pieces, font: style.run.font, width: width ?? .infinity)
    return zip([0] + breaks.starts, breaks.starts + [pieces.count]).map { start, end in
      var shown: ArraySlice<String> = pieces[start..<end]
      // The spaces at which a line wraps take no room.
      while end < pieces.count, shown.last?.first == " " { shown.removeLast() }
      return TypesetLine(
        Array(shown), offsets: Array(offsets[start...end]), isRightToLeft: breaks.isRightToLeft, run: style.run,
        services: services)
    }
  }
}
