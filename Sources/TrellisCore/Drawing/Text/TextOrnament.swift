import Foundation

extension Text {
  /// Creates text that shows an image, for joining to other text.
  public init(_ image: Image) {
    // A dash is as wide as its font is high, and a line may break after it.
    self.init(parts: [Text(verbatim: "—")], attributes: TextAttributes(image: TextImage(image)))
  }
}

extension LocalizedStringKey.StringInterpolation {
  /// Inserts an image.
  public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }
}

/// Boxed, since all text attributes have room for one.
final class TextImage: Equatable, Sendable {
  let image: Image

  init(_ image: Image) {
    self.image = image
  }

  static func == (first: TextImage, second: TextImage) -> Bool { first.image == second.image }
}

/// What a run of text shows that a text engine knows nothing of.
///
/// The run is laid out in a clear colour that holds the ornament's index. Wrapping and truncation keep colours, so the
/// ornament's place can be found in the lines afterwards.
enum TextOrnament: Equatable {
  /// Any paint that is more than a colour.
  case paint(Paint)
  case image(ResolvedPicture)

  fileprivate static func marker(_ index: Int) -> ResolvedColor {
    ResolvedColor(red: 0, green: 0, blue: Float(index + 1) / 65536, opacity: 0, role: .background)
  }
}

extension Paragraph {
  /// Adds a part of a text. `environment` is evaluated only for an image or a style of the part's own.
  mutating func append(
    _ string: String, attributes: TextAttributes, foreground: Paint, format: FormatContext,
    environment: @autoclosure () -> EnvironmentValues
  ) {
    let paint: Paint = attributes.foreground?.resolvedPaint(in: environment()) ?? foreground
    let string: String = attributes.rare?.values.date?.string(in: environment()) ?? string
    var run: TextRun = attributes.run(options.textCase?.apply(to: string, in: format) ?? string, color: paint.flatColor)
    attributes.rare?.apply(to: &run, palette: environment().palette)
    if let image: Image = attributes.image?.image {
      var style: SymbolStyle = environment().symbolStyle
      (style.font, style.primary) = (run.font, paint)
      let picture: ResolvedPicture = ResolvedPicture(image, style: style)
      if picture.baseline == nil { run.font.size = min(picture.size.height, ResolvedFont.largestSize) }
      run.font.tracking = Float(min(max(0, picture.size.width - run.font.size), ResolvedFont.largestSize))
      run.string = style.idiom == .cells ? String(picture.standIn) : string
      run.color = marker(for: .image(picture))
    } else if paint.needsOrnament {
      run.color = marker(for: .paint(paint))
    }
    runs.append(run)
    if let added: [SemanticsNote] = attributes.rare?.values.notes { notes += added.filter { !notes.contains($0) } }
  }

  private mutating func marker(for ornament: TextOrnament) -> ResolvedColor {
    if !ornaments.contains(ornament) { ornaments.append(ornament) }
    return TextOrnament.marker(ornaments.firstIndex(of: ornament) ?? 0)
  }

  /// The characters, without those that hold the places of images.
  var spokenString: String {
    let images: [ResolvedColor] = ornaments.indices.filter { if case .image = ornaments[$0] { true } else { false } }
      .map(TextOrnament.marker)
    return runs.filter { !images.contains($0.color) }.map(\.string).joined()
  }

  /// The laid-out text with its ornaments, from its top-left corner.
  @MainActor
  package func items(for layout: TextLayout, in instance: ViewInstance) -> [DisplayItem] {
    let frame: CGRect = CGRect(origin: .zero, size: layout.size)
    let backgrounds: [DisplayItem] = layout.backgrounds(engine: instance.services.text.engine)
    var items: [DisplayItem] = backgrounds + [DisplayItem(.text(layout), frame: frame)]
    for (index, ornament) in ornaments.enumerated() {
      let marker: ResolvedColor = TextOrnament.marker(index)
      switch ornament {
      case .paint(let paint):
        let alone: TextLayout = layout.mapColors { $0 == marker ? ResolvedColor(hex: 0) : .clear }
        items += paint.items(for: instance) {
          [DisplayItem([DisplayItem(.text(alone), frame: frame)], under: .recolor($0.placed(in: frame)))]
        }
      case .image(let picture):
        picture.reportIfMissing(to: instance)
        for line: TextLayout.Line in layout.lines {
          for run: Int in line.runs.indices where line.runs[run].color == marker {
            let place: CGRect = Self.place(of: picture, at: run, in: line, engine: instance.services.text.engine)
            items += picture.items(in: place, decoded: picture.decoded(for: instance))
          }
        }
      }
    }
    return items
  }

  private static func place(of picture: ResolvedPicture, at run: Int, in line: TextLayout.Line, engine: any TextEngine)
    -> CGRect
  {
    let size: CGSize = picture.inlineSize
    return CGRect(
      x: line.frame(ofRuns: run..<run + 1, engine: engine).midX - size.width / 2,
      y: line.frame.minY + line.baseline - (picture.baseline ?? min(size.height, line.baseline)),
      width: size.width, height: size.height)
  }
}

extension TextLayout.Line {
  /// Where some runs are, if they all go in the line's direction.
  package func frame(ofRuns range: Range<Int>, engine: any TextEngine) -> CGRect {
    func width(_ runs: ArraySlice<TextRun>) -> CGFloat {
      engine.layOut(Array(runs), style: ParagraphStyle(), in: .unspecified).lines.first?.frame.width ?? 0
    }
    let (end, own): (CGFloat, CGFloat) = (width(runs[..<range.upperBound]), width(runs[range]))
    return CGRect(
      x: isRightToLeft ? frame.maxX - end : frame.minX + end - own, y: frame.minY, width: own, height: frame.height)
  }
}

extension TextLayout {
  /// What goes behind the runs that have a background colour.
  package func backgrounds(engine: any TextEngine) -> [DisplayItem] {
    lines.flatMap { line in
      line.runs.indices.compactMap { run in
        line.runs[run].look.background.map {
          DisplayItem(.fill($0), frame: line.frame(ofRuns: run..<run + 1, engine: engine))
        }
      }
    }
  }

  package func mapColors(_ change: (ResolvedColor) -> ResolvedColor) -> TextLayout {
    var layout: TextLayout = self
    for line: Int in lines.indices {
      for run: Int in lines[line].runs.indices {
        layout.lines[line].runs[run].color = change(lines[line].runs[run].color)
      }
    }
    return layout
  }
}

extension Paint {
  fileprivate var needsOrnament: Bool { if case .gradient = self { true } else { isTreated } }
}
