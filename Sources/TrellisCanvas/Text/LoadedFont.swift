import Foundation
import TrellisCore

/// The font that Pango picks first for a description, for shaping with no fallbacks. It owns one reference to its handle.
///
/// The pointer work is sound because the sizes and offsets are checked against HarfBuzz's header, and the buffer is read
/// before anything else uses it.
@MainActor
final class LoadedFont {
  private static let buffer: Handle = HarfBuzz.bufferCreate()

  nonisolated(unsafe) private let handle: Handle
  /// It belongs to `handle`, and counts in Pango's units.
  private let shaper: Handle
  private var features: [HarfBuzz.Feature] = Array(repeating: HarfBuzz.Feature(), count: 32)
  /// What each glyph so far paints. Only those of plain text get here, so there are a few hundred at most.
  private var inks: [UInt32: CGRect] = [:]

  init(taking handle: Handle, hasMonospacedDigits: Bool) {
    self.handle = handle
    shaper = Pango.fontGetShaper(handle)
    // Fontconfig's settings can turn features on.
    var count: UInt32 = 0
    Pango.fontGetFeatures(handle, &features, 32, &count)
    features.removeSubrange(Int(count)...)
    if hasMonospacedDigits { features.append(HarfBuzz.Feature(tag: HarfBuzz.tabularNumbers)) }
  }

  deinit {
    Pango.unref(UnsafeMutableRawPointer(handle))
  }

  /// In points. Pango's own metrics have the same numbers, but lay out a sample text and sort all fonts to get others.
  var metrics: (ascent: CGFloat, descent: CGFloat)? {
    withUnsafeTemporaryAllocation(byteCount: HarfBuzz.fontExtentsSize, alignment: 4) { extents in
      guard let start = extents.baseAddress, HarfBuzz.fontGetExtents(shaper, start) != 0 else { return nil }
      return (Self.points(at: start + HarfBuzz.ascenderOffset), -Self.points(at: start + HarfBuzz.descenderOffset))
    }
  }

  func hasGlyph(for scalar: Unicode.Scalar) -> Bool {
    var glyph: UInt32 = 0
    return HarfBuzz.fontGetGlyph(shaper, scalar.value, &glyph) != 0
  }

  /// `nil` if the font lacks a glyph.
  func shape(_ string: String) -> GlyphRun? {
    var text: String = string
    HarfBuzz.bufferClear(Self.buffer)
    text.withUTF8 { HarfBuzz.bufferAdd(Self.buffer, $0.baseAddress, Int32($0.count), 0, Int32($0.count)) }
    HarfBuzz.bufferGuessProperties(Self.buffer)
    HarfBuzz.shape(shaper, Self.buffer, features, UInt32(features.count))
    var count: UInt32 = 0
    guard let infos = HarfBuzz.bufferGetInfos(Self.buffer, &count),
      let positions = HarfBuzz.bufferGetPositions(Self.buffer, &count)
    else { return nil }
    var glyphs: [Cairo.Glyph] = []
    glyphs.reserveCapacity(Int(count))
    var pen: CGFloat = 0
    var low: SIMD2<Double> = .zero
    var high: SIMD2<Double> = .zero
    for index: Int in 0..<Int(count) {
      let glyph: UInt32 = infos.load(fromByteOffset: index * HarfBuzz.infoSize + HarfBuzz.glyphOffset, as: UInt32.self)
      guard glyph != 0 else { return nil }
      let position: UnsafeMutableRawPointer = positions + index * HarfBuzz.positionSize
      let place: SIMD2<Double> = SIMD2(
        pen + Self.points(at: position + HarfBuzz.xOffset), -Self.points(at: position + HarfBuzz.yOffset))
      let ink: CGRect = ink(of: glyph)
      let corner: SIMD2<Double> = place + SIMD2(ink.origin.x, ink.origin.y)
      low = pointwiseMin(low, corner)
      high = pointwiseMax(high, corner + SIMD2(ink.size.width, ink.size.height))
      glyphs.append(Cairo.Glyph(index: UInt(glyph), x: place.x, y: place.y))
      pen += Self.points(at: position + HarfBuzz.advanceOffset)
    }
    let ink: CGRect = CGRect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
    return GlyphRun(font: self, glyphs: glyphs, extents: (max(0, pen), ink))
  }

  /// Draws glyphs with the context's source.
  func show(_ glyphs: [Cairo.Glyph], in context: CairoContext) {
    guard let scaled: Handle = Pango.fontGetScaledFont(handle) else { return }
    Cairo.setScaledFont(context.handle, scaled)
    Cairo.showGlyphs(context.handle, glyphs, Int32(glyphs.count))
  }

  private func ink(of glyph: UInt32) -> CGRect {
    if let known: CGRect = inks[glyph] { return known }
    var box: HarfBuzz.GlyphExtents = HarfBuzz.GlyphExtents()
    _ = HarfBuzz.fontGetGlyphExtents(shaper, glyph, &box)
    // HarfBuzz counts upwards.
    let ink: CGRect = CGRect(
      x: Int(box.xBearing), y: -Int(box.yBearing), width: Int(box.width), height: -Int(box.height)
    )
    .scaled(by: 1 / Pango.unitsPerPoint)
    inks[glyph] = ink
    return ink
  }

  private static func points(at address: UnsafeMutableRawPointer) -> CGFloat {
    Double(address.load(as: Int32.self)) / Pango.unitsPerPoint
  }
}
