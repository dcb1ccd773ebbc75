import TrellisGraph

extension View {
  nonisolated package func semanticsIdentifier(_ identifier: String?) -> some View {
    modifier(SemanticsModifier(properties: SemanticsProperties(identifier: identifier)))
  }

  nonisolated package func semanticsDetails(_ change: (inout SemanticsDetails) -> Void) -> some View {
    var properties: SemanticsProperties = SemanticsProperties()
    change(&properties.details)
    return modifier(SemanticsModifier(properties: properties))
  }

  /// Makes the view one control, labelled by the text inside it.
  nonisolated package func semanticsRole(
    _ role: SemanticsNode.Role, value: String? = nil, range: SemanticsRange? = nil
  ) -> some View {
    var properties: SemanticsProperties = SemanticsProperties(role: role)
    if let value { properties.details.value = value }
    if let range { properties.details.range = range }
    return modifier(SemanticsModifier(properties: properties))
  }

  /// Makes the view one field, labelled by the text inside it that is not hidden.
  nonisolated package func fieldRole(_ role: SemanticsNode.Role, value: String? = nil, isEnabled: Bool) -> some View {
    var properties: SemanticsProperties = SemanticsProperties(role: role)
    (properties.details.value, properties.details.isDisabled) = (value, !isEnabled)
    return modifier(SemanticsModifier(properties: properties))
  }

  /// Draws nothing and takes no space, but keeps the view's text as a label.
  nonisolated package func spokenOnly() -> some View {
    fixedSize().frame(width: 0, height: 0).clipped()
  }

  /// Leaves the view out of the semantics, as a part of a control's look.
  nonisolated package func decorative() -> some View {
    modifier(SemanticsModifier(properties: SemanticsProperties(isDecoration: true)))
  }
}

extension ViewContext {
  /// Gives an element a chart's description, which is read only with the semantics.
  package func wrap(_ element: Element, describedBy chart: Attribute<AccessibilityChartDescription>) -> Element {
    var properties: SemanticsProperties = SemanticsProperties()
    properties.details.chart = chart.weak
    let modifier: Attribute<SemanticsModifier> = subgraph.input(SemanticsModifier(properties: properties)).attribute
    return SemanticsModifier.wrap(element, modifier: modifier, in: self)
  }
}

struct SemanticsModifier: Equatable {
  let properties: SemanticsProperties
}

extension SemanticsModifier: DrawingModifier {
  func draw(_ content: DisplayList, of element: Element, proposal: ProposedViewSize) -> DisplayList {
    var own: SemanticsProperties = properties
    own.identity = element.identity
    return content.marked(own, size: element.presentedSize(for: proposal))
  }
}
