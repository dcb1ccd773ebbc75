import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct TreatedStyleTests {
  private let red: Color = Color(red: 1, green: 0, blue: 0)
  private let blue: Color = Color(red: 0, green: 0, blue: 1)

  /// The square is from (80, 10) to (120, 50).
  private func square(_ style: some ShapeStyle) throws -> Pixels {
    try Pixels(of: Rectangle().fill(style).frame(width: 40, height: 40))
  }

  @Test func aDropShadowIsTheModifiers() throws {
    let styled: AnyShapeStyle = AnyShapeStyle(red.shadow(.drop(color: blue, radius: 0, x: 5, y: 5)))
    #expect(try [square(styled)[100, 30], square(styled)[122, 52]] == [0xFFFF_0000, 0xFF00_00FF])
    for view in [AnyView(Text("Moon").font(.largeTitle)), AnyView(Image(systemName: "star.fill"))] {
      let plain: CGRect = try Pixels(of: view.foregroundStyle(red)).bounds()
      #expect(try Pixels(of: view.foregroundStyle(styled)).bounds() == plain.union(plain.offsetBy(dx: 5, dy: 5)))
    }
  }

  @Test func anInnerShadowStaysInside() throws {
    let pixels: Pixels = try square(red.shadow(.inner(color: blue, radius: 0, x: 5, y: 0)))
    #expect(pixels.bounds() == CGRect(x: 80, y: 10, width: 40, height: 40))
    #expect([pixels[82, 30], pixels[86, 30], pixels[119, 30]] == [0xFF00_00FF, 0xFFFF_0000, 0xFFFF_0000])
  }

  @Test func aStyleBlends() throws {
    #expect(try square(red.blendMode(.difference))[100, 30] == 0xFF00_FFFF)
  }

  @Test func aGradientWithAShadowAnimates() throws {
    struct Swatch: View {
      @State var isRed: Bool = false
      var body: some View {
        Rectangle().fill(Color(white: isRed ? 1 : 0).gradient.shadow(.drop(radius: 1))).animation(
          .linear(duration: 1), value: isRed
        )
        .onTapGesture { isRed = true }
      }
    }
    let host: TestHost = try TestHost(Swatch(), size: CGSize(width: 20, height: 20), textMetrics: .real)
    host.tap(at: CGPoint(x: 10, y: 10))
    host.advance(by: .milliseconds(500))
    #expect(try (120...150).contains(Pixels(host.image())[10, 19] & 255))
  }

  @Test func anImageIsRepeated() throws {
    let flag: Image = Image(contentsOf: ScratchBundle.samples.appending(path: "flag.png"))
    let whole: Pixels = try square(.image(flag))
    #expect([whole[82, 12], whole[98, 12], whole[114, 44]] == [0xFFFF_0000, 0xFFFF_0000, 0xFFFF_0000])
    #expect(whole[92, 12] != 0xFFFF_0000 && whole.bounds().minX == 80)
    let left: Pixels = try square(.image(flag, sourceRect: CGRect(x: 0, y: 0, width: 0.25, height: 1), scale: 2))
    #expect(left[92, 12] == 0xFFFF_0000)
    let host: TestHost = TestHost(Rectangle().fill(.image(flag, scale: 0)))
    #expect(host.diagnostics.map(\.summary) == ["An ImagePaint's tiles are too small to be drawn."])
  }

  @Test func aCanvasDrawsItsSymbols() throws {
    let canvas: some View = Canvas { context, _ in
      #expect(context.resolveSymbol(id: "none") == nil)
      context.resolveSymbol(id: 1).map { context.draw($0, at: CGPoint(x: 20, y: 20)) }
      context.resolveSymbol(id: "dot").map { context.draw($0, in: CGRect(x: 100, y: 0, width: 30, height: 40)) }
    } symbols: {
      ForEach(0..<2) { red.frame(width: CGFloat($0) * 10, height: 10).offset(x: 5) }
      blue.frame(width: 2, height: 2).tag("dot")
    }
    let pixels: Pixels = try Pixels(of: canvas)
    #expect(pixels.bounds { $0 == 255 && $2 == 0 } == CGRect(x: 20, y: 15, width: 10, height: 10))
    #expect(pixels.bounds { red, _, _ in red == 0 } == CGRect(x: 100, y: 0, width: 30, height: 40))
  }

  @Test func aThresholdJoinsBlurredShapes() throws {
    let canvas: some View = Canvas { [red] context, _ in
      context.addFilter(.alphaThreshold(min: 0.5, color: red))
      context.addFilter(.blur(radius: 6))
      context.drawLayer { layer in
        for x in [60, 103] { layer.fill(Path(CGRect(x: x, y: 10, width: 40, height: 40)), with: .color(.black)) }
      }
    }
    let pixels: Pixels = try Pixels(of: canvas)
    #expect([pixels[101, 30], pixels[55, 30]] == [0xFFFF_0000, 0xFFFF_FFFF])
  }

  @Test func anImageIsEncoded() throws {
    let rendered: UIImage = try #require(ImageRenderer(content: red.frame(width: 16, height: 8)).uiImage)
    let (png, jpeg): (Data, Data) = try (
      #require(rendered.pngData()), #require(rendered.jpegData(compressionQuality: 9))
    )
    #expect(try Pixels(png: png).values == Array(repeating: 0xFFFF_0000, count: 128))
    #expect(jpeg.starts(with: [0xFF, 0xD8]) && UIImage(data: jpeg)?.size == CGSize(width: 16, height: 8))
    #expect(UIImage(systemName: "star")?.pngData() == nil)
  }

  @Test func aSymbolTakesItsOwnModeAndValue() throws {
    let symbol: Image = Image(systemName: "plus.circle.fill")
    #expect(
      try Pixels(of: symbol.symbolRenderingMode(.hierarchical))
        == Pixels(of: AnyView(symbol).symbolRenderingMode(.hierarchical)))
    #expect(
      try Pixels(of: Image(systemName: "star", variableValue: 0)) == Pixels(of: Image(systemName: "star").opacity(0.3)))
  }
}
