import Foundation
import TrellisCore
import TrellisGraph

/// A bar that is filled up to a fraction, which the pointer can drag.
public struct Meter {
  fileprivate let fraction: Binding<Double>

  /// Creates a meter for a value from 0 to 1.
  public init(fraction: Binding<Double>) {
    self.fraction = fraction
  }
}

extension Meter: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    let meter: Attribute<Meter> = view.attribute(in: context.subgraph)
    let element: Element = context.makeElement { MeterElement(meter, element: $0, in: context) }
    let interaction: Interaction = Interaction(
      role: .control {},
      drag: { point, size in
        if let point, size.width > 0 { meter.value.fraction.wrappedValue = min(max(point.x / size.width, 0), 1) }
      })
    return context.wrap(element, in: interaction)
  }
}

@MainActor
private final class MeterElement: CustomElement {
  private let element: Element
  private let fraction: Attribute<Double>
  private let palette: Attribute<Palette>

  init(_ meter: Attribute<Meter>, element: Element, in context: ViewContext) {
    self.element = element
    palette = context.environment.palette
    // The binding may lead to an `@Observable` object, which a plain rule would not watch.
    fraction = context.observingRule {
      meter.value.fraction
    } _: {
      $0.wrappedValue
    }
  }

  func measure(_ proposal: ProposedViewSize) -> CGSize { CGSize(width: proposal.width ?? 160, height: 16) }

  func draw(_ proposal: ProposedViewSize) -> DisplayList {
    var size: CGSize = element.presentedSize(for: proposal)
    size.width *= fraction.value > 0 ? min(fraction.value, 1) : 0
    return element.item(.fill(Color.accentColor.resolved(in: palette.value)), size: size)
  }
}
