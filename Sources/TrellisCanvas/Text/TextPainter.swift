import Foundation
import TrellisCore

extension CairoContext {
  /// Draws text with its top-left corner at `origin`, and no further from its frame than its `overhang`.
  ///
  /// - Parameter usesCurrentSource: Paints with the context's source, such as a gradient, instead of the runs' colours.
  @MainActor
  package func draw(_ text: TextLayout, at origin: CGPoint, usesCurrentSource: Bool = false) {
    let reach: CGFloat = -CGFloat(text.overhang)
    withSavedState {
      let visible: CGRect = clipBounds
      for line: TextLayout.Line in text.lines where !line.runs.isEmpty {
        let frame: CGRect = line.frame.offsetBy(dx: origin.x, dy: origin.y)
        guard frame.insetBy(dx: reach, dy: reach).touches(visible) else { continue }
        TextPainter.draw(
          line, from: CGPoint(x: frame.minX, y: frame.minY + line.baseline), in: self,
          usesCurrentSource: usesCurrentSource)
      }
    }
  }
}

/// Draws lines of text.
///
/// Before version 1.18, Cairo puts each glyph on a whole pixel, which spaces small text unevenly. So a small upright
/// line is drawn several times too wide and squeezed, and that picture is kept: painting it again is then one copy.
@MainActor
enum TextPainter {
  struct Key: Hashable {
    let runs: [TextRun]
    let isRightToLeft: Bool
    let scale: CGFloat
  }

  /// A line's pixels, and what they cover, from the left end of the baseline.
  struct Picture {
    let surface: ImageSurface
    let frame: PixelRect
  }

  private static let stretch: CGFloat = 4
  /// In pixels. Larger text gains nothing from this, and would fill the cache.
  private static let largestPicture: CGSize = CGSize(width: 6000, height: 96)
  static var pictures: BoundedCache<Key, Picture?> = BoundedCache(limit: 24 << 20)

  static func draw(
    _ line: TextLayout.Line, from origin: CGPoint, in context: CairoContext, usesCurrentSource: Bool = false
  ) {
    var line: TextLayout.Line = line
    if usesCurrentSource {
      for index: Int in line.runs.indices { line.runs[index].color = ResolvedColor(red: 0, green: 0, blue: 0) }
    }
    let matrix: Cairo.Matrix = context.matrix
    guard context.drawsPixels, matrix.xy == 0, matrix.yx == 0, matrix.xx == matrix.yy, matrix.xx > 0,
      let picture: Picture = picture(of: line, scale: matrix.xx)
    else {
      return ShapedText(line.runs.map(\.shapeable), isRightToLeft: line.isRightToLeft, isColored: !usesCurrentSource)
        .show(at: origin, in: context)
    }
    let frame: PixelRect = picture.frame.moved(by: PixelGrid(scale: 1).pixel(origin.applying(context.transform)))
    context.withSavedState {
      context.resetTransform()
      guard !usesCurrentSource else { return context.paint(through: picture.surface, at: CGRect(frame).origin) }
      context.lay(picture.surface, over: frame, within: frame)
    }
  }

  /// `nil` if the line is too large.
  static func picture(of line: TextLayout.Line, scale: CGFloat) -> Picture? {
    let key: Key = Key(runs: line.runs, isRightToLeft: line.isRightToLeft, scale: scale)
    return pictures.value(
      for: key, cost: { key.runs.byteCost + 1024 + 4 * ($0?.frame.area ?? 0) }, make: { try? makePicture(for: key) })
  }

  private static func makePicture(for key: Key) throws(PictureError) -> Picture? {
    let runs: [TextRun] = key.runs.map(\.shapeable)
    let ink: CGRect = ShapedText.extents(of: runs, isRightToLeft: key.isRightToLeft).ink
      .scaled(by: key.scale).insetBy(dx: -1, dy: -1).integral
    guard ink.width <= largestPicture.width, ink.height <= largestPicture.height else { return nil }
    let wide: ImageSurface = try ImageSurface(width: Int(ink.width * stretch), height: Int(ink.height))
    let context: CairoContext = CairoContext(wide)
    context.translate(by: CGPoint(x: -ink.minX * stretch, y: -ink.minY))
    context.scale(x: key.scale * stretch, y: key.scale)
    if !key.isRightToLeft, let plain: GlyphRun = GlyphRun.shaping(runs) {
      context.setSource(runs[0].color)
      plain.font.show(plain.glyphs, in: context)
    } else {
      ShapedText.line(runs, isRightToLeft: key.isRightToLeft).show(at: .zero, in: context)
    }
    return Picture(surface: try wide.quartered(), frame: PixelGrid(scale: 1).pixels(ink))
  }
}
