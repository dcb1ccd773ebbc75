import Foundation
import TrellisCore

/// A view that animates through some phases, for ever or once for each change of a value.
public struct PhaseAnimator<Phase: Equatable, Content: View> {
  private let phases: [Phase]
  private let trigger: Trigger?
  private let content: (Phase) -> Content
  private let animation: (Phase) -> Animation?

  /// How many phases have been entered since the first.
  @State private var step: Int = 0
  /// How long until the next phase, if there is to be one.
  @State private var wait: Double? = nil
  @State private var presence: [Post<Bool>] = []

  /// Creates a view that goes through the phases and back to the first whenever `trigger` changes.
  public init(
    _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    (self.phases, self.trigger, self.content, self.animation) = (Array(phases), Trigger(trigger), content, animation)
  }

  /// Creates a view that goes round the phases for as long as it is shown.
  public init(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    (self.phases, trigger, self.content, self.animation) = (Array(phases), nil, content, animation)
  }
}

extension PhaseAnimator: View, BuiltInView {
  public var body: some View {
    Group { if !phases.isEmpty { content(phases[step % phases.count]) } }
      .onClock(after: presence.isEmpty ? nil : wait, id: step) { enter(step + 1) }
      .onChange(of: trigger) { enter((step / max(1, phases.count) + 1) * phases.count + 1) }
      .onChange(of: trigger == nil && phases.count > 1, initial: true) { if $1 { enter(step + 1) } }
      .posting(true, to: $presence, while: .shown)
      .reporting(
        phases.isEmpty ? "A PhaseAnimator has no phases, and shows nothing." : nil, hint: "Give it at least one.")
  }

  private func enter(_ next: Int) {
    guard phases.count > 1 else { return }
    let animation: Animation? = animation(phases[next % phases.count])
    // At least a frame, so that phases with no animation do not keep the app busy.
    wait = trigger != nil && next % phases.count == 0 ? nil : max(1.0 / 60, animation?.seemingDuration ?? 0)
    withAnimation(animation) { step = next }
  }
}

/// A value of any type whose changes start something.
struct Trigger: Equatable {
  private let value: any Equatable

  init(_ value: some Equatable) {
    self.value = value
  }

  static func == (first: Trigger, second: Trigger) -> Bool {
    func equals<Value: Equatable>(_ value: Value) -> Bool { second.value as? Value == value }
    return equals(first.value)
  }
}

extension View {
  /// Animates this view through some phases and back to the first, whenever `trigger` changes.
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    PhaseAnimator(phases, trigger: trigger, content: { content(placeholder, $0) }, animation: animation)
  }

  /// Animates this view round some phases for as long as it is shown.
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    PhaseAnimator(phases, content: { content(placeholder, $0) }, animation: animation)
  }

  var placeholder: PlaceholderContentView<Self> { PlaceholderContentView(view: AnyView(self)) }
}
