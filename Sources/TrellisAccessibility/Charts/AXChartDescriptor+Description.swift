import Foundation
import TrellisCore

extension AXChartDescriptor {
  /// What the descriptor says now, with no object or closure of the app's in it.
  var plainValues: AccessibilityChartDescription {
    var chart: AccessibilityChartDescription = AccessibilityChartDescription()
    let mainAxes: [(any AXDataAxisDescriptor)?] = [xAxis, yAxis]
    chart.title = title
    chart.summary = summary
    chart.axes = (mainAxes.compactMap { $0 } + additionalAxes).map(Self.plainValues)
    chart.series = series.map { series in
      AccessibilityChartDescription.Series(
        name: series.name, isContinuous: series.isContinuous, points: series.dataPoints.map(worded))
    }
    chart.contentDirection = "\(contentDirection)"
    chart.contentFrame = contentFrame
    return chart
  }

  private static func plainValues(of descriptor: any AXDataAxisDescriptor) -> AccessibilityChartDescription.Axis {
    var axis: AccessibilityChartDescription.Axis = AccessibilityChartDescription.Axis(title: descriptor.title)
    if let numeric = descriptor as? AXNumericDataAxisDescriptor {
      axis.range = numeric.range
      axis.scale = "\(numeric.scaleType)"
      axis.gridlines = numeric.gridlinePositions
    } else if let categorical = descriptor as? AXCategoricalDataAxisDescriptor {
      axis.categories = categorical.categoryOrder
    }
    return axis
  }

  private func worded(_ point: AXDataPoint) -> AccessibilityChartDescription.Point {
    var values: [String] = [point.xValue.words(on: xAxis)]
    if let y: AXDataPoint.Value = point.yValue { values.append(y.words(on: yAxis)) }
    for (index, value) in point.additionalValues.enumerated() {
      values.append(value.words(on: index < additionalAxes.count ? additionalAxes[index] : nil))
    }
    return AccessibilityChartDescription.Point(label: point.label, values: values)
  }
}

extension AXDataPoint.Value {
  /// A number with no axis of numbers to word it is written as it is.
  fileprivate func words(on axis: (any AXDataAxisDescriptor)?) -> String {
    switch self {
    case .category(let name): name
    case .number(let number): (axis as? AXNumericDataAxisDescriptor)?.valueDescriptionProvider(number) ?? "\(number)"
    }
  }
}
