import TrellisCore

/// A way along a line of text.
public enum HorizontalDirection: Int8, CaseIterable, Sendable {
  case leading, trailing

  /// A set of them.
  public struct Set: OptionSet, Sendable {
    public static let leading: Set = Set(rawValue: 1)
    public static let trailing: Set = Set(rawValue: 2)
    public static let all: Set = [.leading, .trailing]

    public let rawValue: Int8

    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    public init(_ member: HorizontalDirection) {
      rawValue = 1 << member.rawValue
    }
  }
}

/// Up or down.
public enum VerticalDirection: Int8, CaseIterable, Sendable {
  case up, down

  /// A set of them.
  public struct Set: OptionSet, Sendable {
    public static let up: Set = Set(rawValue: 1)
    public static let down: Set = Set(rawValue: 2)
    public static let all: Set = [.up, .down]

    public let rawValue: Int8

    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    public init(_ member: VerticalDirection) {
      rawValue = 1 << member.rawValue
    }
  }
}

/// A way in which the edge of a frame can move.
public enum FrameResizeDirection: Int8, CaseIterable, Sendable {
  case inward, outward

  /// A set of them.
  public struct Set: OptionSet, Sendable {
    public static let inward: Set = Set(rawValue: 1)
    public static let outward: Set = Set(rawValue: 2)
    public static let all: Set = [.inward, .outward]

    public let rawValue: Int8

    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    public init(_ member: FrameResizeDirection) {
      rawValue = 1 << member.rawValue
    }
  }
}

extension HorizontalEdge {
  /// A set of them.
  public struct Set: OptionSet, Sendable {
    public static let leading: Set = Set(rawValue: 1)
    public static let trailing: Set = Set(rawValue: 2)
    public static let all: Set = [.leading, .trailing]

    public let rawValue: Int8

    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    public init(_ member: HorizontalEdge) {
      rawValue = 1 << member.rawValue
    }
  }
}
