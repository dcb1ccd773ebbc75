import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisCanvas

/// Pixels that are moved or kept must be those that painting afresh gives.
@MainActor
struct MovingTests {
  @Observable
  fileprivate final class Model {
    var rows: [Sprite] = []
    var behind: Sprite? = nil
    var inFront: Sprite? = nil
    var slide: CGSize = .zero
    var cornerRadius: CGFloat = 0
  }

  private struct Page: View {
    let model: Model

    var body: some View {
      ScrollView {
        VStack(spacing: 2) {
          ForEach(model.rows) { row in
            HStack {
              Text("Row \(row.id % 100)")
              SpriteView(sprite: row, imagePath: "").frame(width: 60, height: 24)
              Spacer()
            }
            .background(RoundedRectangle(cornerRadius: row.amount * 9).fill(.yellow).shadow(radius: row.amount * 3))
          }
        }
        .padding(9.3)
      }
      .background(RoundedRectangle(cornerRadius: 8).strokeBorder(.green.opacity(0.5), lineWidth: 2))
      .clipShape(.rect(cornerRadius: model.cornerRadius))
      .offset(model.slide)
      .background { model.behind.map { SpriteView(sprite: $0, imagePath: "") } }
      .overlay { model.inFront.map { SpriteView(sprite: $0, imagePath: "") } }
    }
  }

  private struct Mail: View {
    var body: some View {
      List(0..<500, id: \.self) { number in
        HStack {
          Label("Message \(number)", systemImage: "folder")
          Spacer()
          Circle().fill(.blue).frame(width: 12, height: 12).shadow(radius: 2)
        }
      }
    }
  }

  nonisolated private static let seeds: Range<UInt64> =
    0..<(ProcessInfo.processInfo.environment["TRELLIS_LONG_TESTS"] == nil ? 8 : 40)

  /// Paints the next frame, and returns the share of the window that was painted.
  private func paint(_ host: TestHost, into buffer: FrameBuffer, _ comment: Comment? = nil) throws -> Double {
    let frame: Frame = host.viewGraph.nextFrame()
    let before: Int = buffer.paintedPixels
    buffer.paint(frame)
    // The fresh painting must not share a stamp that has been kept under the wrong key.
    let kept: BoundedCache<Stamp.Key, Stamp> = exchange(&Stamp.cache, with: BoundedCache(limit: 0))
    defer { Stamp.cache = kept }
    let fresh: ImageSurface = try frame.image(scale: buffer.scale, background: frame.background)
    let wrongRow: Int? = buffer.surface.withPixels { shown in
      fresh.withPixels { expected in
        (0..<fresh.height).first { y in
          Data(buffer: shown.extracting(y * buffer.surface.width..<y * buffer.surface.width + fresh.width))
            != Data(buffer: expected.extracting(y * fresh.width..<(y + 1) * fresh.width))
        }
      }
    }
    try #require(wrongRow == nil, comment)
    return Double(buffer.paintedPixels - before) / Double(fresh.width * fresh.height)
  }

  private func start(_ view: some View, size: CGSize, scale: CGFloat) throws -> (TestHost, FrameBuffer) {
    let host: TestHost = try TestHost(view, size: size, textMetrics: .real, tracing: false)
    let room: CGSize = CGSize(width: size.width + 40, height: size.height + 40)
    let buffer: FrameBuffer = try FrameBuffer(
      size: room, scale: scale, background: host.viewGraph.wholeFrame.background)
    _ = try paint(host, into: buffer)
    return (host, buffer)
  }

  @Test(arguments: [1, 1.5, 2] as [CGFloat])
  func randomPagesScrollSlideAndResize(scale: CGFloat) throws {
    var shares: [Double] = []
    for seed: UInt64 in Self.seeds {
      var dice: Dice = Dice(state: seed * 4 + UInt64(2 * scale))
      func sprite() -> Sprite {
        var sprite: Sprite = Sprite(&dice, depth: 1)
        // These have no picture to show.
        if sprite.kind == 7 { sprite.kind = 1 }
        return sprite
      }
      let model: Model = Model()
      model.rows = (0..<22).map { _ in sprite() }
      model.behind = seed % 2 == 0 ? sprite() : nil
      model.inFront = seed % 3 == 0 ? sprite() : nil
      model.cornerRadius = dice.length(-10...20)
      let (host, buffer): (TestHost, FrameBuffer) = try start(
        Page(model: model), size: CGSize(width: 640 / scale, height: 480 / scale), scale: scale)
      for step: Int in 0..<7 {
        let pixels: CGFloat = dice.length(-12...24).rounded() / scale
        switch dice.roll(8) {
        case 0: model.slide = CGSize(width: dice.length(-20...20), height: dice.length(-9...9))
        case 1:
          host.viewGraph.resize(
            to: CGSize(width: dice.length(600...680) / scale, height: dice.length(440...520) / scale))
        case 2: model.rows.remove(at: dice.roll(4))
        case 3: host.scroll(by: CGSize(width: 0, height: dice.length(-9...20)))
        default: host.scroll(by: CGSize(width: 0, height: pixels))
        }
        if dice.roll(3) == 0 { model.rows[dice.roll(6)].change(&dice) }
        shares.append(try paint(host, into: buffer, "seed \(seed), step \(step)"))
      }
    }
    // Repainting everything would pass too.
    #expect(shares.count { $0 > 0 && $0 < 0.6 } > shares.count / 5)
  }

  @Test(arguments: [1, 1.25, 2] as [CGFloat])
  func scrollingPaintsOnlyWhatComesIntoSight(scale: CGFloat) throws {
    let (host, buffer): (TestHost, FrameBuffer) = try start(Mail(), size: CGSize(width: 400, height: 400), scale: scale)
    for distance: CGFloat in [20, 12, -8, 24] {
      host.scroll(by: CGSize(width: 0, height: distance))
      let share: Double = try paint(host, into: buffer)
      #expect((0.001...0.1).contains(share))
    }
  }

  @Test func aSlidingPageIsMovedEvenByFractionsOfAPixel() throws {
    struct Turner: View {
      @State private var isShown: Bool = true

      var body: some View {
        ZStack { if isShown { Mail().transition(.slide) } }
          .frame(maxWidth: .infinity, maxHeight: .infinity)
          .overlay(alignment: .top) { Button("Turn") { withAnimation(.linear(duration: 1)) { isShown = false } } }
      }
    }
    let (host, buffer): (TestHost, FrameBuffer) = try start(Turner(), size: CGSize(width: 400, height: 400), scale: 1)
    try host.tap("Turn")
    host.advance(by: .milliseconds(20))
    _ = try paint(host, into: buffer)
    for _ in 0..<4 {
      host.advance(by: .milliseconds(33))
      let share: Double = try paint(host, into: buffer)
      #expect((0.01...0.2).contains(share))
    }
  }

  @Test func resizingKeepsWhatStaysInPlace() throws {
    let (host, buffer): (TestHost, FrameBuffer) = try start(Mail(), size: CGSize(width: 400, height: 400), scale: 1)
    for width: CGFloat in [390, 420] {
      host.viewGraph.resize(to: CGSize(width: width, height: 400))
      let share: Double = try paint(host, into: buffer)
      #expect((0.001...0.3).contains(share))
    }
  }
}
