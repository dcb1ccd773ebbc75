import Foundation
import TrellisCore

extension View {
  /// Calls `action` as the pointer moves over the view's frame, with its place in a coordinate space.
  public func onContinuousHover(
    coordinateSpace: some CoordinateSpaceProtocol, perform action: @escaping (HoverPhase) -> Void
  ) -> some View {
    modifier(Hovering(space: coordinateSpace.coordinateSpace, action: action))
  }

  /// Calls `action` as the pointer moves over the view's frame, with its place in a coordinate space.
  @_disfavoredOverload
  public func onContinuousHover(coordinateSpace: CoordinateSpace, perform action: @escaping (HoverPhase) -> Void)
    -> some View
  {
    modifier(Hovering(space: coordinateSpace, action: action))
  }
}

private struct Hovering {
  let space: CoordinateSpace
  let action: (HoverPhase) -> Void
  @State var origin: CGPoint = .zero
}

extension Hovering: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    nonisolated(unsafe) let space: CoordinateSpace = space
    content.onGeometryChange(for: CGPoint.self, of: { $0.frame(in: space).origin }, action: { origin = $0 })
      .onContinuousHover { phase in
        if case .active(let point) = phase { action(.active(point.moved(by: origin))) } else { action(phase) }
      }
  }
}
