import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct RepaintTests {
  @Observable
  fileprivate final class Model {
    var sprites: [Sprite] = []
  }

  private struct Stage: View {
    let model: Model
    let imagePath: String

    var body: some View {
      ScrollView {
        ZStack { ForEach(model.sprites) { SpriteView(sprite: $0, imagePath: imagePath) } }.frame(
          width: 190, height: 170)
      }
      .padding(3.3)
    }
  }

  nonisolated private static let seeds: Range<UInt64> =
    0..<(ProcessInfo.processInfo.environment["TRELLIS_LONG_TESTS"] == nil ? 30 : 600)

  @Test(arguments: [1, 1.25, 2] as [CGFloat])
  func repaintingDamageGivesThePixelsOfAFullRepaint(scale: CGFloat) throws {
    let folder: ScratchFolder = try ScratchFolder()
    let picture: some View = AngularGradient(colors: [.red, .clear, .blue], center: .center).frame(
      width: 23, height: 17)
    let imagePath: String = try folder.write(ImageRenderer(content: picture).pngData(), to: "picture.png")
    var (steps, partialSteps): (Int, Int) = (0, 0)
    // Seed 56 has a material in perspective, cut by an edge.
    for seed: UInt64 in Self.seeds + [56] {
      var dice: Dice = Dice(state: seed * 2 + UInt64(scale))
      let model: Model = Model()
      model.sprites = (0..<5).map { _ in Sprite(&dice) }
      let size: CGSize = CGSize(width: 200, height: 140)
      let host: TestHost = try TestHost(Stage(model: model, imagePath: imagePath), size: size, textMetrics: .real)
      let first: Frame = host.viewGraph.nextFrame()
      let buffer: FrameBuffer = try FrameBuffer(size: size, scale: scale, background: first.background)
      buffer.paint(first)
      for step: Int in 0..<8 {
        switch dice.roll(10) {
        case 0: host.scroll(by: CGSize(width: 0, height: dice.length(-20...20)))
        case 1: model.sprites[dice.roll(5)] = Sprite(&dice)
        case 2: model.sprites.swapAt(dice.roll(5), dice.roll(5))
        default: model.sprites[dice.roll(5)].change(&dice)
        }
        let frame: Frame = host.viewGraph.nextFrame()
        let painted: CGFloat = buffer.paint(frame).reduce(0) { $0 + $1.width * $1.height }
        steps += 1
        if painted > 0, painted < size.width * size.height * scale * scale / 2 { partialSteps += 1 }
        let (repainted, full): ([UInt32], [UInt32]) = (
          buffer.surface.pixels, try frame.image(scale: scale, background: frame.background).pixels
        )
        guard !repainted.withUnsafeBytes({ first in full.withUnsafeBytes { Data(first) == Data($0) } }) else {
          continue
        }
        let wrong: [Int] = full.indices.filter { full[$0] != repainted[$0] }
        Issue.record("Seed \(seed), step \(step): \(wrong.count) pixels differ, from number \(wrong[0]).")
        break
      }
      #expect(host.diagnostics == [])
    }
    // Repainting everything would pass too.
    #expect(partialSteps > steps / 3)
  }
}
