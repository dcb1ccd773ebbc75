import Testing
import TrellisTesting

@testable import TrellisKit

@MainActor
struct DrawingTests {
  private let red: UInt32 = 0xFFFF_0000
  private let blue: UInt32 = 0xFF00_00FF
  private let size: CGSize = CGSize(width: 20, height: 20)

  /// The colours near the top left, the top right and the bottom left.
  private func corners(of image: UIImage) throws -> [UInt32] {
    let surface: ImageSurface = try ImageSurface(png: #require(image.pngData()))
    let (near, far): (Int, Int) = (surface.width / 8, surface.width * 7 / 8)
    return [(near, near), (far, near), (near, far)].map { surface.pixels[$1 * surface.width + $0] }
  }

  private var marked: UIImage {
    UIGraphicsImageRenderer(size: size).image { context in
      UIColor.blue.setFill()
      context.fill(CGRect(origin: .zero, size: size))
      context.cgContext.scaleBy(x: 2, y: 2)
      UIColor.red.setFill()
      UIBezierPath(rect: CGRect(x: 0, y: 0, width: 5, height: 5)).fill()
    }
  }

  @Test func uiKitDrawsDownwardsAndAppKitUpwards() throws {
    #expect(try corners(of: marked) == [red, blue, blue])
    let image: NSImage = NSImage(size: size)
    image.lockFocus()
    marked.draw(in: CGRect(origin: .zero, size: size))
    NSColor.red.set()
    CGRect(x: 0, y: 0, width: 10, height: 10).fill()
    image.unlockFocus()
    #expect(try corners(of: image) == [red, blue, red])
  }

  @Test func imagesAreResizedCroppedAndConverted() throws {
    let large: UIImage = try #require(marked.preparingThumbnail(of: CGSize(width: 80, height: 80)))
    #expect(try large.cgImage?.width == 80 && corners(of: large) == [red, blue, blue])
    let part: CGImage = try #require(large.cgImage?.cropping(to: CGRect(x: 50, y: 0, width: 99, height: 30)))
    #expect(try part.width == 30 && corners(of: UIImage(cgImage: part)) == [blue, blue, blue])
    let pixels: NSBitmapImageRep = try #require(large.tiffRepresentation.flatMap(NSBitmapImageRep.init(data:)))
    let png: Data = try #require(pixels.representation(using: .png, properties: [:]))
    #expect(try corners(of: #require(UIImage(data: png))) == [red, blue, blue])
  }

  @Test func aViewIsDrawnOnEachPageOfAPDF() throws {
    let data: NSMutableData = NSMutableData()
    ImageRenderer(content: Text("Invoice 7")).render { size, draw in
      var box: CGRect = CGRect(origin: .zero, size: size)
      let context: CGContext? = CGDataConsumer(data: data).flatMap { CGContext(consumer: $0, mediaBox: &box, nil) }
      for _ in 1...2 {
        context?.beginPDFPage(nil)
        context.map(draw)
        context?.endPDFPage()
      }
      context?.closePDF()
    }
    #expect(try text(ofPDF: Data(referencing: data)) == ["Invoice 7", "Invoice 7"])
  }

  @Test func textIsMeasuredAndDrawnInAPDF() throws {
    let words: NSAttributedString = NSAttributedString(
      string: "one two", attributes: [.font: UIFont.systemFont(ofSize: 20)])
    let line: CGSize = words.size()
    #expect(words.boundingRect(with: CGSize(width: line.width - 5, height: 999)).height > line.height * 1.9)
    let pdf: Data = UIGraphicsPDFRenderer(bounds: CGRect(x: 0, y: 0, width: 200, height: 99)).pdfData { context in
      context.beginPage()
      words.draw(at: CGPoint(x: 10, y: 10))
    }
    #expect(try text(ofPDF: pdf) == ["one two"])
  }

  @Test func aBodyCanMeasureAndDrawText() {
    struct Badge: View {
      var body: some View {
        let words: NSAttributedString = NSAttributedString(string: "Hi")
        let image: NSImage = NSImage(size: words.size(), flipped: false) { _ in
          words.draw(at: .zero)
          return true
        }
        Text(verbatim: "\(image.isValid)")
      }
    }
    #expect(TestHost(Badge()).texts == ["true"])
  }

  @Test func htmlBecomesStyledTextAndLoadsNothing() throws {
    let html: String = """
      <style>p {}</style><h1>Caf&eacute; é</h1><p>Some   <b>bold</b>
      <a href="https://example.invalid/a">link</a><br>next<script>alert(1)</script><ol><li>one<li>two &amp; 3</ol>
      """
    let old: NSAttributedString = try NSAttributedString(
      data: Data(html.utf8), options: [.documentType: NSAttributedString.DocumentType.html], documentAttributes: nil)
    #expect(old.string == "Café é\nSome bold link\nnext\n1.\tone\n2.\ttwo & 3\n")
    let new: AttributedString = AttributedString(old)
    let bold: [String] = new.runs.filter { $0.inlinePresentationIntent == .stronglyEmphasized }
      .map { String(new.characters[$0.range]) }
    #expect(bold == ["Café é", "bold"] && new.runs.compactMap(\.link?.path) == ["/a"])
  }

  @Test func delegatesAreMadeByTheirOwnInitializers() {
    class Plain: NSObject {
      var values: [Int] = [1]
    }
    final class Own: Plain {
      override init() {
        super.init()
        values.append(2)
      }
    }
    #expect([_DelegateFactory.make(Plain.self).values, _DelegateFactory.make(Own.self).values] == [[1], [1, 2]])
    final class Editor: NSTextView {}
    #expect(Editor.scrollableTextView().documentView is Editor)
  }

  private func text(ofPDF pdf: Data) throws -> [String] {
    let file: URL = URL.temporaryDirectory.appending(path: "\(UUID()).pdf")
    try pdf.write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    let (process, output): (Process, Pipe) = (Process(), Pipe())
    (process.executableURL, process.arguments) = (URL(filePath: "/usr/bin/env"), ["pdftotext", file.path, "-"])
    process.standardOutput = output
    try process.run()
    return String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
      .split(whereSeparator: \.isNewline).map(String.init)
  }
}
