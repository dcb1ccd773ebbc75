import Foundation
import TrellisCore

/// Draws the bars and rings of sliders, progress views and gauges.
@MainActor
protocol IndicatorDrawing: Sendable {
  /// A bar that fills `size`, with the knob if it has one.
  func track(_ track: Track, size: CGSize) -> any View
  func ring(_ ring: Ring) -> any View
}
