import Foundation
import TrellisCore

extension GraphicsContext {
  /// Text that can be measured before it is drawn.
  public struct ResolvedText {
    /// What the text is painted with, where it has no style of its own.
    public var shading: Shading = .foreground
    fileprivate let text: Text
    fileprivate let context: GraphicsContext

    /// Returns the size that the text takes in some space.
    public func measure(in size: CGSize) -> CGSize { layOut(in: ProposedViewSize(size)).layout.size }

    /// Returns how far below the top the first line stands.
    public func firstBaseline(in size: CGSize) -> CGFloat { baselines(in: size).first ?? 0 }

    /// Returns how far below the top the last line stands.
    public func lastBaseline(in size: CGSize) -> CGFloat { baselines(in: size).last ?? 0 }

    private func baselines(in size: CGSize) -> [CGFloat] {
      layOut(in: ProposedViewSize(size)).layout.lines.map { $0.frame.minY + $0.baseline }
    }

    fileprivate func layOut(in proposal: ProposedViewSize) -> (paragraph: Paragraph, layout: TextLayout) {
      let environment: EnvironmentValues = context.environment
      var inherited: InheritedText = environment.inheritedText
      inherited.foreground = shading.paint(environment)
      let paragraph: Paragraph = Paragraph(text, inheriting: inherited, environment: environment)
      return (paragraph, context.withElement { paragraph.layOut(in: proposal, for: $0) })
    }
  }

  /// An image that can be measured before it is drawn.
  public struct ResolvedImage {
    /// The image's own size.
    public let size: CGSize
    /// What a symbol or a template is painted with, if not the foreground style.
    public var shading: Shading? = nil
    fileprivate let image: Image
  }

  /// Returns text with the environment applied.
  public func resolve(_ text: Text) -> ResolvedText { ResolvedText(text: text, context: self) }

  /// Returns an image with the environment applied.
  public func resolve(_ image: Image) -> ResolvedImage {
    ResolvedImage(size: ResolvedPicture(image, style: environment.symbolStyle).size, image: image)
  }

  /// Draws text from the top-left corner of a rectangle, wrapped to fit it.
  public func draw(_ text: ResolvedText, in rect: CGRect) {
    draw(text, offering: ProposedViewSize(rect.size), at: rect.origin, anchor: .zero)
  }

  /// Draws text with a point of its frame at `point`.
  public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(text, offering: .unspecified, at: point, anchor: anchor)
  }

  /// Draws text from the top-left corner of a rectangle, wrapped to fit it.
  public func draw(_ text: Text, in rect: CGRect) { draw(resolve(text), in: rect) }

  /// Draws text with a point of its frame at `point`.
  public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(text), at: point, anchor: anchor)
  }

  /// Draws an image stretched to a rectangle.
  public func draw(_ image: ResolvedImage, in rect: CGRect) {
    guard isDrawable(Path(rect)) else { return }
    var style: SymbolStyle = environment.symbolStyle
    style.primary = image.shading?.paint(environment) ?? style.primary
    let picture: ResolvedPicture = ResolvedPicture(image.image, style: style)
    let decoded: (any DecodedImage)? = withElement {
      picture.reportIfMissing(to: $0.instance)
      return picture.decoded(for: $0.instance)
    }
    add(picture.items(in: rect.standardized, decoded: decoded))
  }

  /// Draws an image with a point of its frame at `point`.
  public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(image, in: CGRect(origin: point.moved(by: anchor.point(in: image.size).negated), size: image.size))
  }

  /// Draws an image stretched to a rectangle.
  public func draw(_ image: Image, in rect: CGRect) { draw(resolve(image), in: rect) }

  /// Draws an image with a point of its frame at `point`.
  public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(image), at: point, anchor: anchor)
  }

  private func draw(_ text: ResolvedText, offering proposal: ProposedViewSize, at point: CGPoint, anchor: UnitPoint) {
    let (paragraph, layout): (Paragraph, TextLayout) = text.layOut(in: proposal)
    let frame: CGRect = CGRect(origin: point.moved(by: anchor.point(in: layout.size).negated), size: layout.size)
    guard isDrawable(Path(frame)) else { return }
    let parts: [DisplayItem] = withElement { paragraph.items(for: layout, in: $0.instance) }
    add([DisplayItem(.drawing(Drawing(parts)), frame: frame)])
  }
}
