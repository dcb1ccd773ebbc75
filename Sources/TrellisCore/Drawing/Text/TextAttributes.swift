import Foundation
import TrellisGraph

/// How text looks. A `nil` part is inherited from further out.
package struct TextAttributes: Sendable {
  /// `.some(nil)` asks for the default font.
  var font: Font?? = .none
  var weight: Font.Weight? = nil
  var isBold: Bool? = nil
  var isItalic: Bool? = nil
  var design: Font.Design? = nil
  var isUnderlined: Bool? = nil
  var isStruckThrough: Bool? = nil
  var hasMonospacedDigits: Bool? = nil
  /// Only the environment sets these two, from its theme.
  var isOnPhone: Bool = false
  var scale: Float = 1
  var tracking: Float? = nil
  var foreground: AnyShapeStyle? = nil
  /// Shown in place of the characters.
  var image: TextImage? = nil
  var rare: RareTextAttributes? = nil

  func inheriting(from outer: TextAttributes) -> TextAttributes {
    TextAttributes(
      font: font ?? outer.font,
      weight: weight ?? outer.weight,
      isBold: isBold ?? outer.isBold,
      isItalic: isItalic ?? outer.isItalic,
      design: design ?? outer.design,
      isUnderlined: isUnderlined ?? outer.isUnderlined,
      isStruckThrough: isStruckThrough ?? outer.isStruckThrough,
      hasMonospacedDigits: hasMonospacedDigits ?? outer.hasMonospacedDigits,
      isOnPhone: outer.isOnPhone,
      scale: outer.scale,
      tracking: tracking ?? outer.tracking,
      foreground: foreground ?? outer.foreground,
      image: image ?? outer.image, rare: rare?.inheriting(from: outer.rare) ?? outer.rare)
  }

  package func run(_ string: String, color: ResolvedColor) -> TextRun {
    let chosen: Font = font.flatMap { $0 } ?? .body
    var resolved: ResolvedFont = chosen.resolved(isOnPhone: isOnPhone, scale: scale)
    resolved.weight = weight?.value ?? resolved.weight
    if isBold == true { resolved.weight = max(resolved.weight, Font.Weight.bold.value) }
    if isItalic == true { resolved.isItalic = true }
    resolved.design = design?.resolved ?? resolved.design
    // Apple's system font narrows as it grows, and layouts count on that. Up to a desktop's body size, Inter matches it.
    if isOnPhone || resolved.size > 13, resolved.design == .standard, resolved.name == nil { resolved.design = .snug }
    if hasMonospacedDigits == true { resolved.hasMonospacedDigits = true }
    resolved.tracking = tracking ?? 0
    if chosen.width != 0 { resolved.spread(by: Font.Width(CGFloat(chosen.width) / 100)) }
    var run: TextRun = TextRun(
      string: string, font: resolved, color: color, isUnderlined: isUnderlined == true,
      isStruckThrough: isStruckThrough == true)
    if !chosen.smallCapitals.isEmpty { run.look.smallCapitals = chosen.smallCapitals }
    return run
  }
}

extension EnvironmentValues {
  package var textAttributes: TextAttributes {
    get {
      var attributes: TextAttributes = values[TextAttributes.self, default: TextAttributes()]
      let theme: Theme = theme
      attributes.isOnPhone = theme.isPhone
      attributes.scale = theme.textScale
      return attributes
    }
    set { values[TextAttributes.self, default: TextAttributes()] = newValue }
  }

  /// The font of text that does not set its own.
  public var font: Font? {
    get { textAttributes.font.flatMap { $0 } }
    set { textAttributes.font = .some(newValue) }
  }
}

extension View {
  /// Sets the font of the text in this view. `nil` restores the default.
  nonisolated public func font(_ font: Font?) -> some View {
    modifier(TextAttributes(font: .some(font)))
  }

  /// Sets the weight of the text in this view.
  nonisolated public func fontWeight(_ weight: Font.Weight?) -> some View {
    modifier(TextAttributes(weight: weight))
  }

  /// Sets the design of the text in this view.
  nonisolated public func fontDesign(_ design: Font.Design?) -> some View {
    modifier(TextAttributes(design: design))
  }

  /// Makes the text in this view bold.
  nonisolated public func bold(_ isActive: Bool = true) -> some View {
    modifier(TextAttributes(isBold: isActive))
  }

  /// Makes the text in this view italic.
  nonisolated public func italic(_ isActive: Bool = true) -> some View {
    modifier(TextAttributes(isItalic: isActive))
  }

  /// Makes the text in this view monospaced.
  nonisolated public func monospaced(_ isActive: Bool = true) -> some View {
    fontDesign(isActive ? .monospaced : nil)
  }
}

extension TextAttributes: EnvironmentModifier {
  package static var keepsBasics: Bool { true }

  package func apply(to values: inout EnvironmentValues) {
    values.textAttributes = inheriting(from: values.textAttributes)
  }
}

extension Font {
  /// A string in this font and no colour, for measuring outside any view.
  package func run(_ string: String, in theme: Theme) -> TextRun {
    TextAttributes(font: self, isOnPhone: theme.isPhone, scale: theme.textScale).run(string, color: .clear)
  }
}
