import Foundation
import TrellisGraph

/// The size and position of a view. Whatever reads a position from it is updated when the view moves.
public struct GeometryProxy {
  /// The size of the view.
  public let size: CGSize
  private weak var element: Element?

  @MainActor
  init(_ element: Element) {
    size = element.placedSize
    self.element = element
  }

  /// How far the view could reach beyond its frame by ignoring the safe area.
  public var safeAreaInsets: EdgeInsets { ask { $0.safeAreaInsets } ?? EdgeInsets() }

  /// The view's frame in a coordinate space.
  @_disfavoredOverload
  public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
    nonisolated(unsafe) let space: CoordinateSpace = coordinateSpace
    let origin: CGPoint? = ask { element in
      switch space {
      case .local: return .zero
      case .global: return element.originInWindow
      case .named(let name):
        if let ancestor = element.ancestor(named: name) {
          return element.originInWindow.moved(by: ancestor.spaceInWindow.origin.negated)
        }
        element.instance.report(
          "No ancestor has the coordinate space \"\(name)\", so the window's is used.",
          hint: "Put .coordinateSpace(name:) on a view that contains this one.")
        return element.originInWindow
      }
    }
    return CGRect(origin: origin ?? .zero, size: size)
  }

  /// The view's frame in a coordinate space.
  public func frame(in coordinateSpace: some CoordinateSpaceProtocol) -> CGRect {
    frame(in: coordinateSpace.coordinateSpace)
  }

  /// The frame of a named ancestor in this view's coordinates, or `nil` if there is none.
  public func bounds(of coordinateSpace: NamedCoordinateSpace) -> CGRect? {
    nonisolated(unsafe) let name: AnyHashable = coordinateSpace.name
    return ask { $0.ancestor(named: name)?.spaceInWindow.moved(by: $0.originInWindow.negated) } ?? nil
  }

  /// The value of an anchor in this view's coordinates.
  public subscript<Value>(anchor: Anchor<Value>) -> Value {
    anchor.value(from: ask { $0.originInWindow } ?? .zero)
  }

  /// Returns `nil` once the view has been removed.
  private func ask<Answer: Sendable>(_ question: @escaping @MainActor (Element) -> Answer) -> Answer? {
    guard let element else { return .none }
    return MainActor.assumeIsolated { element.query { question(element) } }
  }
}

extension GeometryProxy: SelfComparing {
  package func isSame(as other: GeometryProxy) -> Bool { element === other.element && size == other.size }
}

extension View {
  /// Calls `action` with a value computed from the view's geometry, at first and whenever it changes.
  nonisolated public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
    action: @escaping (_ newValue: Value) -> Void
  ) -> some View {
    onGeometryChange(for: type, of: transform) { _, new in action(new) }
  }

  /// Calls `action` with the old and new values computed from the view's geometry, at first and whenever they differ.
  nonisolated public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
    action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
  ) -> some View {
    modifier(GeometryAction(transform: transform, action: action))
  }
}

private struct GeometryAction<Value> {
  let transform: (GeometryProxy) -> Value
  let action: (Value, Value) -> Void
}

extension GeometryAction: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    context.onNewValue(for: "onGeometryChange") {
      modifier.value.transform(GeometryProxy(element))
    } _: {
      modifier.value.action($0, $1)
    }
    return element
  }
}
