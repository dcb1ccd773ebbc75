import SwiftUI

/// The part of the projection that a map shows. The world repeats to the east and the west.
struct Viewport: Equatable {
  private static let side: Double = MKMapPoint.worldSide

  var x: Double
  var y: Double
  /// How many of the projection's points there are to one of the view's.
  var scale: Double
  var size: CGSize

  var center: MKMapPoint { MKMapPoint(x: x, y: y) }
  var rect: MKMapRect { MKMapRect(center: center, width: size.width * scale, height: size.height * scale) }
  var metersPerPoint: Double { scale * MKMetersPerMapPointAtLatitude(center.coordinate.latitude) }

  var camera: MapCamera {
    MapCamera(centerCoordinate: center.coordinate, distance: size.height * metersPerPoint / MapCamera.spread)
  }

  /// Shows all of an area, with a margin in the view's points. For one that is nowhere, it shows the world.
  init(showing area: MKMapRect, margin: CGFloat = 0, in size: CGSize) {
    let area: MKMapRect = (area.maxX + area.maxY).isFinite ? area : .world
    self.size = CGSize(width: max(size.width, 1), height: max(size.height, 1))
    (x, y) = (area.midX, area.midY)
    let (width, height): (CGFloat, CGFloat) = (self.size.width, self.size.height)
    scale = max(area.width / max(width - 2 * margin, width / 2), area.height / max(height - 2 * margin, height / 2))
  }

  /// The nearest viewport that is within the bounds, and has the world all over it.
  func limited(by bounds: MapCameraBounds?) -> Viewport {
    func scale(at distance: Double) -> Double {
      MapCamera.height(from: distance, at: center.coordinate.latitude) / size.height
    }
    var result: Viewport = self
    result.scale = min(
      max(self.scale, bounds?.minimumDistance.map(scale) ?? 0, 0.25), bounds?.maximumDistance.map(scale) ?? .infinity,
      Self.side / max(size.width, size.height))
    result.scale = max(result.scale, 0.25)
    if let centers: MKMapRect = bounds?.centers, !centers.isNull {
      result.x = min(max(x, centers.minX), centers.maxX)
      result.y = min(max(y, centers.minY), centers.maxY)
    }
    let half: Double = size.height * result.scale / 2
    result.x -= (result.x / Self.side).rounded(.down) * Self.side
    result.y = min(max(result.y, half), Self.side - half)
    return result
  }

  func moved(by translation: CGSize) -> Viewport {
    var result: Viewport = self
    result.x -= translation.width * scale
    result.y -= translation.height * scale
    return result
  }

  /// Keeps what is at `anchor` in its place, also when the bounds stop the zoom.
  func zoomed(by factor: Double, at anchor: CGPoint, within bounds: MapCameraBounds?) -> Viewport {
    var result: Viewport = self
    result.scale /= factor
    result.scale = result.limited(by: bounds).scale
    result.x += (anchor.x - size.width / 2) * (scale - result.scale)
    result.y += (anchor.y - size.height / 2) * (scale - result.scale)
    return result
  }

  /// Where a point of the projection is in the view, with no regard to the world's repeating.
  func place(_ point: MKMapPoint, shift: Double = 0) -> CGPoint {
    CGPoint(x: (point.x + shift - x) / scale + size.width / 2, y: (point.y - y) / scale + size.height / 2)
  }

  /// Where the copy of a place that is nearest to the centre is.
  func place(_ coordinate: CLLocationCoordinate2D) -> CGPoint {
    let point: MKMapPoint = MKMapPoint(coordinate)
    return place(point, shift: ((x - point.x) / Self.side).rounded() * Self.side)
  }

  func coordinate(at place: CGPoint) -> CLLocationCoordinate2D {
    moved(by: CGSize(width: size.width / 2 - place.x, height: size.height / 2 - place.y)).wrappedCenter
  }

  /// How far to shift an area for each copy of it that is in view, or nearly.
  func shifts(for area: MKMapRect) -> [Double] {
    let view: MKMapRect = rect
    let slack: Double = 32 * scale
    guard area.maxY >= view.minY - slack, area.minY <= view.maxY + slack else { return [] }
    return [-Self.side, 0, Self.side].filter {
      area.maxX + $0 >= view.minX - slack && area.minX + $0 <= view.maxX + slack
    }
  }

  private var wrappedCenter: CLLocationCoordinate2D {
    MKMapPoint(x: x - (x / Self.side).rounded(.down) * Self.side, y: y).coordinate
  }
}
