import Foundation

/// Describes one dimension of a chart's data.
public protocol AXDataAxisDescriptor: AnyObject {
  /// The characters of `attributedTitle`.
  var title: String { get set }
  var attributedTitle: NSAttributedString { get set }
}

/// An axis of numbers.
public final class AXNumericDataAxisDescriptor: NSObject, AXDataAxisDescriptor {
  /// How numbers are spread along the axis.
  public enum ScaleType: Int, Sendable {
    case linear, log10, ln
  }

  public var attributedTitle: NSAttributedString
  public var range: ClosedRange<Double>
  public var gridlinePositions: [Double]
  /// Puts a value into words, with its unit.
  public var valueDescriptionProvider: (Double) -> String
  public var scaleType: ScaleType = .linear

  public var title: String {
    get { attributedTitle.string }
    set { attributedTitle = NSAttributedString(string: newValue) }
  }

  /// Creates an axis with a title that has attributes.
  public init(
    attributedTitle: NSAttributedString, range: ClosedRange<Double>, gridlinePositions: [Double],
    valueDescriptionProvider: @escaping (Double) -> String
  ) {
    self.attributedTitle = attributedTitle
    self.range = range
    self.gridlinePositions = gridlinePositions
    self.valueDescriptionProvider = valueDescriptionProvider
  }

  /// Creates an axis.
  public convenience init(
    title: String, range: ClosedRange<Double>, gridlinePositions: [Double],
    valueDescriptionProvider: @escaping (Double) -> String
  ) {
    self.init(
      attributedTitle: NSAttributedString(string: title), range: range, gridlinePositions: gridlinePositions,
      valueDescriptionProvider: valueDescriptionProvider)
  }
}

/// An axis of names.
public final class AXCategoricalDataAxisDescriptor: NSObject, AXDataAxisDescriptor {
  public var attributedTitle: NSAttributedString
  /// The names, in the order in which the chart shows them.
  public var categoryOrder: [String]

  public var title: String {
    get { attributedTitle.string }
    set { attributedTitle = NSAttributedString(string: newValue) }
  }

  /// Creates an axis with a title that has attributes.
  public init(attributedTitle: NSAttributedString, categoryOrder: [String]) {
    self.attributedTitle = attributedTitle
    self.categoryOrder = categoryOrder
  }

  /// Creates an axis.
  public convenience init(title: String, categoryOrder: [String]) {
    self.init(attributedTitle: NSAttributedString(string: title), categoryOrder: categoryOrder)
  }
}
