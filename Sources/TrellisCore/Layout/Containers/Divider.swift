import Foundation
import TrellisGraph

/// A thin line across its stack. Outside a stack it is horizontal.
public struct Divider: Sendable {
  public init() {}
}

extension Divider: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    DividerElement(in: context)
  }
}

private final class DividerElement: Element {
  private let palette: Attribute<Palette>

  override init(in context: ViewContext) {
    palette = context.environment.palette
    super.init(in: context)
  }

  private var axis: Axis { (parent?.stackAxis(for: self) ?? .vertical).other }

  // In cells the line is a character, with room around it already.
  override var spacing: Spacing { theme.idiom == .cells ? Spacing(.text) : .standard }

  override var isContained: Bool { true }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    CGSize(proposal.replacingUnspecifiedDimensions()[axis], along: axis, across: theme.dividerThickness[axis.other])
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    item(.rule(axis, SystemColor.separator.resolved(in: palette.value)), size: presentedSize(for: proposal))
  }
}
