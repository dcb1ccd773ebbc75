import SwiftUI

/// A line or an area on a map.
struct FigureView: View {
  let feature: _MapFeature
  let viewport: Viewport

  var body: some View {
    let points: [MKMapPoint] = feature.points
    let color: AnyShapeStyle = feature.tint ?? AnyShapeStyle(.tint)
    if case .area = feature.kind {
      let path: Path = viewport.path(around: [Ring(points)])
      path.fill(feature.fill ?? AnyShapeStyle(color.opacity(0.4)))
      if let style: StrokeStyle = feature.strokeStyle { path.stroke(feature.stroke ?? color, style: style) }
    } else {
      viewport.path(along: points).stroke(
        feature.stroke ?? feature.fill ?? color, style: feature.strokeStyle ?? StrokeStyle(lineWidth: 2))
    }
  }
}
