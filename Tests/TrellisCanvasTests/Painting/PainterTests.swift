import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct PainterTests {
  private let red: Color = Color(red: 1, green: 0, blue: 0)
  private let blue: Color = Color(red: 0, green: 0, blue: 1)

  /// The colour in the middle, on white.
  private func middle(_ view: some View) throws -> UInt32 { try Pixels(of: view)[100, 30] & 0xFF_FFFF }

  @Test(arguments: [1, 2] as [CGFloat])
  func aBorderIsCrispWhereverItsViewIs(scale: CGFloat) throws {
    let pixels: Pixels = try Pixels(of: Color.clear.frame(width: 20.3, height: 11).border(red), scale: scale)
    #expect(Set(pixels.values) == [0xFFFF_FFFF, 0xFFFF_0000])
  }

  @Test(arguments: [1.25, 1.5] as [CGFloat])
  func dividersAreEquallyThickAtAFractionalScale(scale: CGFloat) throws {
    let pixels: Pixels = try Pixels(of: VStack(spacing: 4) { ForEach(0..<8) { _ in Divider() } }, scale: scale)
    #expect((0..<pixels.height).count { pixels[50, $0] != 0xFFFF_FFFF } == 8)
  }

  @Test func strokesHaveTheirDashesAndCaps() throws {
    let line: Path = try #require(Path("50 30 m 150 30 l"))
    let dashed: Pixels = try Pixels(
      of: line.stroke(red, style: StrokeStyle(lineWidth: 10, dash: [10, 5], dashPhase: -5)))
    #expect([52, 57, 67, 72].map { dashed[$0, 30] == 0xFFFF_0000 } == [false, true, false, true])
    let capped: Pixels = try Pixels(of: line.stroke(red, style: StrokeStyle(lineWidth: 10, lineCap: .square)))
    #expect(capped.bounds() == CGRect(x: 45, y: 25, width: 110, height: 10))
  }

  @Test func gradientsArePaintedAsTheyAreSampled() throws {
    let colors: [Color] = [red, blue.opacity(0.2), .green]
    let styles: [AnyShapeStyle] = [
      AnyShapeStyle(.linearGradient(colors: colors, startPoint: .topLeading, endPoint: .trailing)),
      AnyShapeStyle(.radialGradient(colors: colors, center: .top, startRadius: 10, endRadius: 90)),
      AnyShapeStyle(.ellipticalGradient(colors: colors)),
      AnyShapeStyle(.angularGradient(colors: colors, center: .top, startAngle: .degrees(20), endAngle: .degrees(170))),
    ]
    for style: AnyShapeStyle in styles {
      let host: TestHost = TestHost(Rectangle().fill(style), size: CGSize(width: 200, height: 60))
      let pixels: Pixels = Pixels(try host.image())
      guard case .shape(let shape) = host.viewGraph.wholeFrame.items[0].content else { throw PictureError("No shape.") }
      for (x, y) in [(5, 5), (60, 20), (110, 40), (130, 50), (190, 55)] {
        let color: ResolvedColor = shape.paint.color(at: CGPoint(x: Double(x) + 0.5, y: Double(y) + 0.5))
        #expect(abs(Float(pixels[x, y] >> 16 & 255) - 255 * (1 - color.opacity * (1 - color.red))) < 5)
      }
    }
  }

  @Test func compositingFollowsSwiftUI() throws {
    let pair: some View = red.overlay(blue)
    #expect(try middle(pair.opacity(0.2)) == 0xCC_A3D6)
    #expect(try middle(pair.compositingGroup().opacity(0.2)) == 0xCC_CCFF)
    #expect(try middle(red.overlay(blue.blendMode(.screen))) == 0xFF_00FF)
    #expect(try middle(red.overlay(blue.blendMode(.destinationOut)).compositingGroup()) == 0xFF_FFFF)
    #expect(try middle(red.mask(blue.opacity(0.2))) == 0xFF_CCCC)
  }

  @Test func filtersGiveTheSameOnShapesAndOnPixels() throws {
    func check(_ expected: UInt32, _ filter: (AnyView) -> some View) throws {
      let color: Color = Color(red: 0.8, green: 0.4, blue: 0.2)
      #expect(
        try [AnyView(color), AnyView(color.compositingGroup())].map { try middle(filter($0)) } == [expected, expected])
    }
    try check(0xFF_9966) { $0.brightness(0.2) }
    try check(0x33_99CC) { $0.colorInvert() }
    try check(0x78_7878) { $0.grayscale(1) }
    try check(0x24_8ABD) { $0.hueRotation(.degrees(180)) }
    try check(0xCC_0000) { $0.colorMultiply(red) }
    try check(0x87_8787) { $0.luminanceToAlpha() }
  }

  @Test(arguments: [2, 5, 12] as [CGFloat], [1, 2] as [CGFloat])
  func aBlurIsAGaussianOfItsRadius(radius: CGFloat, scale: CGFloat) throws {
    let edge: some View = Color.black.frame(width: 400, height: 400).offset(x: -200).blur(radius: radius)
    let pixels: Pixels = try Pixels(of: edge, scale: scale)
    for deviations: CGFloat in [-3.5, -1, 0, 1, 3.5] {
      let x: Int = Int((100 + deviations * radius) * scale)
      let expected: Double = 255 * (1 + erf(((Double(x) + 0.5) / scale - 100) / radius / 2.0.squareRoot())) / 2
      #expect(abs(Double(pixels[x, 30] & 255) - expected) < 10)
    }
  }

  @Test func anOpaqueBlurKeepsItsEdges() throws {
    let pixels: Pixels = try Pixels(of: red.frame(width: 50, height: 30).blur(radius: 9, opaque: true))
    #expect(Set(pixels.values) == [0xFFFF_FFFF, 0xFFFF_0000])
  }

  @Test func aShadowLiesBehindAtItsOffset() throws {
    let pixels: Pixels = try Pixels(of: red.frame(width: 20, height: 20).shadow(color: blue, radius: 0, x: 5, y: 8))
    #expect(pixels.bounds { $0 == 0 && $2 == 255 } == CGRect(x: 95, y: 28, width: 20, height: 20))
    #expect(pixels[100, 30] == 0xFFFF_0000)
  }

  @Test func aMaterialBlursWhatIsBehindIt() throws {
    let pixels: Pixels = try Pixels(of: Color.black.offset(x: -100).overlay(.ultraThinMaterial))
    let greys: [UInt32] = [10, 90, 100, 110, 190].map { pixels[$0, 30] >> 8 & 255 }
    #expect(greys == Set(greys).sorted() && greys[0] == 97 && greys[4] == 250)
  }

  @Test func perspectiveIsPaintedWhereItIsHit() throws {
    let view: some View = red.frame(width: 100, height: 20).rotation3DEffect(.degrees(30), axis: (0, 1, 0))
    #expect(
      try Pixels(of: view).bounds { $0 == 255 && $1 < 128 && $2 < 128 } == CGRect(x: 42, y: 17, width: 93, height: 26))
  }

  @Test func aGradientColorsOnlyItsOwnPartOfAText() throws {
    let text: Text = Text("HH").foregroundStyle(Gradient(colors: [red, red])) + Text("HH").foregroundStyle(blue)
    let pixels: Pixels = try Pixels(of: text.font(.largeTitle))
    #expect(abs(pixels.bounds { $0 == 255 && $2 == 0 }.maxX - 98) < 3)
    #expect(abs(pixels.bounds { $0 == 0 && $2 == 255 }.minX - 102) < 3)
  }

  @Test func anOffsetOfMillionsOfPixelsIsExact() throws {
    let view: some View = red.frame(width: 10, height: 10).offset(y: 5_000_003).offset(y: -5_000_000)
    #expect(try Pixels(of: view).bounds() == CGRect(x: 95, y: 28, width: 10, height: 10))
  }

  @Test func absurdValuesLeaveTheRestOfThePictureAlone() throws {
    let small: some View = Circle().fill(.blue.gradient).frame(width: 9)
    let view: some View = ZStack {
      small.scaleEffect(1e-5)
      small.scaleEffect(1e12)
      small.shadow(radius: 1e9, x: 1e30)
      small.blur(radius: 1e9)
      small.rotation3DEffect(.degrees(80), axis: (1, 0, 0), perspective: 50)
      Circle().stroke(lineWidth: 1e20)
      Ellipse().fill(.conicGradient(colors: [.red, .blue], center: .center)).frame(width: 1e12, height: 1e12)
      Image(systemName: "star").resizable().frame(width: 1e9, height: 1e-9)
      red.frame(width: 10, height: 10)
    }
    #expect(try middle(view) == 0xFF_0000)
  }

  @Test func documentsKeepShapesGradientsAndSymbolsAsVectors() throws {
    let view: some View = HStack {
      Circle().fill(.blue.gradient).opacity(0.5)
      Text("Hi").rotationEffect(.degrees(9)).clipShape(.capsule)
      Image(systemName: "star.fill")
      red.grayscale(1).mask(Circle())
    }
    let (host, folder): (TestHost, ScratchFolder) = (TestHost(view), try ScratchFolder())
    let svg: String = String(decoding: try host.svg(), as: UTF8.self)
    #expect(svg.contains("<linearGradient") && !svg.contains("<image"))
    // The list has two lines of headings.
    #expect(
      try run("pdfimages", "-list", folder.write(host.pdf(), to: "a.pdf")).output.split(separator: "\n").count == 2)
  }

  @Test func anSVGPutsMasksWhereThePixelsAre() throws {
    let view: some View = HStack {
      Image(systemName: "square.fill").foregroundStyle(red).font(.largeTitle)
      Text("HH").foregroundStyle(Gradient(colors: [blue, blue])).font(.largeTitle).bold()
    }
    let (host, folder): (TestHost, ScratchFolder) = (
      TestHost(view, size: CGSize(width: 200, height: 60)), try ScratchFolder()
    )
    let path: String = try folder.write(host.svg(), to: "a.svg")
    #expect(try run("rsvg-convert", path, "-o", path + ".png").status == 0)
    let both: [Pixels] = [try Pixels(png: Data(contentsOf: URL(filePath: path + ".png"))), Pixels(try host.image())]
    for isInked: (Int, Int, Int) -> Bool in [{ $0 - $2 > 128 }, { $2 - $0 > 128 }] {
      let bounds: [CGRect] = both.map { $0.bounds(where: isInked) }
      #expect(
        bounds[0].outset(by: 1).contains(bounds[1]) && bounds[1].outset(by: 1).contains(bounds[0])
          && bounds[1].width > 20)
    }
  }
}
