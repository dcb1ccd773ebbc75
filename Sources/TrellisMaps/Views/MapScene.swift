import SwiftUI

/// All that moves with the camera: the world, the figures over it, and the pins over those.
struct MapScene: View, @MainActor Animatable {
  var viewport: Viewport
  let features: [_MapFeature]
  let selection: SelectionSource?
  let onDoubleTap: (CGPoint) -> Void

  /// Zooming looks even when the scale's logarithm changes evenly.
  var animatableData: AnimatablePair<AnimatablePair<Double, Double>, Double> {
    get { AnimatablePair(AnimatablePair(viewport.x, viewport.y), log(viewport.scale)) }
    set {
      (viewport.x, viewport.y, viewport.scale) = (newValue.first.first, newValue.first.second, exp(newValue.second))
    }
  }

  var body: some View {
    // Views that are well out of sight are not built.
    let near: CGRect = CGRect(origin: .zero, size: viewport.size).insetBy(dx: -200, dy: -200)
    let pins: [_MapFeature] = features.filter {
      $0.coordinate.map { CLLocationCoordinate2DIsValid($0) && near.contains(viewport.place($0)) } ?? false
    }
    ZStack {
      ZStack {
        WorldView(viewport: viewport)
        TileLayer(viewport: viewport)
        ForEach(features.filter { $0.coordinate == nil }) { FigureView(feature: $0, viewport: viewport) }
      }
      .contentShape(Rectangle())
      .simultaneousGesture(SpatialTapGesture(count: 2).onEnded { onDoubleTap($0.location) })
      .simultaneousGesture(TapGesture().onEnded { selection?.select(nil) }, isEnabled: selection != nil)
      ForEach(pins) { feature in
        let isSelected: Bool = selection?.isSelected(feature) ?? false
        PinView(
          feature: feature, viewport: viewport, isSelected: isSelected,
          select: selection.flatMap { source in source.canSelect(feature) ? { source.select(feature) } : nil }
        )
        .zIndex(isSelected ? 1 : 0)
      }
    }
    .frame(width: viewport.size.width, height: viewport.size.height)
    .environment(\.layoutDirection, .leftToRight)
  }
}
