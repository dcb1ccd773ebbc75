import Foundation

/// Where a point is on one axis.
public typealias AXDataPointValue = AXDataPoint.Value

/// Describes one datum of a chart.
public final class AXDataPoint: NSObject {
  /// Where a point is on one axis.
  public enum Value: Hashable, Sendable {
    case number(Double)
    case category(String)
  }

  public var xValue: AXDataPointValue
  public var yValue: AXDataPointValue?
  /// One for each of the chart's `additionalAxes`.
  public var additionalValues: [AXDataPointValue]
  /// The characters of `attributedLabel`.
  public var label: String? {
    didSet { givenLabel = nil }
  }

  /// Kept only if the app sets one, since there may be a great many points.
  private var givenLabel: NSAttributedString? = nil

  public var attributedLabel: NSAttributedString? {
    get { givenLabel ?? label.map { NSAttributedString(string: $0) } }
    set {
      label = newValue?.string
      givenLabel = newValue
    }
  }

  private init(xValue: Value, y: Double?, additionalValues: [Value], label: String?) {
    self.xValue = xValue
    yValue = y.map(Value.number)
    self.additionalValues = additionalValues
    self.label = label
  }

  /// Creates a point on an x axis of numbers.
  public convenience init(x: Double, y: Double? = nil, additionalValues: [Value] = [], label: String? = nil) {
    self.init(xValue: .number(x), y: y, additionalValues: additionalValues, label: label)
  }

  /// Creates a point on an x axis of categories.
  public convenience init(x: String, y: Double? = nil, additionalValues: [Value] = [], label: String? = nil) {
    self.init(xValue: .category(x), y: y, additionalValues: additionalValues, label: label)
  }
}
