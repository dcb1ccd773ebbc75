import Foundation

extension EnvironmentValues {
  private enum DisplayScaleKey {}

  /// How many pixels there are to a point.
  public var displayScale: CGFloat {
    get { values[DisplayScaleKey.self, default: 1] }
    set { values[DisplayScaleKey.self, default: 1] = newValue }
  }

  /// The size of a pixel, in points.
  public var pixelLength: CGFloat { 1 / displayScale }
}
