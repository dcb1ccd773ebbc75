import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisCanvas

@MainActor
struct StampTests {
  private let size: CGSize = CGSize(width: 420, height: 320)

  /// How many stamps painting a view leaves in an empty cache.
  private func stampCount(of view: some View) throws -> Int {
    Stamp.cache = BoundedCache(limit: Stamp.cache.limit)
    _ = try TestHost(view, size: size).image()
    return Stamp.cache.count
  }

  /// The most that a channel differs from what Cairo draws with no stamps.
  private func error(of view: some View, scale: CGFloat) throws -> Int {
    let frame: Frame = try TestHost(view, size: size, textMetrics: .real).viewGraph.wholeFrame
    let stamped: ImageSurface = try frame.image(scale: scale, background: .clear)
    let direct: ImageSurface = try ImageSurface(width: stamped.width, height: stamped.height)
    let context: CairoContext = CairoContext(direct)
    context.scale(x: scale, y: scale)
    Painter(context: context, scale: scale, isInDrawing: true).paintVisible(frame.items)
    var most: Int = 0
    for (first, second) in zip(stamped.pixels, direct.pixels) where first != second {
      for shift: UInt32 in [0, 8, 16, 24] {
        most = max(most, abs(Int(first >> shift & 255) - Int(second >> shift & 255)))
      }
    }
    return most
  }

  @Test func cardsShareOneShapeAndOneShadow() throws {
    let cards: some View = ForEach(0..<50) { index in
      RoundedRectangle(cornerRadius: 10).fill(.blue).shadow(radius: 4, y: 2).frame(width: 100, height: 60)
        .position(x: 60 + 5.37 * Double(index), y: 40 + 3.11 * Double(index))
    }
    #expect(try stampCount(of: ZStack { cards }) == 2)
  }

  @Test func longBoxesShareAStampWhateverTheirSize() throws {
    let boxes: some View = ForEach(0..<9) { index in
      RoundedRectangle(cornerRadius: 8).fill(.blue).frame(width: 200 + 20 * Double(index), height: 150 + Double(index))
    }
    #expect(try stampCount(of: ZStack { boxes }) == 1)
  }

  @Test func aSmallChangeInALargeBlurMakesNoStamp() throws {
    struct Card: View {
      @State private var isOn: Bool = false

      var body: some View {
        Color.white.frame(width: 300, height: 250)
          .overlay { (isOn ? Color.red : Color.blue).frame(width: 4, height: 9) }
          .compositingGroup().shadow(radius: 7).onTapGesture { isOn.toggle() }
      }
    }
    let host: TestHost = TestHost(Card(), size: size)
    let buffer: FrameBuffer = try FrameBuffer(size: size, scale: 1, background: host.viewGraph.wholeFrame.background)
    buffer.paint(host.viewGraph.nextFrame())
    Stamp.cache = BoundedCache(limit: Stamp.cache.limit)
    host.tap(at: CGPoint(x: 200, y: 100))
    #expect(buffer.paint(host.viewGraph.nextFrame()).count == 1)
    #expect(Stamp.cache.count == 0)
    let isAsFresh: Bool = try Pixels(buffer.surface) == Pixels(host.image())
    #expect(isAsFresh)
  }

  @Test func theCacheIsBounded() throws {
    let discs: some View = ForEach(0..<100) { Circle().fill(Color(white: Double($0) / 100)).frame(width: 300) }
    let count: Int = try stampCount(of: ZStack { discs })
    #expect((1...Stamp.cache.limit / (4 * 300 * 300)).contains(count))
  }

  @Test(arguments: [1, 1.5] as [CGFloat])
  func stampsLookAsTheShapesDo(scale: CGFloat) throws {
    let shapes: some View = ZStack {
      RoundedRectangle(cornerRadius: 14).fill(.red.opacity(0.4)).frame(width: 390.4, height: 290.7)
      Capsule().strokeBorder(.blue, lineWidth: 3).frame(width: 333, height: 31)
      UnevenRoundedRectangle(topLeadingRadius: 30, bottomTrailingRadius: 5).stroke(.green).frame(width: 51, height: 280)
      RoundedRectangle(cornerSize: CGSize(width: 9, height: 40)).stroke(lineWidth: 7).frame(width: 300, height: 250)
      Ellipse().fill(.orange.gradient).frame(width: 40.5, height: 20)
      Color.purple.frame(width: 200, height: 120).clipShape(.rect(cornerRadius: 25)).opacity(0.5)
    }
    #expect(try error(of: shapes, scale: scale) <= 1)
  }

  @Test(arguments: [1, 2] as [CGFloat])
  func aStretchedShadowLooksAsAWholeOneDoes(scale: CGFloat) throws {
    let card: some View = RoundedRectangle(cornerRadius: 12).fill(.white.opacity(0.7)).frame(width: 330, height: 240)
    // The two blur on different grids.
    #expect(try error(of: card.shadow(color: .black, radius: 6, x: 9, y: -5), scale: scale) <= 6)
  }
}
