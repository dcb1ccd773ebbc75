import Foundation

/// Whether an app may know where the user is.
public enum CLAuthorizationStatus: Int32, Sendable {
  case notDetermined, restricted, denied, authorizedAlways, authorizedWhenInUse

  public static var authorized: CLAuthorizationStatus { .authorizedAlways }
}

/// How exactly an app may know where the user is.
public enum CLAccuracyAuthorization: Int, Sendable {
  case fullAccuracy, reducedAccuracy
}

/// How the user is travelling.
public enum CLActivityType: Int, Sendable {
  case other = 1
  case automotiveNavigation, fitness, otherNavigation, airborne
}

/// The source of the user's location. It is always denied, and tells its delegate so on the main queue.
open class CLLocationManager: NSObject {
  public weak var delegate: (any CLLocationManagerDelegate)? = nil {
    didSet {
      guard delegate !== oldValue else { return }
      tell { delegate, manager in delegate.locationManagerDidChangeAuthorization(manager) }
    }
  }

  public var desiredAccuracy: CLLocationAccuracy = kCLLocationAccuracyBest
  public var distanceFilter: CLLocationDistance = kCLDistanceFilterNone
  public var headingFilter: CLLocationDegrees = 1
  public var activityType: CLActivityType = .other
  public var allowsBackgroundLocationUpdates: Bool = false
  public var pausesLocationUpdatesAutomatically: Bool = true
  public var showsBackgroundLocationIndicator: Bool = false

  open var authorizationStatus: CLAuthorizationStatus { .denied }
  open var location: CLLocation? { nil }
  public var accuracyAuthorization: CLAccuracyAuthorization { .reducedAccuracy }
  public var heading: CLHeading? { nil }
  public var monitoredRegions: Set<CLRegion> { [] }
  public var maximumRegionMonitoringDistance: CLLocationDistance { -1 }
  public var isAuthorizedForWidgetUpdates: Bool { false }

  public static func authorizationStatus() -> CLAuthorizationStatus { .denied }
  public static func locationServicesEnabled() -> Bool { false }
  public static func headingAvailable() -> Bool { false }
  public static func significantLocationChangeMonitoringAvailable() -> Bool { false }
  public static func isRangingAvailable() -> Bool { false }
  public static func isMonitoringAvailable(for regionClass: AnyClass) -> Bool { false }

  // As on a device, an app that has been denied is not asked again, and its status does not change.
  open func requestWhenInUseAuthorization() {}
  open func requestAlwaysAuthorization() {}

  open func requestLocation() { fail() }
  open func startUpdatingLocation() { fail() }
  public func startUpdatingHeading() { fail() }
  public func startMonitoringSignificantLocationChanges() { fail() }
  public func startMonitoringVisits() { fail() }

  public func startMonitoring(for region: CLRegion) {
    tell {
      $0.locationManager($1, monitoringDidFailFor: region, withError: CLError.unavailable(.regionMonitoringDenied))
    }
  }

  public func requestState(for region: CLRegion) {
    tell { $0.locationManager($1, didDetermineState: .unknown, for: region) }
  }

  // Nothing has started.
  open func stopUpdatingLocation() {}
  public func stopUpdatingHeading() {}
  public func stopMonitoringSignificantLocationChanges() {}
  public func stopMonitoringVisits() {}
  public func stopMonitoring(for region: CLRegion) {}

  private func fail() { tell { $0.locationManager($1, didFailWithError: CLError.unavailable(.denied)) } }

  private func tell(_ message: @escaping (any CLLocationManagerDelegate, CLLocationManager) -> Void) {
    answerLater { [weak self] in
      if let self, let delegate { message(delegate, self) }
    }
  }
}
