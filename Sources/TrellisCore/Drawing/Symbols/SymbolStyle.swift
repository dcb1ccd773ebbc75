import Foundation

/// The forms of a symbol that can be asked for apart from its name.
public struct SymbolVariants: Hashable, Sendable {
  /// The parts that they add to a name.
  let suffixes: Set<String>

  public static let none: SymbolVariants = SymbolVariants(suffixes: [])
  public static let fill: SymbolVariants = none.fill
  public static let circle: SymbolVariants = none.circle
  public static let square: SymbolVariants = none.square
  public static let slash: SymbolVariants = none.slash

  public var fill: SymbolVariants { SymbolVariants(suffixes: suffixes.union(["fill"])) }
  public var circle: SymbolVariants { SymbolVariants(suffixes: suffixes.subtracting(["square"]).union(["circle"])) }
  public var square: SymbolVariants { SymbolVariants(suffixes: suffixes.subtracting(["circle"]).union(["square"])) }
  public var slash: SymbolVariants { SymbolVariants(suffixes: suffixes.union(["slash"])) }

  /// Returns whether these variants include all of `other`.
  public func contains(_ other: SymbolVariants) -> Bool { suffixes.isSuperset(of: other.suffixes) }
}

/// How the layers of a symbol are coloured. An enclosure, such as a circle, is the second layer.
public struct SymbolRenderingMode: Equatable, Sendable {
  private let name: String

  /// All in the foreground style.
  public static let monochrome: SymbolRenderingMode = SymbolRenderingMode(name: "monochrome")
  /// The second layer is fainter.
  public static let hierarchical: SymbolRenderingMode = SymbolRenderingMode(name: "hierarchical")
  /// The layers take the first two foreground styles.
  public static let palette: SymbolRenderingMode = SymbolRenderingMode(name: "palette")
  /// A symbol that has colours of its own shows them. The icons have none, so this is as `monochrome`.
  public static let multicolor: SymbolRenderingMode = SymbolRenderingMode(name: "multicolor")
}

extension View {
  /// Sets the size of the symbols in this view, beside their font.
  nonisolated public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }

  /// Adds a variant to the symbols in this view. `.none` takes away those from further out.
  nonisolated public func symbolVariant(_ variant: SymbolVariants) -> some View {
    transformEnvironment(\.symbolVariants) {
      $0 = variant == .none ? .none : SymbolVariants(suffixes: $0.suffixes.union(variant.suffixes))
    }
  }

  /// Sets how the layers of the symbols in this view are coloured.
  nonisolated public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
    environment(\.symbolRenderingMode, mode)
  }
}

extension EnvironmentValues {
  /// The size of symbols beside their font.
  public var imageScale: Image.Scale {
    get { values[Image.Scale.self, default: .medium] }
    set { values[Image.Scale.self, default: .medium] = newValue }
  }

  /// The variants that symbols take.
  public var symbolVariants: SymbolVariants {
    get { values[SymbolVariants.self, default: SymbolVariants.none] }
    set { values[SymbolVariants.self, default: SymbolVariants.none] = newValue }
  }

  /// How the layers of symbols are coloured.
  public var symbolRenderingMode: SymbolRenderingMode? {
    get { values[SymbolRenderingMode.self, default: SymbolRenderingMode?.none] }
    set { values[SymbolRenderingMode.self, default: SymbolRenderingMode?.none] = newValue }
  }

  private enum SymbolSideKey {}

  /// The size of symbols whatever their font, as in a phone's tab bar.
  package var symbolSide: CGFloat? {
    get { values[SymbolSideKey.self, default: CGFloat?.none] }
    set { values[SymbolSideKey.self, default: CGFloat?.none] = newValue }
  }

  package var symbolStyle: SymbolStyle {
    let primary: Paint = foregroundPaint
    let hasPalette: Bool = (inheritedStyles[.foreground]?.levels.count ?? 0) > 1
    let secondary: Paint? =
      switch symbolRenderingMode {
      case .hierarchical: primary.opacity(0.3)
      case .palette where hasPalette, nil where hasPalette: HierarchicalShapeStyle.secondary.resolvedPaint(in: self)
      default: nil
      }
    return SymbolStyle(
      font: textAttributes.run("", color: .clear).font, primary: primary, secondary: secondary?.flatColor,
      scale: imageScale, side: symbolSide, variants: symbolVariants, idiom: theme.idiom, scheme: colorScheme)
  }
}

/// All that an image takes from the environment.
package struct SymbolStyle: Equatable {
  var font: ResolvedFont
  package var primary: Paint
  /// The colour of the second layer, if it has one of its own.
  let secondary: ResolvedColor?
  let scale: Image.Scale
  let side: CGFloat?
  let variants: SymbolVariants
  let idiom: Theme.Idiom
  let scheme: ColorScheme

  package func size(of symbol: Symbol) -> CGSize {
    guard idiom == .pixels else {
      return CGSize(width: CGFloat(symbol.standIn.cellWidth) * Theme.cellSize.width, height: Theme.cellSize.height)
    }
    let side: CGFloat =
      side ?? max(1, (font.drawable.size * (scale == .small ? 0.9 : scale == .large ? 1.45 : 1.1)).rounded())
    return CGSize(width: side, height: side)
  }

  /// A symbol's middle is level with that of a capital letter.
  func baseline(in size: CGSize) -> CGFloat {
    (idiom == .pixels ? size.height / 2 + font.drawable.size * 0.36 : size.height * 0.8).rounded()
  }

  func item(_ symbol: Symbol, in frame: CGRect) -> DisplayItem {
    func item(_ colors: [ResolvedColor]) -> DisplayItem {
      DisplayItem(.symbol(SymbolItem(symbol: symbol, colors: colors, weight: font.weight)), frame: frame)
    }
    if let secondary { return item([primary.flatColor, secondary]) }
    guard case .gradient = primary else { return item([primary.flatColor]) }
    let paint: Paint = primary.placed(in: CGRect(origin: .zero, size: frame.size))
    return DisplayItem([item([ResolvedColor(hex: 0)])], under: .recolor(paint), frame: frame)
  }
}

/// A symbol that fills its item's frame.
package struct SymbolItem: Hashable {
  package let symbol: Symbol
  /// One for each layer. The last serves for any further layers.
  package var colors: [ResolvedColor]
  /// As a font's.
  package let weight: Int
}
