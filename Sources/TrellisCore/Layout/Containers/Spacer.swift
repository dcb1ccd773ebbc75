import Foundation
import TrellisGraph

/// Empty space that grows along the axis of its stack, or along both if it is not in one.
public struct Spacer: Sendable {
  /// The least that the spacer shrinks to, or `nil` for a length that suits the host.
  public var minLength: CGFloat?

  /// Creates a spacer.
  public init(minLength: CGFloat? = nil) {
    self.minLength = minLength
  }
}

extension Spacer: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    SpacerElement(view.attribute(in: context.subgraph), in: context)
  }
}

private final class SpacerElement: Element {
  private let spacer: Attribute<Spacer>

  init(_ spacer: Attribute<Spacer>, in context: ViewContext) {
    self.spacer = spacer
    super.init(in: context)
  }

  override var priority: Double { -.infinity }
  override var isContained: Bool { true }
  override var spacing: Spacing { Spacing(.space) }

  override var ampleWidth: CGFloat? { parent?.stackAxis(for: self) == .vertical ? 0 : nil }

  override func size(for proposal: ProposedViewSize) -> CGSize { checkedSize(for: ProposalKey(proposal).proposal) }
  override func display(for proposal: ProposedViewSize) -> Attribute<DisplayList> { instance.services.emptyDisplay }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let axis: Axis? = parent?.stackAxis(for: self)
    func length(along direction: Axis) -> CGFloat {
      guard axis == nil || axis == direction else { return 0 }
      return max(spacer.value.minLength ?? theme.spacerMinimum[direction], proposal[direction] ?? 0)
    }
    return CGSize(width: length(along: .horizontal), height: length(along: .vertical))
  }
}
