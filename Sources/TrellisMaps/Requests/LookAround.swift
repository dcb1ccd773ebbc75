import SwiftUI

/// Pictures of a street. None is ever found.
public final class MKLookAroundScene: NSObject, Sendable {}

/// Asks for pictures of a street, and fails as it does offline.
public final class MKLookAroundSceneRequest: NSObject, Sendable {
  public var scene: MKLookAroundScene? { get async throws { throw MKError.offline } }

  public init(coordinate: CLLocationCoordinate2D) {}
  public init(mapItem: MKMapItem) {}
}

/// Where the pictures of a street would have their badge.
public enum MKLookAroundBadgePosition: Int, Sendable {
  case topLeading, topTrailing, bottomTrailing
}

/// Says that there are no pictures of the street.
public struct LookAroundPreview: View {
  public init(
    initialScene: MKLookAroundScene?, allowsNavigation: Bool = true, showsRoadLabels: Bool = true,
    pointsOfInterest: PointOfInterestCategories = .all, badgePosition: MKLookAroundBadgePosition = .topLeading
  ) {}

  public init(
    scene: Binding<MKLookAroundScene?>, allowsNavigation: Bool = true, showsRoadLabels: Bool = true,
    pointsOfInterest: PointOfInterestCategories = .all, badgePosition: MKLookAroundBadgePosition = .topLeading
  ) {}

  public var body: some View { ContentUnavailableView("Look Around Unavailable", systemImage: "map") }
}
