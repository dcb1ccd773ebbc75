import Foundation
import TrellisCore

/// How far along a range a value is, from 0 to 1. What is not a number counts as 0.
func fraction(of value: Double, in bounds: ClosedRange<Double>) -> Double {
  let fraction: Double = (value - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound)
  return fraction > 0 ? min(fraction, 1) : 0
}

/// A bar that is tinted up to a fraction of its length. With no fraction, dashes run along it.
struct Track {
  struct KnobState {
    let isHovered: Bool
    let isPressed: Bool
  }

  let fraction: Double?
  /// `nil` for a bar with no knob.
  var knob: KnobState? = nil
  @Environment(\.controlLook) var look: ControlLook

  static func knobWidth(_ look: ControlLook) -> CGFloat { look.scaled(look.metrics.indicators.knobWidth) }
}

extension Track: View, BuiltInView {
  var body: some View {
    let height: CGFloat = knob == nil ? look.metrics.indicators.barHeight : look.metrics.indicators.sliderHeight
    GeometryReader { space in AnyView(look.styles.indicators.track(self, size: space.size)) }
      .frame(minWidth: 32, idealWidth: 128, maxWidth: .infinity)
      .frame(height: look.scaled(height))
      .decorative()
  }
}

/// A circle that is tinted for a fraction of the way round. With no fraction, it spins.
struct Ring {
  let fraction: Double?
  let diameter: CGFloat
  @Environment(\.controlLook) var look: ControlLook
}

extension Ring: View, BuiltInView {
  var body: some View { AnyMember(look.styles.indicators.ring(self)) }
}
