import Foundation
import TrellisCore
import TrellisGraph

/// Turns a view into a PNG, an SVG or a PDF, with no display.
///
/// The picture is as large as the view. Its methods throw `MissingLibraryError` if Cairo or Pango is not installed, and
/// `PictureError` if the view has no size or too great a one.
@MainActor
public final class ImageRenderer<Content: View> {
  /// The view to draw.
  public var content: Content
  /// The size to offer the view. By default it takes its ideal size.
  public var proposedSize: ProposedViewSize = .unspecified
  /// How many pixels of a PNG there are to a point.
  public var scale: CGFloat = 1
  /// Whether the view is drawn on a window's background, instead of on nothing.
  public var isOpaque: Bool = false

  /// Creates a renderer for a view.
  public init(content view: Content) {
    content = view
  }

  /// Returns the view as a PNG file.
  public func pngData() throws -> Data {
    try withFrame { try $0.image(scale: scale, background: $1).png() }
  }

  /// Returns the view as an SVG file. Text becomes outlines, so it needs no fonts.
  public func svgData() throws -> Data {
    try withFrame { try $0.svg(background: $1) }
  }

  /// Returns the view as a PDF file of one page.
  public func pdfData() throws -> Data {
    try withFrame { try $0.pdf(background: $1) }
  }

  /// Returns a PDF file with a page for each view.
  package static func pdfData(pages: [Content]) throws -> Data {
    _ = try PangoTextEngine.load()
    let surface: DocumentSurface = try DocumentSurface(.pdf, size: CGSize(width: 612, height: 792))
    for page: Content in pages {
      try ImageRenderer(content: page).withFrame { frame, background in
        try frame.size.checkAsPage()
        Cairo.pdfSurfaceSetSize(surface.handle, frame.size.width, frame.size.height)
        let context: CairoContext = CairoContext(surface)
        try frame.paint(on: context, background: background)
        Cairo.showPage(context.handle)
      }
    }
    return try surface.finish()
  }

  package func withFrame<Result>(_ encode: (Frame, ResolvedColor) throws -> Result) throws -> Result {
    let configuration: HostConfiguration = try .offscreen(size: proposedSize.replacingUnspecifiedDimensions())
    // A body may ask for a picture, and must not come to depend on what is read for it.
    return try Graph.untracked {
      let sized: some View = content.offered(proposedSize).environment(\.displayScale, scale)
      let views: ViewGraph = ViewGraph(sized, host: configuration)
      defer { views.close() }
      views.update()
      views.resize(to: views.contentSize(for: proposedSize))
      let frame: Frame = views.nextFrame()
      return try encode(frame, frame.background.opacity(isOpaque ? 1 : 0))
    }
  }
}

/// Lays its views out for one proposal, whatever it is offered itself.
private struct FixedProposal: Layout {
  let proposal: ProposedViewSize

  func sizeThatFits(proposal _: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    subviews[0].sizeThatFits(proposal)
  }

  func placeSubviews(in bounds: CGRect, proposal _: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    subviews[0].place(at: bounds.origin, proposal: proposal)
  }
}

extension View {
  fileprivate func offered(_ proposal: ProposedViewSize) -> some View {
    FixedProposal(proposal: proposal) { VStack { self } }
  }
}
