import Testing

@testable import TrellisDesktop

struct GlideTests {
  private func steps(of glide: inout Glide, rate: Double) -> [Double] {
    var steps: [Double] = []
    while glide.isMoving, steps.count < 1000 { steps.append(glide.step(to: Double(steps.count) / rate).y) }
    return steps
  }

  @Test(arguments: [30, 60, 144] as [Double])
  func aGlideCoversItsDistanceInWholePointsAndEnds(rate: Double) {
    var glide: Glide = Glide()
    glide.add([0, 120], timeConstant: Glide.notchTime)
    let taken: [Double] = steps(of: &glide, rate: rate)
    #expect(taken.reduce(0, +) == 120 && taken.allSatisfy { $0 >= 0 && $0 == $0.rounded() })
    #expect(abs(Double(taken.count) / rate - 0.23) < 0.05)
  }

  @Test func atAFractionalScaleEachStepIsWholePixels() {
    var glide: Glide = Glide()
    glide.scale = 1.25
    glide.add([0, 120], timeConstant: Glide.notchTime)
    let pixels: [Double] = steps(of: &glide, rate: 60).map { $0 * 1.25 }
    #expect(pixels.allSatisfy { abs($0 - $0.rounded()) < 1e-9 })
    #expect(pixels.reduce(0, +).rounded() == 150)
  }

  @Test func turningBackDropsTheRest() {
    var glide: Glide = Glide()
    for distance: Double in [600, -60, .nan] { glide.add([0, distance], timeConstant: Glide.notchTime) }
    #expect(steps(of: &glide, rate: 60).reduce(0, +) == -60)
  }

  @Test func smallMovementsAddUp() {
    var glide: Glide = Glide()
    #expect((0..<20).map { _ in glide.take([0, 0.25]).y }.reduce(0, +) == 5)
  }
}
