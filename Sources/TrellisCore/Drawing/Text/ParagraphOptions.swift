import Foundation

/// Where the lines of a text go within the width of its longest.
public enum TextAlignment: Hashable, CaseIterable, Sendable {
  case leading, center, trailing
}

extension Text {
  /// Which part of its last line a text leaves out when it does not fit.
  public enum TruncationMode: Hashable, Sendable {
    case head, tail, middle
  }
}

/// What the environment says about the lines of a text, as the user gave it.
package struct ParagraphOptions: Equatable {
  package struct LineLimit: Equatable {
    /// How many lines to keep room for.
    package var reserved: Int = 0
    package var maximum: Int? = nil
  }

  package var lineLimit: LineLimit = LineLimit()
  var alignment: TextAlignment = .leading
  var truncationMode: Text.TruncationMode = .tail
  var direction: LayoutDirection = .leftToRight
  var textCase: Text.Case? = nil
  /// Changes with the host's text engine, so that every text is measured again.
  var engineGeneration: UInt16 = 0
  package var lineSpacing: CGFloat = 0
  var minimumScaleFactor: CGFloat = 1

  package var style: ParagraphStyle {
    let side: ParagraphStyle.Alignment =
      alignment == .center ? .center : (alignment == .leading) == (direction == .leftToRight) ? .left : .right
    return ParagraphStyle(
      maximumLines: max(1, lineLimit.maximum ?? .max), lineSpacing: lineSpacing, alignment: side,
      truncation: truncationMode)
  }
}

extension EnvironmentValues {
  package var paragraphOptions: ParagraphOptions {
    get {
      var options: ParagraphOptions = values[ParagraphOptions.self, default: ParagraphOptions()]
      options.direction = layoutDirection
      return options
    }
    set { values[ParagraphOptions.self, default: ParagraphOptions()] = newValue }
  }

  /// Where the lines of a text go within the width of its longest.
  public var multilineTextAlignment: TextAlignment {
    get { paragraphOptions.alignment }
    set { paragraphOptions.alignment = newValue }
  }

  /// The most lines that a text shows, where `nil` is no limit and less than 1 counts as 1.
  public var lineLimit: Int? {
    get { paragraphOptions.lineLimit.maximum }
    set { paragraphOptions.lineLimit.maximum = newValue }
  }

  /// Which part of its last line a text leaves out when it does not fit.
  public var truncationMode: Text.TruncationMode {
    get { paragraphOptions.truncationMode }
    set { paragraphOptions.truncationMode = newValue }
  }

  /// The gap between the lines of a text.
  public var lineSpacing: CGFloat {
    get { paragraphOptions.lineSpacing }
    set { paragraphOptions.lineSpacing = newValue }
  }

  /// The fraction of its font size down to which a text shrinks before it is truncated.
  public var minimumScaleFactor: CGFloat {
    get { paragraphOptions.minimumScaleFactor }
    set { paragraphOptions.minimumScaleFactor = newValue }
  }
}

extension View {
  /// Sets where the lines of each text in this view go within the width of its longest.
  nonisolated public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    environment(\.multilineTextAlignment, alignment)
  }

  /// Sets the most lines that each text in this view shows, or with `nil` lifts the limit.
  nonisolated public func lineLimit(_ number: Int?) -> some View {
    lineLimit(reserved: 0, maximum: number)
  }

  /// Keeps room for a number of lines in each text in this view, and lets it have more.
  nonisolated public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View {
    lineLimit(reserved: limit.lowerBound, maximum: nil)
  }

  /// Sets the most lines that each text in this view shows.
  nonisolated public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View {
    lineLimit(reserved: 0, maximum: limit.upperBound)
  }

  /// Sets how many lines each text in this view keeps room for, and the most that it shows.
  nonisolated public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
    lineLimit(reserved: limit.lowerBound, maximum: limit.upperBound)
  }

  /// Sets the most lines that each text in this view shows, and whether it keeps room for them all.
  nonisolated public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
    lineLimit(reserved: reservesSpace ? limit : 0, maximum: limit)
  }

  /// Sets which part of its last line each text in this view leaves out when it does not fit.
  nonisolated public func truncationMode(_ mode: Text.TruncationMode) -> some View {
    environment(\.truncationMode, mode)
  }

  /// Sets the gap between the lines of each text in this view.
  nonisolated public func lineSpacing(_ lineSpacing: CGFloat) -> some View {
    environment(\.lineSpacing, lineSpacing)
  }

  /// Lets each text in this view shrink to a fraction of its font size before it is truncated.
  nonisolated public func minimumScaleFactor(_ factor: CGFloat) -> some View {
    environment(\.minimumScaleFactor, factor)
  }

  nonisolated private func lineLimit(reserved: Int, maximum: Int?) -> some View {
    minorEnvironment(
      \.paragraphOptions.lineLimit, ParagraphOptions.LineLimit(reserved: max(0, reserved), maximum: maximum))
  }
}
