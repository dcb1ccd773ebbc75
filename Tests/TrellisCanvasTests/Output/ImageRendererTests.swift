import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct ImageRendererTests {
  private let card: some View = Text(verbatim: "<b>Tea</b> & 茶").padding(10).background(
    Color(red: 1, green: 1, blue: 0))

  @Test func aPictureIsAsLargeAsItsView() throws {
    let renderer: ImageRenderer<some View> = ImageRenderer(
      content: Color(red: 1, green: 0, blue: 0).frame(height: 10).padding(5))
    let ideal: Pixels = try Pixels(png: renderer.pngData())
    #expect(ideal.width == 20 && ideal.height == 20)
    #expect([ideal[4, 4], ideal[5, 5], ideal[14, 14], ideal[15, 15]] == [0, 0xFFFF_0000, 0xFFFF_0000, 0])

    (renderer.proposedSize.width, renderer.scale, renderer.isOpaque) = (100, 2, true)
    let wide: Pixels = try Pixels(png: renderer.pngData())
    #expect(wide.width == 200 && wide.height == 40)
    #expect(wide.bounds() == CGRect(x: 10, y: 10, width: 180, height: 20))
  }

  @Test func aPDFHoldsTextAndLooksLikeThePNG() throws {
    let folder: ScratchFolder = try ScratchFolder()
    let renderer: ImageRenderer<some View> = ImageRenderer(content: card)
    let path: String = try folder.write(renderer.pdfData(), to: "card.pdf")
    #expect(try run("pdftotext", path, "-").output.hasPrefix("<b>Tea</b> & 茶"))
    _ = try run("pdftoppm", "-png", "-r", "72", "-singlefile", path, path)
    try expectAlike(Data(contentsOf: URL(filePath: path + ".png")), renderer.pngData())
  }

  @Test func anSVGHoldsNoMarkupOfTheUsersAndLooksLikeThePNG() throws {
    let folder: ScratchFolder = try ScratchFolder()
    let renderer: ImageRenderer<some View> = ImageRenderer(content: card)
    let path: String = try folder.write(renderer.svgData(), to: "card.svg")
    #expect(try !String(contentsOfFile: path, encoding: .utf8).contains("<b>"))
    #expect(try run("rsvg-convert", "-o", path + ".png", path).status == 0)
    try expectAlike(Data(contentsOf: URL(filePath: path + ".png")), renderer.pngData())
  }

  private func expectAlike(_ first: Data, _ second: Data) throws {
    let pictures: [Pixels] = try [first, second].map(Pixels.init(png:))
    #expect(pictures[0].width == pictures[1].width && pictures[0].height == pictures[1].height)
    #expect(pictures.map { $0[2, 2] } == [0xFFFF_FF00, 0xFFFF_FF00])
    let inks: [CGRect] = pictures.map { $0.bounds { red, _, _ in red < 200 } }
    #expect(inks[0].insetBy(dx: -1, dy: -1).contains(inks[1]) && inks[1].insetBy(dx: -1, dy: -1).contains(inks[0]))
  }

  @Test(arguments: [0, -1, .nan, .infinity, 1e6] as [CGFloat])
  func anImpossibleSizeIsAnError(_ value: CGFloat) {
    let renderer: ImageRenderer<some View> = ImageRenderer(content: card)
    renderer.scale = value
    #expect(throws: PictureError.self) { try renderer.pngData() }
    #expect(throws: PictureError.self) { try TestHost(card).png(scale: value) }
    #expect(throws: PictureError.self) { try ImageRenderer(content: EmptyView()).pdfData() }
  }

  @Test func aBodyCanAskForAPicture() throws {
    struct Exporter: View {
      @State private var side: CGFloat = 10

      var body: some View {
        let data: Data? = try? ImageRenderer(content: Color.red.frame(width: side, height: side)).pngData()
        Button("\(data.flatMap { try? Pixels(png: $0) }?.width ?? 0)") { side += 5 }
      }
    }
    let host: TestHost = TestHost(Exporter())
    try host.tap("10")
    #expect(host.texts == ["15"] && host.diagnostics.isEmpty)
  }
}
