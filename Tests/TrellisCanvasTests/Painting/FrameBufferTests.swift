import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct FrameBufferTests {
  private struct Labels: View {
    @State private var count: Int = 0

    var body: some View {
      VStack {
        Text("fjord \(count * 37)").italic().onTapGesture { count += 1 }.accessibilityIdentifier("count")
        Color.orange.opacity(0.5).frame(width: 50.3, height: 20.7)
      }
    }
  }

  @Test(arguments: [1, 1.5, 2] as [CGFloat])
  func onlyDamageIsPaintedAndTheResultIsThatOfAFullPaint(scale: CGFloat) throws {
    let host: TestHost = try TestHost(Labels(), size: CGSize(width: 200, height: 100), textMetrics: .real)
    let first: Frame = host.viewGraph.nextFrame()
    let buffer: FrameBuffer = try FrameBuffer(size: first.size, scale: scale, background: first.background)
    #expect(buffer.paint(first) == [CGRect(x: 0, y: 0, width: 200 * scale, height: 100 * scale)])
    for _ in 0..<5 {
      try host.tap("count")
      let areas: [CGRect] = buffer.paint(host.viewGraph.nextFrame())
      #expect(areas.count == 1 && areas[0].height < 26 * scale)
      #expect(Pixels(buffer.surface) == Pixels(try host.image(scale: scale)))
    }
    #expect(buffer.paint(host.viewGraph.nextFrame()).isEmpty)
  }
}
