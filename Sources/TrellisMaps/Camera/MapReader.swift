import SwiftUI

/// Where a map leaves word of what it shows, for the reader around it.
@MainActor
final class MapLink {
  var shown: (viewport: Viewport, geometry: GeometryProxy)? = nil
}

extension EnvironmentValues {
  @Entry var mapLink: MapLink? = nil
}

/// Converts between places on a map and points in views.
@MainActor @preconcurrency
public struct MapProxy {
  fileprivate let link: MapLink

  public func convert(_ point: CGPoint, from space: some CoordinateSpaceProtocol) -> CLLocationCoordinate2D? {
    guard let (viewport, geometry) = link.shown else { return nil }
    let origin: CGPoint = geometry.frame(in: space).origin
    return viewport.coordinate(at: CGPoint(x: point.x - origin.x, y: point.y - origin.y))
  }

  public func convert(_ coordinate: CLLocationCoordinate2D, to space: some CoordinateSpaceProtocol) -> CGPoint? {
    guard let (viewport, geometry) = link.shown else { return nil }
    let origin: CGPoint = geometry.frame(in: space).origin
    let place: CGPoint = viewport.place(coordinate)
    return CGPoint(x: place.x + origin.x, y: place.y + origin.y)
  }
}

/// Gives its content a proxy for the map that is in it.
public struct MapReader<Content: View>: View {
  private let content: (MapProxy) -> Content
  @State private var link: MapLink = MapLink()

  public init(@ViewBuilder content: @escaping (MapProxy) -> Content) { self.content = content }

  public var body: some View { content(MapProxy(link: link)).environment(\.mapLink, link) }
}
