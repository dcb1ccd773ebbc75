/// The horizontal or the vertical direction.
public enum Axis: Int8, CaseIterable, Sendable {
  case horizontal
  case vertical

  /// A set of axes.
  public struct Set: OptionSet, Sendable {
    public let rawValue: Int8

    @inlinable public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    public static let horizontal: Axis.Set = Axis.Set(rawValue: 1)
    public static let vertical: Axis.Set = Axis.Set(rawValue: 2)
  }
}
