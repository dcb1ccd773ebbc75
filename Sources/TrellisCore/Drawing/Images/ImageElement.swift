import Foundation
import TrellisGraph

extension Image: View, ElementView {
  public var body: Never { noBody(Self.self) }

  package static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    ImageElement(view.attribute(in: context.subgraph), in: context)
  }
}

private final class ImageElement: Element {
  private let picture: Attribute<ResolvedPicture>
  /// Apart, so that a new size does not decode the file again. The same picture may have new pixels.
  private let decoded: Attribute<(any DecodedImage)?>
  private let environment: EnvironmentScope
  private var settled: (picture: ResolvedPicture, list: DisplayList)? = nil
  private var fade: ContentFade? = nil

  init(_ image: Attribute<Image>, in context: ViewContext) {
    let style: Attribute<SymbolStyle> = context.environment.attribute(\.symbolStyle)
    let (instance, environment): (ViewInstance, Attribute<EnvironmentValues>) = (
      context.instance, context.environment.values
    )
    let picture: Attribute<ResolvedPicture> = context.subgraph.rule {
      let own: SymbolStyle? = image.value.symbolMode.map { mode in
        var values: EnvironmentValues = environment.value
        values.symbolRenderingMode = mode
        return values.symbolStyle
      }
      let picture: ResolvedPicture = ResolvedPicture(image.value, style: own ?? style.value)
      picture.reportIfMissing(to: instance)
      return picture
    }
    self.picture = picture
    self.environment = context.environment
    decoded = context.subgraph.rule(evaluation: .lazy.uncompared) { picture.value.decoded(for: instance) }
    super.init(in: context)
  }

  override var isContained: Bool { true }
  override var ampleWidth: CGFloat? { picture.value.image.resizingMode == nil ? picture.value.size.width : nil }
  override var spacing: Spacing { theme.idiom == .cells && picture.value.baseline != nil ? Spacing(.text) : .standard }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let picture: ResolvedPicture = picture.value
    return picture.image.resizingMode == nil ? picture.size : proposal.replacingUnspecifiedDimensions(by: picture.size)
  }

  override func explicitGuide(_ key: AlignmentKey, proposal: ProposedViewSize) -> CGFloat? {
    guard key == VerticalAlignment.firstTextBaseline.key || key == VerticalAlignment.lastTextBaseline.key else {
      return nil
    }
    return picture.value.image.resizingMode == nil ? picture.value.baseline : nil
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let (picture, size): (ResolvedPicture, CGSize) = (picture.value, presentedSize(for: proposal))
    var list: DisplayList = item(
      of: picture.treatedItems(in: CGRect(origin: .zero, size: size), decoded: decoded.value, for: instance), size: size
    )
    if let old = exchange(&settled, with: (picture, list)), clock.change != nil,
      !ComparisonPlan.areSame(old.picture, picture)
    {
      fade = ContentFade(from: old.list, of: self, environment: environment)
    }
    if let blended = fade?.blend(into: list, size: size, on: clock) { list = blended } else { fade = nil }
    guard let label: String = picture.image.label else { return list }
    let properties: SemanticsProperties = SemanticsProperties(of: self, role: .image, label: label)
    return list.marked(properties, size: size)
  }
}

extension Element {
  /// A list of one item that covers the element and is made of others.
  package func item(of parts: [DisplayItem], size: CGSize, text: String? = nil) -> DisplayList {
    item(.drawing(Drawing(parts)), size: size, text: text)
  }
}
