import Foundation

extension Text {
  /// The look of a line under or through text.
  public struct LineStyle: Hashable, Sendable {
    /// How a line is broken.
    public enum Pattern: Hashable, Sendable {
      case solid, dot, dash, dashDot, dashDotDot

      /// The lengths that are drawn and left out, in turn, as multiples of the line's thickness.
      package var lengths: [CGFloat] {
        switch self {
        case .solid: []
        case .dot: [2, 2]
        case .dash: [6, 3]
        case .dashDot: [6, 3, 2, 3]
        case .dashDotDot: [6, 3, 2, 3, 2, 3]
        }
      }
    }

    let pattern: Pattern
    let color: Color?

    /// A solid line in the colour of the text.
    public static let single: LineStyle = LineStyle()

    /// Creates a style. With no colour, the line has the text's.
    public init(pattern: Pattern = .solid, color: Color? = nil) {
      (self.pattern, self.color) = (pattern, color)
    }
  }

  /// The size of text beside its font.
  public enum Scale: Hashable, Sendable {
    case `default`, secondary
  }
}

extension Font {
  /// How wide letters are set. Here only the space between them changes.
  public struct Width: Hashable, Sendable {
    /// From -1 to 1.
    public var value: CGFloat

    public init(_ value: CGFloat) {
      self.value = value
    }

    public static let compressed: Width = Width(-0.3)
    public static let condensed: Width = Width(-0.2)
    public static let standard: Width = Width(0)
    public static let expanded: Width = Width(0.2)
  }
}

/// The text attributes that are seldom set. They share one box, so that other text stays small.
final class RareTextAttributes: Equatable, Sendable {
  struct Values: Equatable, Sendable {
    var underline: Text.LineStyle? = nil
    var strikethrough: Text.LineStyle? = nil
    var baselineOffset: CGFloat? = nil
    var scale: Text.Scale? = nil
    var width: Font.Width? = nil
    var link: URL? = nil
    /// Shown in place of the characters.
    var date: LiveDate? = nil
    var background: Color? = nil
    /// The app's own attributes, for a renderer. Inner ones come first.
    var custom: [CustomTextAttribute] = []
    var notes: [SemanticsNote] = []
  }

  let values: Values

  init(_ values: Values) {
    self.values = values
  }

  func inheriting(from outer: RareTextAttributes?) -> RareTextAttributes {
    guard let outer = outer?.values else { return self }
    return RareTextAttributes(
      Values(
        underline: values.underline ?? outer.underline, strikethrough: values.strikethrough ?? outer.strikethrough,
        baselineOffset: values.baselineOffset ?? outer.baselineOffset, scale: values.scale ?? outer.scale,
        width: values.width ?? outer.width, link: values.link ?? outer.link, date: values.date ?? outer.date,
        background: values.background ?? outer.background, custom: values.custom + outer.custom,
        notes: outer.notes + values.notes))
  }

  func apply(to run: inout TextRun, palette: @autoclosure () -> Palette) {
    if values.scale == .secondary { run.font.size *= 0.84 }
    if let width = values.width { run.font.spread(by: width) }
    func line(_ style: Text.LineStyle?) -> Flourish.Line {
      Flourish.Line(pattern: style?.pattern ?? .solid, color: style?.color?.resolved(in: palette()))
    }
    let offset: CGFloat = values.baselineOffset ?? 0
    run.look = Flourish.Look(
      underline: line(values.underline), strikethrough: line(values.strikethrough),
      rise: abs(offset) <= ResolvedFont.largestSize ? offset : 0, smallCapitals: run.look.smallCapitals,
      link: values.link, background: values.background?.resolved(in: palette()), custom: values.custom)
  }

  static func == (first: RareTextAttributes, second: RareTextAttributes) -> Bool { first.values == second.values }
}

extension ResolvedFont {
  mutating func spread(by width: Font.Width) { tracking += Float(size * width.value / 4) }
}

/// The letters that are set as small capitals.
package struct SmallCapitals: OptionSet, Hashable, Sendable {
  package let rawValue: UInt8

  package init(rawValue: UInt8) {
    self.rawValue = rawValue
  }

  package static let lowercase: SmallCapitals = SmallCapitals(rawValue: 1)
  package static let uppercase: SmallCapitals = SmallCapitals(rawValue: 2)
}

/// What few runs of text have, in a box.
package final class Flourish: Hashable, Sendable {
  package struct Line: Hashable, Sendable {
    package var pattern: Text.LineStyle.Pattern = .solid
    /// `nil` for the text's.
    package var color: ResolvedColor? = nil
  }

  package struct Look: Hashable, Sendable {
    package var underline: Line = Line()
    package var strikethrough: Line = Line()
    /// How far above the baseline the letters stand.
    package var rise: CGFloat = 0
    package var smallCapitals: SmallCapitals = []
    /// It draws nothing, and is here so that it can be found in the lines.
    var link: URL? = nil
    package var background: ResolvedColor? = nil
    package var custom: [CustomTextAttribute] = []
  }

  let look: Look

  init(look: Look) {
    self.look = look
  }

  package static func == (first: Flourish, second: Flourish) -> Bool { first.look == second.look }
  package func hash(into hasher: inout Hasher) { hasher.combine(look) }
}

extension TextRun {
  package internal(set) var look: Flourish.Look {
    get { flourish?.look ?? Flourish.Look() }
    set { flourish = newValue == Flourish.Look() ? nil : Flourish(look: newValue) }
  }
}

/// A value that an app has attached to some text. It is never changed, which makes it safe to share.
package struct CustomTextAttribute: Hashable, @unchecked Sendable {
  package let value: AnyHashable
}

extension Text {
  package func attaching(_ value: some Hashable) -> Text {
    styled(TextAttributes(.init(custom: [CustomTextAttribute(value: value)])))
  }

  /// Adds a note to the semantics of the whole view that this text is a part of.
  package func noting(_ note: some Equatable) -> Text { styled(TextAttributes(.init(notes: [SemanticsNote(note)]))) }
}
