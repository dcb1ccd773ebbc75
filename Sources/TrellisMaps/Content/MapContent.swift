import SwiftUI

/// Things to put on a map. A type of your own makes them from other content in its `body`.
@MainActor @preconcurrency
public protocol MapContent {
  associatedtype Body: MapContent

  @MapContentBuilder var body: Body { get }

  var _features: [_MapFeature] { get }
}

extension MapContent {
  public var _features: [_MapFeature] { [_MapFeature(kind: .custom(self))] }
}

extension Never: MapContent {}

/// Content that is not made of other content.
public protocol _PrimitiveMapContent: MapContent where Body == Never {}

extension _PrimitiveMapContent {
  public var body: Never { noBody(Self.self) }
}

/// Map content of any type.
public struct AnyMapContent: _PrimitiveMapContent {
  public let _features: [_MapFeature]

  public init(_ base: some MapContent) { _features = base._features }

  init(features: [_MapFeature]) { _features = features }
}

/// Nothing on the map.
public struct EmptyMapContent: _PrimitiveMapContent {
  public var _features: [_MapFeature] { [] }

  public init() {}
}

// swift-format-ignore: AmbiguousTrailingClosureOverload
/// Marks where the user is. That is not known, so as on a device that is denied it shows nothing.
public struct UserAnnotation: _PrimitiveMapContent {
  public var _features: [_MapFeature] { [] }

  public init(anchor: UnitPoint = .center) {}
  public init(anchor: UnitPoint = .center, @ViewBuilder content: () -> some View) {}
  public init(anchor: UnitPoint = .center, @ViewBuilder content: (UserLocation) -> some View) {}
}

/// Where the user is, which is never known.
public struct UserLocation: Sendable {
  public let location: CLLocation?
  public let heading: CLHeading?
}

/// Collects a map's content, and gives each part an identity from its place.
@MainActor @preconcurrency @resultBuilder
public enum MapContentBuilder {
  public static func buildExpression<Content: MapContent>(_ content: Content) -> Content { content }

  public static func buildBlock(_ contents: any MapContent...) -> AnyMapContent {
    AnyMapContent(features: contents.enumerated().flatMap { $1.features(under: $0) })
  }

  public static func buildOptional(_ content: AnyMapContent?) -> AnyMapContent {
    AnyMapContent(features: content?._features ?? [])
  }
  public static func buildEither(first content: AnyMapContent) -> AnyMapContent {
    AnyMapContent(features: content.features(under: true))
  }
  public static func buildEither(second content: AnyMapContent) -> AnyMapContent {
    AnyMapContent(features: content.features(under: false))
  }
  public static func buildLimitedAvailability(_ content: AnyMapContent) -> AnyMapContent { content }
}
