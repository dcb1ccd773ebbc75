import SwiftUI
import Testing
import TrellisTesting

/// Each sample is 16 by 8 pixels, red on the left and blue on the right. The turned one has an Exif orientation.
@MainActor
struct ImageTests {
  private let samples: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Samples")

  private func sample(_ name: String) -> Image { Image(contentsOf: samples.appending(path: name)) }
  private func isRed(_ red: Int, _ green: Int, _ blue: Int) -> Bool { red > 200 && green < 60 && blue < 60 }

  @Test(arguments: ["flag.png", "flag.jpg", "flag.gif", "flag.bmp", "flag.tiff", "flag.svg", "flag.pdf", "flag.heic"])
  func aFileIsShownAtItsOwnSize(name: String) throws {
    #expect(try TestHost(sample(name)).frame(of: name).size == CGSize(width: 16, height: 8))
    #expect(try Pixels(of: sample(name)).bounds() == CGRect(x: 92, y: 26, width: 16, height: 8))
    #expect(try Pixels(of: sample(name).resizable().interpolation(.none)).bounds(where: isRed).height == 60)
  }

  /// Its red is 128, in a profile with no gamma. sRGB has that light at 188.
  @Test func aColourProfileIsApplied() throws {
    let converted: CGRect = try Pixels(of: sample("linear.png")).bounds { red, green, _ in
      abs(red - 188) <= 1 && green <= 2
    }
    #expect(converted.size == CGSize(width: 16, height: 8))
  }

  @Test func headersGiveTheUprightSizeInPoints() throws {
    func size(_ name: String) throws -> CGSize { try TestHost(sample(name)).frame(of: name).size }
    #expect(try size("turned.jpg") == CGSize(width: 8, height: 16))
    #expect(try Pixels(of: sample("turned.jpg")).bounds(where: isRed).minY == 22)
    #expect(try size("sharp@2x.png") == CGSize(width: 8, height: 4))
    #expect(
      try [size("lossy.webp"), size("lossless.webp")] == [CGSize(width: 16, height: 8), CGSize(width: 16, height: 8)])
  }

  @Test(
    arguments: [
      (#"<!-- <svg width="1"> --><svg stroke-width="7" width='1in' viewBox="0 0 4 1"/>"#, 96, 24),
      (#"<svg width="100%" height="100%" viewBox="0,0,30,20"/>"#, 30, 20),
    ] as [(String, CGFloat, CGFloat)])
  func anSVGsSizeComesFromItsAttributes(source: String, width: CGFloat, height: CGFloat) throws {
    let folder: ScratchFolder = try ScratchFolder()
    let host: TestHost = TestHost(Image(contentsOfFile: try folder.write(Data(source.utf8), to: "a.svg")))
    #expect(try host.frame(of: "a.svg").size == CGSize(width: width, height: height))
  }

  @Test func aWebPFileIsShownOrElseItsLoaderIsNamed() throws {
    let host: TestHost = TestHost(sample("lossless.webp"))
    let isShown: Bool = !Pixels(try host.image()).bounds(where: isRed).isEmpty
    #expect(host.diagnostics.map { $0.summary.contains("webp-pixbuf-loader") } == (isShown ? [] : [true]))
  }

  @Test func aBundleIsSearchedByName() throws {
    let bundle: Bundle = try #require(Bundle(url: samples))
    #expect(try TestHost(Image("sharp", bundle: bundle)).frame(of: "sharp").width == 8)
    #expect(
      TestHost(Image("none", bundle: bundle)).diagnostics.map(\.summary)
        == ["The image \"none\" cannot be shown: the bundle has no file of that name."])
  }

  @Test func resizingModesFillTheFrame() throws {
    func reds(_ view: some View, at columns: Int...) throws -> [Bool] {
      let pixels: Pixels = try Pixels(of: view)
      return columns.map { pixels[$0, 30] == 0xFFFF_0000 }
    }
    let flag: Image = sample("flag.png").interpolation(.none)
    #expect(try reds(flag.resizable(), at: 99, 100) == [true, false])
    #expect(try reds(flag.resizable(resizingMode: .tile), at: 7, 8, 16) == [true, false, true])
    #expect(
      try reds(flag.resizable(capInsets: EdgeInsets(top: 0, leading: 9, bottom: 0, trailing: 1)), at: 7, 8, 99) == [
        true, false, false,
      ])
    #expect(try Pixels(of: flag.resizable().scaledToFit()).bounds() == CGRect(x: 40, y: 0, width: 120, height: 60))
    #expect(
      try reds(flag.resizable().renderingMode(.template).foregroundStyle(Color(red: 1, green: 0, blue: 0)), at: 150)
        == [true])
  }

  @Test(arguments: ["flag.png", "flag.jpg", "flag.gif", "flag.bmp", "flag.tiff", "flag.svg", "turned.jpg"])
  func aFileCutShortGivesAPlaceholderAndOneDiagnostic(name: String) throws {
    let (whole, folder): (Data, ScratchFolder) = (
      try Data(contentsOf: samples.appending(path: name)), try ScratchFolder()
    )
    for count: Int in [0, 3, 9, 20, 40] {
      let path: String = try folder.write(whole.prefix(count), to: name)
      let host: TestHost = TestHost(Image(contentsOfFile: path).resizable(), size: CGSize(width: 99, height: 99))
      #expect(Pixels(try host.image())[2, 2] == 0xFFE2_E2E3, "\(count) bytes")
      #expect(host.diagnostics.count == 1 && host.diagnostics[0].summary.contains(path), "\(count) bytes")
    }
  }

  @Test func whatIsNoImageFileIsNamed() throws {
    let folder: ScratchFolder = try ScratchFolder()
    let huge: String = try folder.write(Data(#"<svg width="99999" height="9"/>"#.utf8), to: "huge.svg")
    let reasons: [Substring?] = [huge, folder.url.path, folder.url.path + "/none"].map {
      TestHost(Image(contentsOfFile: $0)).diagnostics.first?.summary.split(separator: ": ").last
    }
    #expect(
      reasons == [
        "it is too large, at 99999 by 9 pixels.", "it is not a file that can be read.", "there is no such file.",
      ])
  }

  @Test func everySymbolHasItsIcons() throws {
    _ = try PangoTextEngine.load()
    let common: [String] = try String(contentsOf: samples.appending(path: "symbols.txt"), encoding: .utf8)
      .split(whereSeparator: \.isWhitespace).map(String.init)
    let names: [String] = common + SymbolTable.entries.keys.map { $0 + ".fill" } + SymbolTable.entries.keys
    #expect(common.count == 200)
    #expect(names.filter { Symbol(named: $0).map(SymbolPainter.shared.hasIcons) != true } == [])
  }

  @Test func withoutTheIconsAStandInIsDrawn() throws {
    let square: some View = Image(systemName: "plus.square.fill").resizable().frame(width: 40, height: 40)
    func inkedPixels() throws -> Int { try Pixels(of: square).values.count { $0 == 0xFF00_0000 } }
    let installed: Int = try inkedPixels()
    let painter: SymbolPainter = exchange(&SymbolPainter.shared, with: SymbolPainter(dataFolders: []))
    defer { SymbolPainter.shared = painter }
    #expect(installed > 1200)
    #expect((50..<700).contains(try inkedPixels()))
  }
}
