import Foundation

/// Describes a chart's axes and data for somebody who cannot see it.
public final class AXChartDescriptor: NSObject {
  /// The way in which the x axis runs on screen.
  public enum ContentDirection: Int, Sendable {
    case leftToRight, rightToLeft, topToBottom, bottomToTop, radialClockwise, radialCounterClockwise
  }

  public var attributedTitle: NSAttributedString?
  /// What the chart shows, in a sentence.
  public var summary: String?
  public var xAxis: any AXDataAxisDescriptor
  public var yAxis: AXNumericDataAxisDescriptor?
  /// Those of each point's `additionalValues`, in the same order.
  public var additionalAxes: [any AXDataAxisDescriptor]
  public var series: [AXDataSeriesDescriptor]
  public var contentDirection: ContentDirection = .leftToRight
  /// Where the data is drawn in the view, without the axes and the legend.
  public var contentFrame: CGRect = .zero

  /// The characters of `attributedTitle`.
  public var title: String? {
    get { attributedTitle?.string }
    set { attributedTitle = newValue.map { NSAttributedString(string: $0) } }
  }

  /// Creates a descriptor with a title that has attributes.
  public init(
    attributedTitle: NSAttributedString?, summary: String? = nil, xAxis: any AXDataAxisDescriptor,
    yAxis: AXNumericDataAxisDescriptor? = nil, additionalAxes: [any AXDataAxisDescriptor] = [],
    series: [AXDataSeriesDescriptor]
  ) {
    self.attributedTitle = attributedTitle
    self.summary = summary
    self.xAxis = xAxis
    self.yAxis = yAxis
    self.additionalAxes = additionalAxes
    self.series = series
  }

  /// Creates a descriptor.
  public convenience init(
    title: String? = nil, summary: String? = nil, xAxis: any AXDataAxisDescriptor,
    yAxis: AXNumericDataAxisDescriptor? = nil, additionalAxes: [any AXDataAxisDescriptor] = [],
    series: [AXDataSeriesDescriptor]
  ) {
    self.init(
      attributedTitle: title.map { NSAttributedString(string: $0) }, summary: summary, xAxis: xAxis, yAxis: yAxis,
      additionalAxes: additionalAxes, series: series)
  }

  /// Takes all that another says.
  func assign(_ other: AXChartDescriptor) {
    attributedTitle = other.attributedTitle
    summary = other.summary
    xAxis = other.xAxis
    yAxis = other.yAxis
    additionalAxes = other.additionalAxes
    series = other.series
    contentDirection = other.contentDirection
    contentFrame = other.contentFrame
  }
}
