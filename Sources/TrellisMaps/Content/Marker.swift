import SwiftUI

/// A balloon at a place, with its label's icon in it and its title below.
public struct Marker<Label: View>: _PrimitiveMapContent {
  public private(set) var _features: [_MapFeature]

  public init(coordinate: CLLocationCoordinate2D, @ViewBuilder label: () -> Label) {
    _features = [_MapFeature(kind: .marker(coordinate, label: AnyView(label()), hasIcon: Label.self != Text.self))]
  }
}

extension Marker<Text> {
  public init(_ titleKey: LocalizedStringKey, coordinate: CLLocationCoordinate2D) {
    self.init(coordinate: coordinate) { Text(titleKey) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, coordinate: CLLocationCoordinate2D) {
    self.init(coordinate: coordinate) { Text(title) }
  }

  public init(item: MKMapItem) {
    self.init(item.name ?? "", coordinate: item.placemark.coordinate)
    _features[0].tags = [item]
  }
}

extension Marker<SwiftUI.Label<Text, Image>> {
  public init(_ titleKey: LocalizedStringKey, systemImage: String, coordinate: CLLocationCoordinate2D) {
    self.init(coordinate: coordinate) { Label(titleKey, systemImage: systemImage) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, systemImage: String, coordinate: CLLocationCoordinate2D) {
    self.init(coordinate: coordinate) { Label(title, systemImage: systemImage) }
  }

  public init(_ titleKey: LocalizedStringKey, image: String, coordinate: CLLocationCoordinate2D) {
    self.init(coordinate: coordinate) { Label(titleKey, image: image) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: String, coordinate: CLLocationCoordinate2D) {
    self.init(coordinate: coordinate) { Label(title, image: image) }
  }
}

extension Marker<SwiftUI.Label<Text, Text>> {
  public init(_ titleKey: LocalizedStringKey, monogram: Text, coordinate: CLLocationCoordinate2D) {
    self.init(coordinate: coordinate) { Label(title: { Text(titleKey) }, icon: { monogram }) }
  }

  @_disfavoredOverload
  public init(_ title: some StringProtocol, monogram: Text, coordinate: CLLocationCoordinate2D) {
    self.init(coordinate: coordinate) { Label(title: { Text(title) }, icon: { monogram }) }
  }
}
