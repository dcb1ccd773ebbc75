import SwiftUI
import Testing

@testable import TrellisDesktop

@MainActor
struct RandomPictureTests {
  @Observable
  fileprivate final class Model {
    var sprites: [Sprite] = []
  }

  private struct Scene: View {
    let model: Model

    var body: some View {
      ScrollView {
        ZStack { ForEach(model.sprites) { SpriteView(sprite: $0, imagePath: Stage.imagePath) } }
          .frame(width: 190, height: 170)
      }
      .padding(3.3)
    }
  }

  private static let isLong: Bool = ProcessInfo.processInfo.environment["TRELLIS_LONG_TESTS"] != nil
  private static let scales: [CGFloat] = [1, 1.25, 1.5, 2]

  private func start(_ seed: Int, _ dice: inout Dice) throws -> (Stage, Model) {
    let model: Model = Model()
    model.sprites = (0..<5).map { _ in Sprite(&dice) }
    return (try Stage(Scene(model: model), size: CGSize(width: 200, height: 140), scale: Self.scales[seed % 4]), model)
  }

  @Test func nodesDrawWhatThePainterPaints() throws {
    // Seed 328 has an opaque blur of a thin border. Cairo paints it both times, but the edge that it repeats depends on
    // where the surface starts.
    for seed: Int in 0..<(Self.isLong ? 400 : 40) where seed != 328 {
      var dice: Dice = Dice(state: UInt64(seed))
      let stage: Stage = try start(seed, &dice).0
      try stage.expect(stage.paintedImage(), within: Difference(worst: 255, stray: 64, mean: 4), "random-\(seed)")
    }
  }

  @Test func aTreeThatIsKeptDrawsWhatAFreshOneDoes() throws {
    var kept: Int = 0
    var made: Int = 0
    for seed: Int in 0..<(Self.isLong ? 120 : 12) {
      var dice: Dice = Dice(state: UInt64(1000 + seed))
      let (stage, model): (Stage, Model) = try start(seed, &dice)
      for step: Int in 0..<8 {
        let new: [RenderNode] = stage.step {
          switch dice.roll(10) {
          case 0, 1: stage.host.scroll(by: CGSize(width: 0, height: dice.length(-20...20)))
          case 2: stage.host.scroll(by: CGSize(width: 0, height: 4 * dice.roll(9) - 16))
          case 3: model.sprites[dice.roll(5)] = Sprite(&dice)
          case 4: model.sprites.swapAt(dice.roll(5), dice.roll(5))
          default: model.sprites[dice.roll(5)].change(&dice)
          }
        }
        made += new.count
        kept += stage.nodes.count - new.count
        // Some frames follow one that was still in motion.
        if stage.presenter.builder.isApproximate, dice.roll(2) == 0 { continue }
        stage.presenter.settle()
        try stage.expect(stage.freshImage(), within: Difference(worst: 1, stray: 1, mean: 0.1), "kept-\(seed)-\(step)")
      }
    }
    // Building everything again would pass too.
    #expect(kept > made)
  }
}
