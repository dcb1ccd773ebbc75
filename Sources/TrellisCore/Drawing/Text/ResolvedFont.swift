import Foundation
import TrellisGraph

/// A font with nothing left to inherit. Every run of text holds one, so it is packed into 20 bytes.
package struct ResolvedFont: Hashable, Sendable {
  package enum Design: Sendable {
    case standard, serif, rounded, monospaced
    /// The standard design, set about as narrowly as a phone's own font, so that frames made for that one fit.
    case snug
  }

  /// Fonts are not drawn larger than this, nor letters further apart.
  static let largestSize: CGFloat = 2000
  /// The names of the custom fonts so far, so that a font needs only an index.
  private static let names: Locked<[String]> = Locked([])

  package var size: CGFloat
  /// Extra space between letters.
  package var tracking: Float = 0
  private var nameIndex: Int32 = -1
  private var hundreds: UInt8
  package var isItalic: Bool
  package var design: Design
  package var hasMonospacedDigits: Bool = false

  package init(size: CGFloat, weight: Int = 400, isItalic: Bool = false, design: Design = .standard) {
    self.size = size
    hundreds = UInt8(clamping: weight / 100)
    self.isItalic = isItalic
    self.design = design
  }

  /// From 100 to 900, where 400 is regular and 700 is bold.
  package var weight: Int {
    get { Int(hundreds) * 100 }
    set { hundreds = UInt8(clamping: newValue / 100) }
  }

  /// The name of a custom font. `design` picks the font that stands in if it is missing.
  package var name: String? {
    get { nameIndex < 0 ? nil : Self.names.withValue { $0[Int(nameIndex)] } }
    set {
      guard let newValue else {
        nameIndex = -1
        return
      }
      nameIndex = Self.names.withValue { names in
        if let index: Int = names.firstIndex(of: newValue) { return Int32(index) }
        names.append(newValue)
        return Int32(names.count - 1)
      }
    }
  }

  var isDrawable: Bool { size >= 0 && size <= Self.largestSize && abs(tracking) <= Float(Self.largestSize) }

  /// The nearest font that can be drawn.
  package var drawable: ResolvedFont {
    var font: ResolvedFont = self
    font.size = size.isFinite ? min(max(size, 0.125), Self.largestSize) : 13
    font.tracking = abs(tracking) <= Float(Self.largestSize) ? tracking : 0
    return font
  }
}
