import Foundation
import TrellisCore

/// Bars of thick and thin lines, and rings of one character.
struct TerminalIndicators {}

extension TerminalIndicators: IndicatorDrawing {
  func track(_ track: Track, size: CGSize) -> any View {
    let columns: Int = Int(min(size.width / Theme.cellSize.width, 4096))
    let length: Int = max(0, columns - (track.knob == nil ? 0 : 1))
    let filled: Int = track.fraction.map { Int(($0 * Double(length)).rounded()) } ?? length
    return HStack(spacing: 0) {
      if track.fraction == nil {
        Looping(period: 0.6, steps: 4) { part in
          Ornament(String((0..<length).map { ($0 + 4 - Int(part * 4)) % 4 < 2 ? "━" : "─" }), isActive: true)
        }
      } else {
        Ornament(String(repeating: "━", count: filled), isActive: true)
      }
      if let knob: Track.KnobState = track.knob { Text(knob.isPressed ? "◉" : "●").bold(knob.isHovered).fixedSize() }
      Ornament(String(repeating: "─", count: length - filled))
    }
  }

  func ring(_ ring: Ring) -> any View {
    guard let fraction: Double = ring.fraction else {
      return Looping(period: 0.8, steps: 4) { Ornament(["◜", "◝", "◞", "◟"][Int($0 * 4) % 4], isActive: true) }
    }
    return Ornament(["○", "◔", "◑", "◕", "●"][Int((fraction * 4).rounded())], isActive: true)
  }
}
