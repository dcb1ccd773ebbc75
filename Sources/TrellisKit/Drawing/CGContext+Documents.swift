// swift-format-ignore-file: AlwaysUseLowerCamelCase

import SwiftUI

/// Where a PDF goes.
public final class CGDataConsumer {
  fileprivate let write: (Data) throws -> Void

  public init?(data: NSMutableData) { write = data.append }
  public init?(url: CFURL) { write = { try $0.write(to: url, options: .atomic) } }
}

public typealias CFMutableData = NSMutableData

extension CGContext {
  struct Document {
    let consumer: CGDataConsumer?
    let pageSize: CGSize
    var pages: [Page] = []
    var isPageOpen: Bool = false
  }

  /// Creates a context that writes a PDF when it is closed. The dictionary of facts must be `nil`.
  public convenience init?(consumer: CGDataConsumer, mediaBox: UnsafePointer<CGRect>?, _ auxiliaryInfo: Never?) {
    self.init(size: mediaBox?.pointee.size ?? CGSize(width: 612, height: 792), scale: 1, isFlipped: false)
    document = Document(consumer: consumer, pageSize: page.size)
  }

  /// Creates a context that writes a PDF file when it is closed, or fails if its folder cannot be written to.
  public convenience init?(_ url: CFURL, mediaBox: UnsafePointer<CGRect>?, _ auxiliaryInfo: Never?) {
    guard FileManager.default.isWritableFile(atPath: url.deletingLastPathComponent().path),
      let consumer: CGDataConsumer = CGDataConsumer(url: url)
    else { return nil }
    self.init(consumer: consumer, mediaBox: mediaBox, nil)
  }

  public func beginPDFPage(_ pageInfo: Never?) { beginPage(mediaBox: nil) }

  public func beginPage(mediaBox: UnsafePointer<CGRect>?) {
    endPage()
    startPage(size: mediaBox?.pointee.size ?? document?.pageSize ?? page.size)
    document?.isPageOpen = true
  }

  public func endPDFPage() { endPage() }

  public func endPage() {
    guard document?.isPageOpen == true else { return }
    document?.pages.append(page)
    document?.isPageOpen = false
  }

  /// Writes the PDF, or gives a diagnostic.
  public func closePDF() {
    guard let data: Data = pdf(), let consumer: CGDataConsumer = document.take()?.consumer else { return }
    do {
      try consumer.write(data)
    } catch {
      StrayDiagnostics.report(Diagnostic(summary: "A PDF was not written.", hint: error.localizedDescription))
    }
  }

  func pdf() -> Data? {
    endPage()
    return onMain { [pages = document?.pages ?? []] in
      reportingFailure("No PDF was made of a drawing.") { try ImageRenderer.pdfData(pages: pages.map(PageView.init)) }
    }
  }
}

extension ImageRenderer {
  /// Calls `renderer` with the view's size, and with a function that draws the view in a context.
  public func render(rasterizationScale: CGFloat = 1, renderer: (CGSize, (CGContext) -> Void) -> Void) {
    do {
      let size: CGSize = try withFrame { frame, _ in frame.size }
      let view: some View = content.frame(width: size.width, height: size.height)
      renderer(size) { $0.record(view, in: CGRect(origin: .zero, size: size), isFlipped: false) }
    } catch {
      StrayDiagnostics.report(Diagnostic(summary: "A view cannot be drawn.", hint: "\(error)"))
    }
  }
}

/// Stands in for UIKit's maker of PDFs.
public final class UIGraphicsPDFRenderer: Sendable {
  private let bounds: CGRect

  public init(bounds: CGRect, format: UIGraphicsPDFRendererFormat = UIGraphicsPDFRendererFormat()) {
    self.bounds = bounds
  }

  /// Returns what `actions` draw. If there can be no such document, it is empty, with a diagnostic.
  public func pdfData(actions: (UIGraphicsPDFRendererContext) -> Void) -> Data {
    let context: CGContext = CGContext(size: bounds.size, scale: 1, isFlipped: true)
    context.document = CGContext.Document(consumer: nil, pageSize: bounds.size)
    context.asCurrent { actions(UIGraphicsPDFRendererContext(context)) }
    return context.pdf() ?? Data()
  }

  public func writePDF(to url: URL, withActions actions: (UIGraphicsPDFRendererContext) -> Void) throws {
    let data: Data = pdfData(actions: actions)
    guard !data.isEmpty else { throw CocoaError(.fileWriteUnknown) }
    try data.write(to: url, options: .atomic)
  }
}

/// How a PDF is made. There is nothing to choose.
public final class UIGraphicsPDFRendererFormat {
  public init() {}
}

/// The PDF that a renderer is making.
public final class UIGraphicsPDFRendererContext: UIGraphicsRendererContext {
  public var pdfContextBounds: CGRect { CGRect(origin: .zero, size: cgContext.page.size) }

  public func beginPage() { cgContext.beginPage(mediaBox: nil) }
}
