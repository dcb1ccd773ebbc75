import Foundation

/// A kind of place.
public struct MKPointOfInterestCategory: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  public static let airport: Self = Self(rawValue: "airport")
  public static let amusementPark: Self = Self(rawValue: "amusementPark")
  public static let aquarium: Self = Self(rawValue: "aquarium")
  public static let atm: Self = Self(rawValue: "atm")
  public static let bakery: Self = Self(rawValue: "bakery")
  public static let bank: Self = Self(rawValue: "bank")
  public static let beach: Self = Self(rawValue: "beach")
  public static let brewery: Self = Self(rawValue: "brewery")
  public static let cafe: Self = Self(rawValue: "cafe")
  public static let campground: Self = Self(rawValue: "campground")
  public static let carRental: Self = Self(rawValue: "carRental")
  public static let evCharger: Self = Self(rawValue: "evCharger")
  public static let fireStation: Self = Self(rawValue: "fireStation")
  public static let fitnessCenter: Self = Self(rawValue: "fitnessCenter")
  public static let foodMarket: Self = Self(rawValue: "foodMarket")
  public static let gasStation: Self = Self(rawValue: "gasStation")
  public static let hospital: Self = Self(rawValue: "hospital")
  public static let hotel: Self = Self(rawValue: "hotel")
  public static let laundry: Self = Self(rawValue: "laundry")
  public static let library: Self = Self(rawValue: "library")
  public static let marina: Self = Self(rawValue: "marina")
  public static let movieTheater: Self = Self(rawValue: "movieTheater")
  public static let museum: Self = Self(rawValue: "museum")
  public static let nationalPark: Self = Self(rawValue: "nationalPark")
  public static let nightlife: Self = Self(rawValue: "nightlife")
  public static let park: Self = Self(rawValue: "park")
  public static let parking: Self = Self(rawValue: "parking")
  public static let pharmacy: Self = Self(rawValue: "pharmacy")
  public static let police: Self = Self(rawValue: "police")
  public static let postOffice: Self = Self(rawValue: "postOffice")
  public static let publicTransport: Self = Self(rawValue: "publicTransport")
  public static let restaurant: Self = Self(rawValue: "restaurant")
  public static let restroom: Self = Self(rawValue: "restroom")
  public static let school: Self = Self(rawValue: "school")
  public static let stadium: Self = Self(rawValue: "stadium")
  public static let store: Self = Self(rawValue: "store")
  public static let theater: Self = Self(rawValue: "theater")
  public static let university: Self = Self(rawValue: "university")
  public static let winery: Self = Self(rawValue: "winery")
  public static let zoo: Self = Self(rawValue: "zoo")
}

/// The kinds of place to show or to look for.
public struct MKPointOfInterestFilter: Hashable, Sendable {
  public static let includingAll: Self = Self(excluding: [])
  public static let excludingAll: Self = Self(including: [])

  private let listed: Set<MKPointOfInterestCategory>
  private let includesListed: Bool

  public init(including categories: [MKPointOfInterestCategory]) { (listed, includesListed) = (Set(categories), true) }
  public init(excluding categories: [MKPointOfInterestCategory]) { (listed, includesListed) = (Set(categories), false) }

  public func includes(_ category: MKPointOfInterestCategory) -> Bool { listed.contains(category) == includesListed }
  public func excludes(_ category: MKPointOfInterestCategory) -> Bool { !includes(category) }
}
