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

  /// A line's pixels, and where their corner is from the left end of the baseline.
  struct Picture {
    let surface: ImageSurface
    let offset: CGPoint
  }

  private static let stretch: CGFloat = 4
  /// In pixels. Larger text gains nothing from this, and would fill the cache.
  private static let largestPicture: CGSize = CGSize(width: 6000, height: 96)
  static var pictures: BoundedCache<Key, Picture?> = BoundedCache(limit: 24 << 20)

  fileprivate static func draw(
    _ line: TextLayout.Line, from origin: CGPoint, in context: CairoContext, usesCurrentSource: Bool
  ) {
    var runs: [TextRun] = line.runs.map(\.shapeable)
    if usesCurrentSource {
      for index: Int in runs.indices { runs[index].color = ResolvedColor(red: 0, green: 0, blue: 0) }
    }
    let matrix: Cairo.Matrix = context.matrix
    guard context.drawsPixels, matrix.xy == 0, matrix.yx == 0, matrix.xx == matrix.yy, matrix.xx > 0,
      let picture: Picture = picture(for: Key(runs: runs, isRightToLeft: line.isRightToLeft, scale: matrix.xx))
    else {
      return ShapedText(runs, isRightToLeft: line.isRightToLeft, isColored: !usesCurrentSource)
        .show(at: origin, in: context)
    }
    let corner: CGPoint = CGPoint(
      x: (origin.x * matrix.xx + matrix.x0 + 0.5).rounded(.down) + picture.offset.x,
      y: (origin.y * matrix.yy + matrix.y0 + 0.5).rounded(.down) + picture.offset.y)
    context.withSavedState {
      context.resetTransform()
      guard !usesCurrentSource else { return context.paint(through: picture.surface, at: corner) }
      context.setSource(picture.surface, at: corner)
      context.add(CGRect(origin: corner, size: CGSize(width: picture.surface.width, height: picture.surface.height)))
      context.fill()
    }
  }

  private static func picture(for key: Key) -> Picture? {
    pictures.value(
      for: key,
      cost: { key.runs.byteCost + 1024 + ($0.map { 4 * $0.surface.width * $0.surface.height } ?? 0) },
      make: { try? makePicture(for: key) })
  }

  private static func makePicture(for key: Key) throws(PictureError) -> Picture? {
    let shaped: ShapedText = .line(key.runs, isRightToLeft: key.isRightToLeft)
    let ink: CGRect = shaped.extents.ink.scaled(by: key.scale).insetBy(dx: -1, dy: -1).integral
    guard ink.width <= largestPicture.width, ink.height <= largestPicture.height else { return nil }
    let wide: ImageSurface = try ImageSurface(width: Int(ink.width * stretch), height: Int(ink.height))
    let context: CairoContext = CairoContext(wide)
    context.translate(by: CGPoint(x: -ink.minX * stretch, y: -ink.minY))
    context.scale(x: key.scale * stretch, y: key.scale)
    shaped.show(at: .zero, in: context)
    return Picture(surface: try wide.quartered(), offset: ink.origin)
  }
}
