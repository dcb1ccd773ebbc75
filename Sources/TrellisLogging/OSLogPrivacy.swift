/// Who may see a value in a message.
public struct OSLogPrivacy: Sendable {
  /// What stands in for a value that is hidden.
  public enum Mask: Sendable {
    /// A number that is the same for equal values, until the app ends.
    case hash
    case none
  }

  enum Level {
    case `public`, auto, `private`
  }

  let level: Level
  let mask: Mask

  public static var `public`: OSLogPrivacy { OSLogPrivacy(level: .public, mask: .none) }
  /// Numbers and Booleans are public. Anything else shows only in a terminal.
  public static var auto: OSLogPrivacy { auto(mask: .none) }
  public static var `private`: OSLogPrivacy { `private`(mask: .none) }
  public static var sensitive: OSLogPrivacy { `private` }

  public static func auto(mask: Mask) -> OSLogPrivacy { OSLogPrivacy(level: .auto, mask: mask) }
  public static func `private`(mask: Mask) -> OSLogPrivacy { OSLogPrivacy(level: .private, mask: mask) }
  public static func sensitive(mask: Mask) -> OSLogPrivacy { `private`(mask: mask) }

  /// What holds for a number or a Boolean.
  var forScalar: OSLogPrivacy { level == .auto ? .public : self }
}
