import SwiftUI

/// The map behind every initialiser. It decides what is in view, and lets the user change that.
struct MapSurface: View {
  /// Where the user has moved to, which holds for as long as the app's position is the one that it had then.
  private struct Move {
    let viewport: Viewport
    let position: MapCameraPosition
  }

  let camera: CameraSource
  var bounds: MapCameraBounds? = nil
  let modes: MapInteractionModes
  var features: [_MapFeature] = []
  var selection: SelectionSource? = nil

  @State private var move: Move? = nil
  @State private var firstPosition: MapCameraPosition? = nil
  /// What was in view when the drag or the pinch in progress began.
  @GestureState private var dragStart: Viewport? = nil
  @GestureState private var pinchStart: Viewport? = nil
  @Environment(\.cameraListeners) private var listeners: [CameraListener]
  @Environment(\.mapLink) private var link: MapLink?

  private var position: MapCameraPosition { camera.isInitial ? firstPosition ?? camera.position : camera.position }

  var body: some View {
    GeometryReader { geometry in
      let viewport: Viewport = viewport(in: geometry.size)
      let isResting: Bool = dragStart == nil && pinchStart == nil
      MapScene(
        viewport: viewport, features: features, selection: selection, onDoubleTap: { zoom(viewport, by: 2, at: $0) }
      )
      .gesture(drag(from: viewport), isEnabled: modes.contains(.pan))
      .simultaneousGesture(pinch(from: viewport), isEnabled: modes.contains(.zoom))
      .overlay {
        MapControlsLayer(viewport: viewport, canZoom: modes.contains(.zoom)) {
          zoom(viewport, by: $0, at: CGPoint(x: viewport.size.width / 2, y: viewport.size.height / 2))
        }
      }
      .onChange(of: viewport, initial: true) {
        link?.shown = (viewport, geometry)
        report(viewport, to: .continuous)
      }
      .onChange(of: isResting ? viewport : nil, initial: true) {
        if isResting { report(viewport, to: .onEnd) }
      }
    }
    .clipped()
    .contentShape(Rectangle())
    .onAppear { firstPosition = position }
    .onChange(of: position) {
      if move?.position != position { move = nil }
    }
  }

  private func viewport(in size: CGSize) -> Viewport {
    var viewport: Viewport =
      position.area.map { Viewport(showing: $0, in: size) } ?? Viewport(showing: contentArea, margin: 56, in: size)
    if let move, move.position == position {
      (viewport.x, viewport.y, viewport.scale) = (move.viewport.x, move.viewport.y, move.viewport.scale)
    }
    return viewport.limited(by: bounds)
  }

  /// At least a kilometre, so that one marker is not shown from a step away.
  private var contentArea: MKMapRect {
    let area: MKMapRect = MKMapRect(narrowestAround: features.map { MKMapRect(around: $0.points) })
    guard !area.isNull else { return bounds?.centers ?? .world }
    return area.union(MKCircle(center: area.center.coordinate, radius: 500).boundingMapRect)
  }

  private func drag(from viewport: Viewport) -> some Gesture {
    DragGesture(minimumDistance: 3)
      .updating($dragStart) { _, start, _ in start = start ?? viewport }
      .onChanged { show((dragStart ?? viewport).moved(by: $0.translation)) }
  }

  private func pinch(from viewport: Viewport) -> some Gesture {
    MagnifyGesture()
      .updating($pinchStart) { _, start, _ in start = start ?? viewport }
      .onChanged { zoom(pinchStart ?? viewport, by: $0.magnification, at: $0.startLocation) }
  }

  private func zoom(_ viewport: Viewport, by factor: Double, at anchor: CGPoint) {
    guard modes.contains(.zoom), factor > 0 else { return }
    let middle: CGPoint = CGPoint(x: viewport.size.width / 2, y: viewport.size.height / 2)
    show(viewport.zoomed(by: factor, at: modes.contains(.pan) ? anchor : middle, within: bounds))
  }

  private func show(_ wanted: Viewport) {
    let viewport: Viewport = wanted.limited(by: bounds)
    move = Move(viewport: viewport, position: camera.write(viewport) ?? position)
  }

  private func report(_ viewport: Viewport, to frequency: MapCameraUpdateFrequency) {
    let context: MapCameraUpdateContext = MapCameraUpdateContext(
      camera: viewport.camera, region: MKCoordinateRegion(viewport.rect), rect: viewport.rect)
    for listener in listeners where listener.frequency == frequency { listener.action(context) }
  }
}
