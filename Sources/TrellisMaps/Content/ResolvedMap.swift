import SwiftUI
import TrellisGraph

/// Runs the bodies of the app's own map content, with their state and environment connected, and shows the map.
struct ResolvedMap {
  let surface: MapSurface
}

extension ResolvedMap: View, PrimitiveView {
  var body: Never { noBody(Self.self) }

  static func memberCount(_ counter: MemberCounter) -> Int? { 1 }

  static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
    let map: Attribute<ResolvedMap> = view.attribute(in: context.subgraph)
    let properties: PropertyStore = PropertyStore(owner: AnyAttribute(map), in: context)
    let resolved: Attribute<MapSurface> = context.observingRule {
      map.value.surface
    } _: { (surface: MapSurface) in
      var surface: MapSurface = surface
      surface.features = surface.features.flatMap { $0.resolved(with: properties) }
      properties.forgetUnused()
      return surface
    }
    return context.makeList(Field(resolved))
  }
}

@MainActor
extension _MapFeature {
  fileprivate func resolved(with properties: PropertyStore) -> [_MapFeature] {
    guard case .custom(let content) = kind else { return [self] }
    return parts(of: content, properties: properties).flatMap { $0.resolved(with: properties) }
  }

  /// They take what the modifiers around the content have said, where their own are silent.
  private func parts(of content: some MapContent, properties: PropertyStore) -> [_MapFeature] {
    properties.installed(content, at: id.hashValue).body.changed { part in
      part.id += id
      part.tags += tags
      part.tint = part.tint ?? tint
      part.fill = part.fill ?? fill
      part.stroke = part.stroke ?? stroke
      part.strokeStyle = part.strokeStyle ?? strokeStyle
      part.titles = part.titles ?? titles
    }
    ._features
  }
}
