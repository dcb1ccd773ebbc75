import TrellisCore
import TrellisGraph

/// Makes the descriptor of a chart, and keeps it current. Neither method runs until somebody asks for the semantics.
public protocol AXChartDescriptorRepresentable {
  /// Creates the descriptor, the first time that it is needed for a view.
  func makeChartDescriptor() -> AXChartDescriptor
  /// Brings the descriptor up to date after a change. By default it takes all that a new one says.
  func updateChartDescriptor(_ descriptor: AXChartDescriptor)
}

extension AXChartDescriptorRepresentable {
  public func updateChartDescriptor(_ descriptor: AXChartDescriptor) { descriptor.assign(makeChartDescriptor()) }
}

extension View {
  /// Describes the axes and the data of the chart that this view draws.
  nonisolated public func accessibilityChartDescriptor<Representable: AXChartDescriptorRepresentable>(
    _ representable: Representable
  ) -> some View {
    modifier(ChartDescriptorModifier(source: ChartSource(representable)))
  }
}

/// An object is compared by identity, so an update never looks through the data that the representable holds.
private final class ChartSource {
  let representable: any AXChartDescriptorRepresentable

  init(_ representable: any AXChartDescriptorRepresentable) {
    self.representable = representable
  }
}

private struct ChartDescriptorModifier {
  let source: ChartSource
}

extension ChartDescriptorModifier: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    var kept: AXChartDescriptor? = nil
    // Only the semantics read this. The drawing holds the attribute, and so stays as it is when the data changes.
    let chart: Attribute<AccessibilityChartDescription> = context.observingRule {
      modifier.value.source
    } _: { source in
      if let kept { source.representable.updateChartDescriptor(kept) }
      let descriptor: AXChartDescriptor = kept ?? source.representable.makeChartDescriptor()
      kept = descriptor
      return descriptor.plainValues
    }
    return context.wrap(element, describedBy: chart)
  }
}
