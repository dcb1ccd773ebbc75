import Testing
import TrellisLocation

@MainActor @Suite struct LocationTests {
  private final class Listener: NSObject, CLLocationManagerDelegate {
    var statuses: [CLAuthorizationStatus] = []
    var errors: [CLError.Code?] = []

    func locationManager(_ manager: CLLocationManager, didChangeAuthorization status: CLAuthorizationStatus) {
      statuses.append(status)
    }
    func locationManager(_ manager: CLLocationManager, didFailWithError error: any Error) {
      errors.append((error as? CLError)?.code)
    }
  }

  /// A degree of the equator, a quarter meridian, and Vincenty's line from Flinders Peak to Buninyong.
  @Test(arguments: [
    [0, 0, 0, 1, 111_319.5], [0, 0, 90, 0, 10_001_965.7],
    [-37.951_033, 144.424_868, -37.652_821, 143.926_496, 54_972.3],
    [0, 179.5, 0, -179.5, 111_319.5], [5, 5, 5, 5, 0],
  ])
  func distancesFollowTheEllipsoid(line: [Double]) {
    let distance: Double = CLLocation(latitude: line[0], longitude: line[1]).distance(
      from: CLLocation(latitude: line[2], longitude: line[3]))
    #expect(abs(distance - line[4]) <= line[4] * 1e-5)
  }

  @Test func oppositePointsHaveADistance() {
    let distance: Double = CLLocation(latitude: 0, longitude: 0).distance(from: CLLocation(latitude: 0, longitude: 180))
    #expect((distance / 1e5).rounded() == 200)
  }

  @Test func aRegionHoldsWhatIsWithinItsRadius() {
    let region: CLCircularRegion = CLCircularRegion(center: CLLocationCoordinate2D(), radius: 112_000, identifier: "a")
    #expect(region.contains(CLLocationCoordinate2DMake(0, 1)))
    #expect(!region.contains(CLLocationCoordinate2DMake(0, 1.01)))
  }

  @Test func theManagerTellsItsDelegateThatItIsDenied() async {
    let (manager, listener): (CLLocationManager, Listener) = (CLLocationManager(), Listener())
    manager.delegate = listener
    manager.requestWhenInUseAuthorization()
    manager.startUpdatingLocation()
    #expect(listener.statuses == [])
    await drainMainQueue()
    #expect(listener.statuses == [.denied])
    #expect(listener.errors == [.denied])
    #expect(manager.location == nil)
  }

  @Test func liveUpdatesSayOnceThatTheyAreDenied() async throws {
    var denials: [Bool] = []
    for try await update in CLLocationUpdate.liveUpdates() { denials.append(update.authorizationDenied) }
    #expect(denials == [true])
  }

  @Test func theGeocoderFails() async {
    let error: CLError? = await #expect(throws: CLError.self) { try await CLGeocoder().geocodeAddressString("Oslo") }
    #expect(error?.code == .network)
  }
}
