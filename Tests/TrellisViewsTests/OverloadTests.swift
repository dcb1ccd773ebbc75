import SwiftUI
import Testing
import TrellisTesting

/// Both a view's parts and a layout, so that a trailing closure could go to the initialiser or to `callAsFunction`.
private struct Strip<Content: View> {
  /// How many initialisers ran.
  var depth: Int = 0

  init(depth: Int, @ViewBuilder content: () -> Content) {
    self.depth = depth
  }
}

extension Strip: Animatable, Layout where Content == EmptyView {
  typealias AnimatableData = EmptyAnimatableData

  init(depth: Int) {
    // This stops short of the end of the stack.
    guard depth < 5 else {
      self.init(depth: depth, content: { EmptyView() })
      return
    }
    self.init(depth: depth + 1) { EmptyView() }
  }

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize { .zero }
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {}
}

private struct Stamp: Transition {
  func body(content: Content, phase: TransitionPhase) -> some View { content }
}

@MainActor private var transitionsMade: [String] = []

extension Transition where Self == Stamp {
  fileprivate static var stamp: Stamp {
    transitionsMade.append("typed")
    return Stamp()
  }
}

extension AnyTransition {
  @MainActor fileprivate static var stamp: AnyTransition {
    transitionsMade.append("erased")
    return .identity
  }
}

/// Where two declarations fit a call, the compiler takes the one that it would take with SwiftUI.
@MainActor
struct OverloadTests {
  @Test func aTrailingClosureGoesToTheInitialiserOfALayout() {
    #expect(Strip<EmptyView>(depth: 0).depth == 1)
  }

  @Test func aTypedTransitionIsPreferred() {
    _ = Text("A").transition(.stamp)
    #expect(transitionsMade == ["typed"])
  }
}
