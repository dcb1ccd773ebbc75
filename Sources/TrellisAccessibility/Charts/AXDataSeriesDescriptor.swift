import Foundation

/// Describes points of a chart that belong together, such as those of one line.
public final class AXDataSeriesDescriptor: NSObject {
  public var attributedName: NSAttributedString
  /// Whether the values between the points mean something, as along a line.
  public var isContinuous: Bool
  public var dataPoints: [AXDataPoint]

  /// The characters of `attributedName`, or `nil` if there are none.
  public var name: String? {
    get { attributedName.length == 0 ? nil : attributedName.string }
    set { attributedName = NSAttributedString(string: newValue ?? "") }
  }

  /// Creates a series with a name that has attributes.
  public init(attributedName: NSAttributedString, isContinuous: Bool, dataPoints: [AXDataPoint]) {
    self.attributedName = attributedName
    self.isContinuous = isContinuous
    self.dataPoints = dataPoints
  }

  /// Creates a series.
  public convenience init(name: String, isContinuous: Bool, dataPoints: [AXDataPoint]) {
    self.init(attributedName: NSAttributedString(string: name), isContinuous: isContinuous, dataPoints: dataPoints)
  }
}
