import SwiftUI
import Testing

@testable import TrellisDesktop

/// Compares what GTK draws from nodes with what the painter paints.
@MainActor
struct PixelTests {
  nonisolated private static let scales: [CGFloat] = [1, 1.25, 2]

  private func compare(_ samples: [Sample], scale: CGFloat, within limit: Difference) throws {
    for sample: Sample in samples {
      let stage: Stage = try Stage(sample.view, scale: scale)
      try stage.expect(stage.paintedImage(), within: limit, sample.name)
      // Leaving everything to Cairo would give the right pixels too.
      if let kind: String = sample.kind { #expect(!stage.nodes.ofKind(kind).isEmpty, "\(sample.name)") }
    }
  }

  @Test(arguments: scales)
  func straightEdgesAndTexturesDifferOnlyByRounding(scale: CGFloat) throws {
    try compare(Sample.exact, scale: scale, within: Difference(worst: 3, stray: 3, mean: 1))
  }

  @Test func blendModesDifferOnlyByRounding() throws {
    try compare(Sample.blends, scale: 1.25, within: Difference(worst: 4, stray: 4, mean: 1))
  }

  @Test(arguments: scales)
  func curvesDifferOnlyInHowTheyAreSmoothed(scale: CGFloat) throws {
    try compare(Sample.smoothed, scale: scale, within: Difference(worst: 255, stray: 12, mean: 1.5))
  }

  @Test(arguments: scales)
  func textIsInItsPlaceAndAsSharp(scale: CGFloat) throws {
    try compare(Sample.text, scale: scale, within: Difference(worst: 255, stray: 20, mean: 1))
  }

  @Test(arguments: scales)
  func blursAndTurnsAreClose(scale: CGFloat) throws {
    try compare(Sample.filtered, scale: scale, within: Difference(worst: 255, stray: 24, mean: 2))
  }

  @Test(arguments: [1e-7, 1e-3, 900, 1e7, 1e30] as [CGFloat])
  func absurdSizesTakeFewNodesAndLeaveTheRestAlone(size: CGFloat) throws {
    let wild: some View = ZStack {
      Ellipse().fill(Gradient(colors: [.red, .blue])).shadow(radius: 5).scaleEffect(size)
      Text("Text").scaleEffect(x: size, y: 1).rotationEffect(.degrees(30))
      Text("Text").scaleEffect(size).blur(radius: size)
      RoundedRectangle(cornerRadius: size).stroke(lineWidth: size).frame(width: size, height: size)
      Capsule().fill(.thinMaterial).frame(width: size).shadow(radius: 2, x: size)
      RadialGradient(colors: [.red, .clear], center: .center, startRadius: 0, endRadius: size).offset(x: 1 / size)
    }
    let stage: Stage = try Stage(
      wild.frame(width: 160, height: 100).clipped().overlay(alignment: .topLeading) {
        Color(red: 0, green: 1, blue: 0).frame(width: 4, height: 4)
      })
    #expect(stage.nodes.count < 100)
    #expect(try stage.image().pixels[0] == 0xFF00_FF00)
  }

  @Test func aWidgetBetweenTwoPixelsIsAsSharpAsAny() throws {
    let stage: Stage = try Stage(Text("Sharp").padding(9).border(.black), scale: 1.25)
    let shifted: ImageSurface = try stage.freshImage(at: CGPoint(x: 13, y: 38))
    try stage.expect(shifted, within: Difference(worst: 1, stray: 1, mean: 0.1), "shifted")
  }

  @Test(arguments: [1, 1.5] as [CGFloat])
  func materialsBlurWhatIsBehindThem(scale: CGFloat) throws {
    try compare(Sample.materials, scale: scale, within: Difference(worst: 110, stray: 40, mean: 5))
  }
}
