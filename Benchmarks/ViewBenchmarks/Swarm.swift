import SwiftUI

/// 500 shapes in a window of 1280 by 800. One animation has each of them move, turn and change its opacity.
struct Swarm: View {
  @Observable
  final class Model {
    var time: Double = 0
  }

  let model: Model
  let count: Int

  var body: some View {
    let time: Double = model.time
    ZStack {
      ForEach(0..<count, id: \.self) { (index: Int) in
        let phase: Double = time + Double(index)
        RoundedRectangle(cornerRadius: 8)
          .fill(Color(hue: Double(index) / Double(count), saturation: 0.8, brightness: 1))
          .frame(width: 40, height: 40)
          .opacity(0.7 + 0.2 * sin(phase))
          .rotationEffect(.radians(phase))
          .offset(x: 600 * sin(phase * 0.7), y: 360 * cos(phase * 1.3))
      }
    }
  }

  /// The time from the clock's tick to the finished `Frame`, or else from there to the finished pixels.
  static func time(count: Int, ofPainting: Bool) throws -> Double {
    let model: Model = Model()
    var configuration: HostConfiguration = HostConfiguration(
      size: CGSize(width: 1280, height: 800), theme: .desktop, textEngine: try PangoTextEngine.load(),
      report: { fatalError("\($0)") },
      requestFrame: {})
    configuration.hasManualClock = true
    let views: ViewGraph = ViewGraph(Swarm(model: model, count: count), host: configuration)
    var frame: Frame = views.nextFrame()
    let buffer: FrameBuffer = try FrameBuffer(size: frame.size, scale: 1, background: frame.background)
    withAnimation(.easeInOut(duration: 4)) { model.time = 2 }
    func advance() {
      views.advance(by: 1 / 60)
      frame = views.nextFrame()
    }
    advance()
    let bodies: Int = views.services.bodiesRun
    return median(of: 200) { _ in
      if ofPainting { buffer.paint(frame) } else { advance() }
    } verify: { _ in
      if ofPainting { advance() } else { buffer.paint(frame) }
      check(frame.items.count == count && frame.damage.count >= count, "not every shape moved")
      check(views.services.bodiesRun == bodies, "a frame ran a body")
    }
  }
}
