import Foundation
import TrellisCore

extension TestHost {
  /// Moves two fingers on a touchpad over a point of the window, by default its centre.
  ///
  /// With a `duration` they are lifted at that speed. Without one they stay, and the scroll ends once the clock moves on.
  public func swipe(at point: CGPoint? = nil, by distance: CGSize, over duration: Duration = .zero) {
    let point: CGPoint = point ?? CGPoint(x: viewGraph.bounds.midX, y: viewGraph.bounds.midY)
    func scaled(by factor: Double) -> CGSize {
      CGSize(width: distance.width * factor, height: distance.height * factor)
    }
    perform {
      for _ in 0..<4 {
        if duration > .zero { advance(by: duration / 4) }
        viewGraph.send(.scroll(point, by: scaled(by: 0.25), .touch))
      }
      if duration > .zero { viewGraph.send(.scroll(point, by: scaled(by: .seconds(1) / duration), .lift)) }
    }
  }
}
