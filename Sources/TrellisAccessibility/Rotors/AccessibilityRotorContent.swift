import Foundation
import TrellisCore

/// Some stops of a rotor.
@MainActor @preconcurrency
public protocol AccessibilityRotorContent {
  associatedtype Body: AccessibilityRotorContent

  /// The entries that these are made of.
  @AccessibilityRotorContentBuilder var body: Body { get }
  var _stops: [_RotorStop] { get }
}

extension AccessibilityRotorContent {
  public var _stops: [_RotorStop] { body._stops }
}

/// The stops that a builder has gathered.
public struct _RotorStops {
  public let _stops: [_RotorStop]
}

extension _RotorStops: AccessibilityRotorContent {
  public var body: _RotorStops { return self }
}

extension Never: AccessibilityRotorContent {}

/// Gathers the stops of a rotor from the statements of a closure.
@MainActor @preconcurrency @resultBuilder
public struct AccessibilityRotorContentBuilder {
  public static func buildExpression(_ content: some AccessibilityRotorContent) -> _RotorStops {
    _RotorStops(_stops: content._stops)
  }
  public static func buildBlock(_ parts: _RotorStops...) -> _RotorStops { _RotorStops(_stops: parts.flatMap(\._stops)) }
  public static func buildIf(_ part: _RotorStops?) -> _RotorStops { part ?? buildBlock() }
  public static func buildEither(first part: _RotorStops) -> _RotorStops { part }
  public static func buildEither(second part: _RotorStops) -> _RotorStops { part }
}

extension ForEach: AccessibilityRotorContent where Content == _RotorStops {
  public var body: Never { return noBody(Self.self) }
  public var _stops: [_RotorStop] { data.flatMap { content($0)._stops } }
}

extension ForEach where Content == _RotorStops {
  /// Creates rotor entries for elements with ids.
  @MainActor @preconcurrency @_disfavoredOverload
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @AccessibilityRotorContentBuilder content: @escaping (Data.Element) -> _RotorStops
  ) {
    self.init(elements: data, id: id, content: content)
  }

  /// Creates rotor entries for identifiable elements.
  @MainActor @preconcurrency @_disfavoredOverload
  public init(_ data: Data, @AccessibilityRotorContentBuilder content: @escaping (Data.Element) -> _RotorStops)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(elements: data, id: \.id, content: content)
  }
}
