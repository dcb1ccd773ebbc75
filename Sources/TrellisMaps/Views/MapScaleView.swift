import SwiftUI

/// A bar of a round length on the ground, for `mapControls`.
public struct MapScaleView: View {
  @Environment(\.mapMetersPerPoint) private var metersPerPoint: Double?
  @Environment(\.mapControlVisibility) private var visibility: Visibility

  public init(anchorEdge: HorizontalEdge = .leading) {}

  public var body: some View {
    if let metersPerPoint, visibility != .hidden {
      let most: Double = metersPerPoint * 100
      let power: Double = pow(10, log10(most).rounded(.down))
      let meters: Double = [5, 2].map { $0 * power }.first { $0 <= most } ?? power
      VStack(alignment: .trailing, spacing: 2) {
        Text(verbatim: meters < 1000 ? "\(meters.formatted()) m" : "\((meters / 1000).formatted()) km").font(.caption)
        Rectangle().frame(width: meters / metersPerPoint, height: 2)
      }
    }
  }
}
