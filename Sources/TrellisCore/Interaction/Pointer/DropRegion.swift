import Foundation

/// Something that takes what is dropped on a view. Core only finds it.
package protocol DropReceiver {}

/// A view that takes drops.
@MainActor
package struct DropRegion {
  fileprivate let target: InteractionTarget
  /// Where the pointer is in the view.
  package let point: CGPoint

  /// The view's newest. It is `nil` once the view has been removed, and while it is disabled.
  package var receiver: (any DropReceiver)? {
    if case .drop(let receiver) = target.interaction?.role { receiver } else { nil }
  }

  package func isSameView(as other: DropRegion) -> Bool { target == other.target }

  package func report(_ summary: String, hint: String) {
    target.element?.instance.report(summary, hint: hint)
  }
}

extension View {
  /// Takes drops anywhere in the view's frame.
  nonisolated package func dropRegion(_ receiver: any DropReceiver) -> some View {
    modifier(Interaction(role: .drop(receiver)))
  }
}

extension CurrentInput {
  /// The views that take drops at a point of the window, innermost and frontmost first.
  package func dropRegions(at point: CGPoint) -> [DropRegion] {
    let regions: [DropRegion]? = link?.services?.surface?.pointerList(at: point).regions(at: point).map(DropRegion.init)
    return (regions ?? []).filter { $0.receiver != nil }.reversed()
  }
}
