import SwiftUI

/// A place that the base map names. It names none, so none is ever selected.
public struct MapFeature: Hashable, Sendable {
  /// What sort of place it is.
  public enum FeatureKind: Sendable {
    case pointOfInterest, territory, physicalFeature
  }

  public let kind: FeatureKind
  public let title: String?
  public let pointOfInterestCategory: MKPointOfInterestCategory?
  private let latitude: CLLocationDegrees
  private let longitude: CLLocationDegrees

  public var image: Image? { nil }
  public var backgroundColor: Color? { nil }
  public var coordinate: CLLocationCoordinate2D { CLLocationCoordinate2DMake(latitude, longitude) }
}

/// A selection that may be an app's own value, or a place that the base map names.
public struct MapSelection<SelectionValue: Hashable>: Hashable {
  public var value: SelectionValue?
  public var feature: MapFeature? { nil }

  public init(_ value: SelectionValue) { self.value = value }
}

// Accepted, with no meaning here, since the base map names no place.
extension View {
  public func mapFeatureSelectionContent(@MapContentBuilder content: @escaping (MapFeature) -> some MapContent)
    -> some View
  { self }

  nonisolated public func mapFeatureSelectionDisabled(_ selectionDisabled: @escaping (MapFeature) -> Bool) -> some View
  { self }

  nonisolated public func mapFeatureSelectionAccessory(_ style: MapItemDetailSelectionAccessoryStyle? = .automatic)
    -> some View
  { self }
}

private protocol TagWrapper {
  init?(tag: AnyHashable)
}

extension MapSelection: TagWrapper {
  fileprivate init?(tag: AnyHashable) {
    guard let value = tag.base as? SelectionValue else { return nil }
    self.init(value)
  }
}

/// A map's selection, whatever its type.
@MainActor
struct SelectionSource {
  let isSelected: (_MapFeature) -> Bool
  let canSelect: (_MapFeature) -> Bool
  let select: (_MapFeature?) -> Void

  init<Value: Hashable>(_ binding: Binding<Value?>) {
    func value(of feature: _MapFeature) -> Value? {
      feature.tags.lazy.compactMap {
        $0.base as? Value ?? (Value.self as? any TagWrapper.Type)?.init(tag: $0) as? Value
      }.first
    }
    let selected: Value? = binding.wrappedValue
    isSelected = { selected != nil && value(of: $0) == selected }
    canSelect = { value(of: $0) != nil }
    select = { binding.wrappedValue = $0.flatMap(value) }
  }
}
