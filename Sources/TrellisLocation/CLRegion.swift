import Foundation

/// An area with a name.
open class CLRegion: NSObject {
  public let identifier: String
  public var notifyOnEntry: Bool = true
  public var notifyOnExit: Bool = true

  init(identifier: String) { self.identifier = identifier }
}

/// The area within some distance of a place.
open class CLCircularRegion: CLRegion {
  public let center: CLLocationCoordinate2D
  public let radius: CLLocationDistance

  public init(center: CLLocationCoordinate2D, radius: CLLocationDistance, identifier: String) {
    self.center = center
    self.radius = radius
    super.init(identifier: identifier)
  }

  public func contains(_ coordinate: CLLocationCoordinate2D) -> Bool { center.distance(to: coordinate) <= radius }
}

/// Whether the user is in a region.
public enum CLRegionState: Int, Sendable {
  case unknown, inside, outside
}
