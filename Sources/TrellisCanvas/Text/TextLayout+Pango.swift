import Foundation
import TrellisCore

extension TextLayout.Line {
  /// Lends out the line's glyphs, in their colours, as a `PangoLayout`. It has no underlines or strikethroughs.
  @MainActor
  package func withPangoLayout<Result>(_ body: (Handle) -> Result) -> Result {
    let shaped: ShapedText = .line(runs.map(\.shapeable), isRightToLeft: isRightToLeft)
    return withExtendedLifetime(shaped) { body(shaped.layout) }
  }
}

extension PangoTextEngine {
  /// Pango has one Cairo renderer for the whole process, which keeps the opacity of the last run that it drew. GTK's
  /// glyphs would be faded by that, so this draws a run that has none.
  package static func resetSharedRenderer() {
    guard let surface = try? ImageSurface(width: 1, height: 1) else { return }
    plainSpace.show(at: .zero, in: CairoContext(surface))
  }

  private static let plainSpace: ShapedText = ShapedText(
    [TextRun(string: " ", font: ResolvedFont(size: 12, weight: 400), color: .clear)], isRightToLeft: false)
}
