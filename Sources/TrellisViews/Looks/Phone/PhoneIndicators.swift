import Foundation
import TrellisCore

/// The usual bars and rings, but spokes for work of unknown length.
struct PhoneIndicators {
  let base: PixelIndicators
}

extension PhoneIndicators: IndicatorDrawing {
  func track(_ track: Track, size: CGSize) -> any View { base.track(track, size: size) }

  func ring(_ ring: Ring) -> any View {
    guard ring.fraction == nil else { return base.ring(ring) }
    let side: CGFloat = ring.look.scaled(ring.diameter)
    return Spokes().frame(width: side, height: side)
  }
}
