import Foundation
import TrellisGraph

extension Text: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    let rule: ResolvedText = ResolvedText(
      text: view, inherited: context.environment.inheritedText, environment: context.environment.values)
    return TextElement(context.subgraph.rule(rule), in: context)
  }
}

struct InheritedText {
  let attributes: TextAttributes
  var foreground: Paint
  let paragraph: ParagraphOptions
}

extension EnvironmentValues {
  var inheritedText: InheritedText {
    InheritedText(attributes: textAttributes, foreground: foregroundPaint, paragraph: paragraphOptions)
  }
}

private struct ResolvedText: Rule {
  let text: Field<Text>
  let inherited: Attribute<InheritedText>
  /// Read only for text with a style of its own.
  let environment: Attribute<EnvironmentValues>

  func evaluate() -> Paragraph {
    Paragraph(text.evaluate(), inheriting: inherited.value, environment: environment.value)
  }
}

private final class TextElement: Element {
  private let paragraph: Attribute<Paragraph>

  init(_ paragraph: Attribute<Paragraph>, in context: ViewContext) {
    self.paragraph = paragraph
    super.init(in: context)
  }

  override var title: String {
    guard let string = (paragraph.erased.storedValue as? Paragraph)?.string else { return "Text" }
    return "Text(\((string.prefix(40) + (string.dropFirst(40).isEmpty ? "" : "…")).debugDescription))"
  }

  override var isContained: Bool { true }
  override var spacing: Spacing { Spacing(.text) }

  // Most text has room to spare, and then one size and one display list serve every proposal.
  override var naturalSize: CGSize? { rememberedSize(for: .unspecified) }

  override func size(for proposal: ProposedViewSize) -> CGSize { placement(offering: proposal).frame.size }

  override func placement(offering proposal: ProposedViewSize) -> ChildPlacement {
    let natural: CGSize = rememberedSize(for: .unspecified)
    return proposal.hasRoom(for: natural)
      ? ChildPlacement(
        frame: CGRect(origin: .zero, size: natural),
        proposal: instance.services.keepsProposals ? proposal : .unspecified)
      : ChildPlacement(frame: CGRect(origin: .zero, size: rememberedSize(for: proposal)), proposal: proposal)
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    paragraph.value.layOut(in: proposal, for: self).size
  }

  override func explicitGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    let isFirst: Bool = key == VerticalAlignment.firstTextBaseline.key
    guard isFirst || key == VerticalAlignment.lastTextBaseline.key else { return nil }
    return remembered(.guide(key, ProposalKey(proposal))) { [self] in
      let lines: [TextLayout.Line] = paragraph.value.layOut(in: ProposalKey(proposal).proposal, for: self).lines
      return (isFirst ? lines.first : lines.last).map { $0.frame.minY + $0.baseline }
    }
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let paragraph: Paragraph = paragraph.value
    let layout: TextLayout = paragraph.layOut(in: proposal, for: self)
    guard paragraph.ornaments.isEmpty else {
      return item(of: paragraph.items(for: layout, in: instance), size: layout.size, text: paragraph.spokenString)
    }
    return item(.text(layout), size: layout.size, text: paragraph.string)
  }
}
