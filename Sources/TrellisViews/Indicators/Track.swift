import Foundation
import TrellisCore

/// How far along a range a value is, from 0 to 1. What is not a number counts as 0.
func fraction(of value: Double, in bounds: ClosedRange<Double>) -> Double {
  let fraction: Double = (value - bounds.lowerBound) / (bounds.upperBound - bounds.lowerBound)
  return fraction > 0 ? min(fraction, 1) : 0
}

/// A bar that is tinted up to a fraction of its length. With no fraction, dashes run along it.
struct Track {
  let fraction: Double?
  var knob: Knob? = nil
  @Environment(\.controlLook) var look: ControlLook

  static func knobWidth(_ look: ControlLook) -> CGFloat {
    look.isCells ? Theme.cellSize.width : look.scaled(look.metrics.knob)
  }
}

extension Track: View, BuiltInView {
  var body: some View {
    let height: CGFloat = knob == nil ? look.metrics.progressThickness : look.metrics.sliderHeight
    GeometryReader { space in
      if look.isCells {
        cells(count: Int(min(space.size.width / Theme.cellSize.width, 4096)))
      } else {
        bar(in: space.size)
      }
    }
    .frame(minWidth: 32, idealWidth: 128, maxWidth: .infinity)
    .frame(height: look.isCells ? Theme.cellSize.height : look.scaled(height))
    .decorative()
  }

  @MainActor
  private func cells(count: Int) -> some View {
    let length: Int = max(0, count - (knob == nil ? 0 : 1))
    let filled: Int = fraction.map { Int(($0 * Double(length)).rounded()) } ?? length
    return HStack(spacing: 0) {
      if fraction == nil {
        Looping(period: 0.6, steps: 4) { part in
          Ornament(String((0..<length).map { ($0 + 4 - Int(part * 4)) % 4 < 2 ? "━" : "─" }), isActive: true)
        }
      } else {
        Ornament(String(repeating: "━", count: filled), isActive: true)
      }
      if let knob { Text(knob.isPressed ? "◉" : "●").bold(knob.isHovered).fixedSize() }
      Ornament(String(repeating: "─", count: length - filled))
    }
  }

  @MainActor
  private func bar(in size: CGSize) -> some View {
    let knobWidth: CGFloat = knob == nil ? 0 : Self.knobWidth(look)
    let offset: CGFloat = max(0, size.width - knobWidth) * (fraction ?? 0)
    let thickness: CGFloat = knob == nil ? size.height : look.scaled(4)
    return ZStack(alignment: .leading) {
      Capsule().fill(Color.primary.opacity(0.13)).frame(height: thickness)
      if fraction == nil {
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
}

/// A circle that is tinted for a fraction of the way round. With no fraction, three quarters of one turn.
struct Ring {
  let fraction: Double?
  let diameter: CGFloat
  @Environment(\.controlLook) var look: ControlLook
}

extension Ring: View, BuiltInView {
  var body: some View {
    if look.isCells {
      if let fraction {
        Ornament(["○", "◔", "◑", "◕", "●"][Int((fraction * 4).rounded())], isActive: true)
      } else {
        Looping(period: 0.8, steps: 4) { Ornament(["◜", "◝", "◞", "◟"][Int($0 * 4) % 4], isActive: true) }
      }
    } else if look.isPhone, fraction == nil {
      Spokes().frame(width: look.scaled(diameter), height: look.scaled(diameter))
    } else {
      let (side, width): (CGFloat, CGFloat) = (look.scaled(diameter), look.scaled(diameter) / 8)
      Circle().stroke(Color.primary.opacity(0.13), lineWidth: width)
        .overlay {
          if let fraction {
            arc(to: fraction, width: width)
          } else {
            Looping(period: 1, steps: 4) { arc(to: 0.75, width: width).rotationEffect(.degrees(360 * $0)) }
          }
        }
        .padding(width / 2)
        .frame(width: side, height: side)
    }
  }

  @MainActor
  private func arc(to end: Double, width: CGFloat) -> some View {
    Circle().trim(from: 0, to: end).rotation(.degrees(-90)).stroke(.tint, style: Polyline.pen(width: width))
  }
}
