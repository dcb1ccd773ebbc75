import SwiftUI

/// The sea, the land and the borders.
///
/// The outlines are off by some tens of kilometres, which close up would put a harbour town out at sea. So there they
/// fade into plain ground, with a grid that shows the map moving.
struct WorldView: View {
  let viewport: Viewport
  @Environment(\.colorScheme) private var colorScheme: ColorScheme
  @Environment(\.mapStyle) private var style: MapStyle

  /// 1 from afar, and 0 once a point is less than about 150 metres at the equator.
  private var detail: Double { min(max((log2(viewport.scale) - 10) / 2, 0), 1) }

  var body: some View {
    let colors: MapStyle.Colors = style.colors(in: colorScheme)
    ZStack {
      colors.land
      if detail > 0 {
        let land: Path = viewport.path(around: WorldOutline.rings)
        ZStack {
          colors.sea
          land.fill(colors.land, style: FillStyle(eoFill: true))
          land.stroke(colors.line, style: StrokeStyle(lineWidth: 0.5, lineJoin: .round))
        }
        .opacity(detail)
      }
      if detail < 1 { grid.stroke(colors.line.opacity(0.5 * (1 - detail)), lineWidth: 0.5) }
    }
    .accessibilityHidden(true)
  }

  /// Lines that are fixed to the ground, from 64 to 128 points apart.
  private var grid: Path {
    let step: Double = exp2(log2(viewport.scale * 64).rounded(.up))
    let rect: MKMapRect = viewport.rect
    return Path { path in
      for x in stride(from: (rect.minX / step).rounded(.up) * step, to: rect.maxX, by: step) {
        path.addLines([rect.minY, rect.maxY].map { viewport.place(MKMapPoint(x: x, y: $0)) })
      }
      for y in stride(from: (rect.minY / step).rounded(.up) * step, to: rect.maxY, by: step) {
        path.addLines([rect.minX, rect.maxX].map { viewport.place(MKMapPoint(x: $0, y: y)) })
      }
    }
  }
}
