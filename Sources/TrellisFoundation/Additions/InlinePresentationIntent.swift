/// What Markdown says of a run of text.
public struct InlinePresentationIntent: OptionSet, Hashable, Codable, Sendable {
  public static let emphasized: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 0)
  public static let stronglyEmphasized: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 1)
  public static let code: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 2)
  public static let strikethrough: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 5)
  public static let softBreak: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 6)
  public static let lineBreak: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 7)
  public static let inlineHTML: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 8)
  public static let blockHTML: InlinePresentationIntent = InlinePresentationIntent(rawValue: 1 << 9)

  public let rawValue: UInt

  public init(rawValue: UInt) {
    self.rawValue = rawValue
  }
}
