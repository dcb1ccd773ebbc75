import Foundation
import TrellisCore

/// Bars that are capsules, and rings that are arcs of a circle.
struct PixelIndicators {
  let knobEdgeOpacity: Double
}

extension PixelIndicators: IndicatorDrawing {
  func track(_ track: Track, size: CGSize) -> any View {
    let knob: Knob? = track.knob.map {
      Knob(edgeOpacity: knobEdgeOpacity, isHovered: $0.isHovered, isPressed: $0.isPressed)
    }
    let knobWidth: CGFloat = knob == nil ? 0 : Track.knobWidth(track.look)
    let offset: CGFloat = max(0, size.width - knobWidth) * (track.fraction ?? 0)
    let thickness: CGFloat = knob == nil ? size.height : track.look.scaled(4)
    return ZStack(alignment: .leading) {
      Capsule().fill(Color.primary.opacity(0.13)).frame(height: thickness)
      if track.fraction == nil {
        Looping(period: 0.6, steps: 4) {
          Polyline.level.stroke(
            .tint, style: StrokeStyle(lineWidth: thickness, lineCap: .round, dash: [8, 14], dashPhase: 22 - 22 * $0))
        }
        .padding(.horizontal, thickness / 2)
      } else {
        Capsule().fill(.tint).frame(width: offset + knobWidth / 2, height: thickness)
      }
      knob.frame(width: knobWidth, height: knobWidth).offset(x: offset)
    }
    .frame(height: size.height)
  }

  func ring(_ ring: Ring) -> any View {
    let side: CGFloat = ring.look.scaled(ring.diameter)
    let width: CGFloat = side / 8
    return Circle().stroke(Color.primary.opacity(0.13), lineWidth: width)
      .overlay {
        if let fraction: Double = ring.fraction {
          arc(to: fraction, width: width)
        } else {
          Looping(period: 1, steps: 4) { arc(to: 0.75, width: width).rotationEffect(.degrees(360 * $0)) }
        }
      }
      .padding(width / 2)
      .frame(width: side, height: side)
  }

  @MainActor
  private func arc(to end: Double, width: CGFloat) -> some View {
    Circle().trim(from: 0, to: end).rotation(.degrees(-90)).stroke(.tint, style: Polyline.pen(width: width))
  }
}
