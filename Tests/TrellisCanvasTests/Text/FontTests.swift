import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisCanvas

@MainActor
struct FontTests {
  private func host(_ view: some View) throws -> TestHost {
    try TestHost(view.accessibilityIdentifier("text"), textMetrics: .real)
  }

  private func width(_ view: some View) throws -> CGFloat { try host(view).frame(of: "text").width }

  @Test func everyStyleLooksDifferent() throws {
    let text: Text = Text("Trellis 1111")
    let texts: [Text] = [
      text, text.font(.title), text.fontWeight(.light), text.fontWeight(.medium), text.bold(), text.fontWeight(.black),
      text.italic(), text.fontDesign(.serif), text.fontDesign(.rounded), text.monospaced(), text.monospacedDigit(),
      text.underline(), text.strikethrough(), text.tracking(2), text.foregroundColor(.red),
      text.font(.custom("DejaVu Serif", size: 13)), text.font(.custom("DejaVuSerif-Bold", size: 13)),
    ]
    #expect(Set(try texts.map { try Pixels(of: $0).values }).count == texts.count)
  }

  @Test func spacingOfDigitsAndLetters() throws {
    #expect(try width(Text("1111")) < width(Text("0000")))
    #expect(try width(Text("1111").monospacedDigit()) == width(Text("0000").font(.body.monospacedDigit())))
    #expect(try width(Text("HHHHH").kerning(3)) == width(Text("HHHHH")) + 12)
    #expect(try host(Text("Straße").textCase(.uppercase)).texts == ["STRASSE"])
  }

  @Test func theSystemFontIsNarrowerOnAPhoneAndAtLargeSizes() throws {
    func text(_ size: CGFloat) -> some View { Text("Hello, World!").font(.system(size: size)) }
    #expect(try width(text(13).environment(\.theme, .phone)) < width(text(13)))
    for size: CGFloat in [17, 34] {
      let ratio: CGFloat = try width(text(size)) / (width(text(13)) * size / 13)
      #expect((0.88..<0.98).contains(ratio))
      #expect(try width(text(size).environment(\.theme, .phone)) == width(text(size)))
    }
  }

  @Test func anEmptyNameIsTheSystemFont() throws {
    #expect(try host(Text("Hello").font(.custom("", size: 20))).diagnostics.isEmpty)
  }

  @Test func aPostScriptNameNeedNotBeLikeItsFamily() throws {
    #expect(
      FontNames.Match(postScriptName: "Inter-MediumItalic")
        == FontNames.Match(family: "Inter", weight: 500, isItalic: true))
    #expect(FontNames.Match(postScriptName: "Inter-MediumItal") == nil)
    var font: Data = try Data(contentsOf: URL(filePath: "/usr/share/fonts/truetype/dejavu/DejaVuSerif-Bold.ttf"))
    for encoding: String.Encoding in [.ascii, .utf16BigEndian] {
      font.replace(
        try #require("DejaVuSerif-Bold".data(using: encoding)),
        with: try #require("OddlyNamedMT-Hvy".data(using: encoding)))
    }
    let folder: ScratchFolder = try ScratchFolder()
    try Pango.library.require()
    #expect(FontCatalog.shared.match("OddlyNamedMT-Hvy") == nil)
    FontCatalog.shared.addFonts([URL(filePath: try folder.write(font, to: "odd.ttf"))])
    #expect(FontCatalog.shared.match("OddlyNamedMT-Hvy") == FontNames.Match(family: "DejaVu Serif", weight: 700))
  }

  @Test func namesFindFamiliesAndFaces() {
    let names: FontNames = FontNames(families: ["Noto Serif", "Archivo Black", "Archivo"])
    #expect(names.match("noto serif") == FontNames.Match(family: "Noto Serif"))
    #expect(
      names.match("NotoSerif-SemiBoldItalic") == FontNames.Match(family: "Noto Serif", weight: 600, isItalic: true))
    #expect(names.match("ArchivoBlack-Regular") == FontNames.Match(family: "Archivo Black"))
    #expect(names.match("Noto") == nil)
  }

  @Test func fontFilesAreFoundAmongResources() throws {
    let folder: ScratchFolder = try ScratchFolder()
    try FileManager.default.createDirectory(
      at: folder.url.appending(path: "App_App.resources/Type"), withIntermediateDirectories: true)
    for name: String in ["a.TTF", "notes.txt", "App_App.resources/Type/b.otf"] {
      _ = try folder.write(Data("not a font".utf8), to: name)
    }
    let files: [URL] = FontNames.files(in: folder.url)
    #expect(files.map(\.lastPathComponent).sorted() == ["a.TTF", "b.otf"])
  }

  /// In a process of its own, since a font cannot be taken away again.
  @Test func aFontFileCanBeAdded() async {
    await #expect(processExitsWith: .success) {
      // A copy of an installed font, under a family that no machine has.
      var font: Data = try Data(contentsOf: URL(filePath: run("fc-match", "-f", "%{file}", "Quicksand").output))
      for encoding: String.Encoding in [.utf8, .utf16BigEndian] {
        try font.replace(#require("Quicksand".data(using: encoding)), with: #require("Quicksilt".data(using: encoding)))
      }
      let folder: ScratchFolder = try ScratchFolder()
      let files: [URL] = try [(font, "good.ttf"), (font.prefix(99), "damaged.ttf")].map {
        try URL(filePath: folder.write($0, to: $1))
      }
      try await MainActor.run {
        #expect(try !PangoTextEngine.load().hasFont(named: "Quicksilt"))
        FontCatalog.shared.addFonts(files)
        let pictures: [Pixels] = try ["Quicksilt", "Quicksand"].map {
          try Pixels(of: Text("Hi").font(.custom($0, size: 20)))
        }
        #expect(pictures[0] == pictures[1])
      }
      withExtendedLifetime(folder) {}
    }
  }

  @Test(arguments: [1, 2] as [CGFloat])
  func linesThroughTextAreCrispAndCoverOnlyTheirRun(scale: CGFloat) throws {
    let gap: Text = Text(verbatim: "\u{A0}\u{A0}\u{A0}\u{A0}").foregroundColor(Color(red: 1, green: 0, blue: 0))
    for line: Text in [gap.underline(), gap.strikethrough()] {
      let pixels: Pixels = try Pixels(of: Text("one") + line + Text("two"), scale: scale)
      let red: CGRect = pixels.bounds { red, green, _ in red > green + 30 }
      #expect(red.height == scale && abs(red.width - 15 * scale) <= 2)
      #expect(pixels[Int(red.midX), Int(red.minY)] == 0xFFFF_0000)
    }
  }

  @Test func aMissingFontIsReportedOnceAndStoodInFor() throws {
    let shown: TestHost = try host(Text("Hello").font(.custom("No, Such Font", size: 13)))
    #expect(try shown.frame(of: "text").width == width(Text("Hello")))
    #expect(
      shown.diagnostics.map(\.summary) == [#"There is no font named "No, Such Font", so the system font stands in."#])
  }

  @Test(arguments: [CGFloat.nan, -1, .infinity, 1e30])
  func aBadSizeIsReportedAndDrawn(_ size: CGFloat) throws {
    let shown: TestHost = try host(Text("x").font(.system(size: size)).tracking(size))
    #expect(try Pixels(png: shown.png()).width == 800)
    #expect(shown.diagnostics.map(\.summary) == ["A font's size or tracking is out of range."])
  }

  @Test func emojiHaveTheirOwnColours() throws {
    for scale: CGFloat in [1, 2] {
      let red: CGRect = try Pixels(of: Text("❤️"), scale: scale).bounds { $0 > 200 && $1 < 110 && $2 < 110 }
      #expect(abs(red.width - 14 * scale) <= 2 * scale && abs(red.height - 13 * scale) <= 2 * scale)
    }
  }

  @Test func rightToLeftTextStartsAtTheRight() throws {
    let pixels: Pixels = try Pixels(of: Text("שלום ").foregroundColor(.red) + Text("עולם").foregroundColor(.blue))
    #expect(pixels.bounds { $2 > $0 + 80 && $1 < 200 }.maxX < pixels.bounds { red, _, blue in red > blue + 80 }.minX)
  }

  @Test func nothingIsPaintedBeyondTheOverhang() throws {
    let text: Text = Text("jẤ̈̃f مرحبا ỹ̖̗").font(.system(size: 30, design: .serif)).italic()
    let shown: TestHost = try TestHost(text, size: CGSize(width: 300, height: 120), textMetrics: .real)
    let item: DisplayItem = shown.viewGraph.wholeFrame.items[0]
    guard case .text(let layout) = item.content else { throw PictureError("No text.") }
    let ink: CGRect = Pixels(try shown.image()).bounds()
    #expect(!item.frame.contains(ink))
    #expect(item.frame.insetBy(dx: -CGFloat(layout.overhang), dy: -CGFloat(layout.overhang)).integral.contains(ink))
  }
}
