import Foundation
import TrellisCore

extension EnvironmentValues {
  /// Whether progress of unknown length moves.
  var showsActivity: Bool { allowsControlMotion && !accessibilityReduceMotion }

  /// How a control's parts move.
  var controlAnimation: Animation? { showsActivity && look.behavior.animates ? .easeOut(duration: 0.16) : nil }
}

extension View {
  /// Animates a part of a control when `value` changes, unless motion is reduced or the change has an animation.
  func controlMotion(value: some Equatable) -> some View { modifier(ControlMotion(value: value)) }

  /// Has a sheet, a page or the like come and go with a transition, unless motion is reduced.
  func controlTransition(_ transition: AnyTransition) -> some View {
    modifier(ControlTransition(transition: transition))
  }
}

private struct ControlMotion<Value: Equatable> {
  let value: Value
  @Environment(\.controlAnimation) var animation: Animation?
}

extension ControlMotion: ViewModifier, BuiltInView {
  func body(content: Content) -> some View {
    content.transaction(value: value) { [animation] in
      if !$0.disablesAnimations, $0.animation == nil { $0.animation = animation }
    }
  }
}

private struct ControlTransition {
  let transition: AnyTransition
  @Environment(\.controlAnimation) var animation: Animation?
}

extension ControlTransition: ViewModifier, BuiltInView {
  func body(content: Content) -> some View { content.transition(animation.map(transition.animation) ?? .identity) }
}

/// Goes from 0 to 1 again and again while it is shown. That runs no body, unless the look cannot animate and so
/// takes steps.
struct Looping<Content: View> {
  let period: Double
  let steps: Int
  @ViewBuilder let content: (Double) -> Content
  @State var isShown: Bool = false
  @Environment(\.showsActivity) var moves: Bool
  @Environment(\.controlLook) var look: ControlLook
}

extension Looping: View, BuiltInView {
  var body: some View {
    if !moves {
      content(0)
    } else if !look.behavior.animates {
      TimelineView(.periodic(from: .distantPast, by: period / Double(steps))) { [period, content] in
        content(
          ($0.date.timeIntervalSince(.distantPast) / period + 0.5 / Double(steps)).truncatingRemainder(dividingBy: 1))
      }
    } else {
      content(isShown ? 1 : 0)
        .onAppear { withAnimation(.linear(duration: period).repeatForever(autoreverses: false)) { isShown = true } }
        .onDisappear { isShown = false }
    }
  }
}
