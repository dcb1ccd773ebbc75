import Foundation
import TrellisCore
import TrellisGraph

/// A view that is made again in each frame, from a value that follows some keyframes.
public struct KeyframeAnimator<Value, KeyframePath: Keyframes<Value>, Content: View> {
  private let initialValue: Value
  private var trigger: Trigger? = nil
  private var isRepeating: Bool = false
  private let content: (Value) -> Content
  private let keyframes: (Value) -> KeyframePath
  @State private var presence: [Post<Bool>] = []

  /// Creates a view that plays the keyframes, from the value that it has, whenever `trigger` changes.
  public init(
    initialValue: Value, trigger: some Equatable, @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
  ) {
    self.init(initialValue: initialValue, repeating: false, content: content, keyframes: keyframes)
    self.trigger = Trigger(trigger)
  }

  /// Creates a view that plays the keyframes again and again, or else stays at their start.
  public init(
    initialValue: Value, repeating: Bool = true, @ViewBuilder content: @escaping (Value) -> Content,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
  ) {
    (self.initialValue, isRepeating, self.content, self.keyframes) = (initialValue, repeating, content, keyframes)
  }
}

extension KeyframeAnimator: View, BuiltInView {
  public var body: some View {
    Playing(animator: self, isShown: !presence.isEmpty).posting(true, to: $presence, while: .shown)
  }

  private struct Playing: PrimitiveView {
    let animator: KeyframeAnimator
    let isShown: Bool

    var body: Never { noBody(Self.self) }

    static func makeList(_ view: Field<Self>, in context: ViewContext) -> ViewList {
      let value: Attribute<Value> = context.subgraph.rule(
        Playhead(view: view, clock: context.services.clock), evaluation: .barrier)
      let content: Attribute<Content> = context.observingRule {
        (view.evaluate().animator.content, value.value)
      } _: {
        $0($1)
      }
      return context.makeList(Field(content))
    }

    static func memberCount(_ counter: MemberCounter) -> Int? { counter.count(Content.self) }
  }

  @MainActor
  private struct Playhead: @MainActor StatefulRule, @MainActor CustomStringConvertible {
    let view: Field<Playing>
    let clock: AnimationClock
    var trigger: Trigger? = nil
    var playing: (timeline: KeyframeTimeline<Value>, start: Double)? = nil

    var description: String { "value of KeyframeAnimator" }

    mutating func evaluate(in context: borrowing RuleContext<Value>) -> Value {
      let (animator, isShown): (KeyframeAnimator, Bool) = (view.evaluate().animator, view.evaluate().isShown)
      let current: Value = animator.trigger == nil ? animator.initialValue : context.lastValue ?? animator.initialValue
      let old: Trigger? = exchange(&trigger, with: animator.trigger)
      if animator.trigger == nil, !(animator.isRepeating && isShown) {
        playing = nil
      } else if animator.isRepeating ? playing == nil : old != nil && old != animator.trigger {
        playing = (KeyframeTimeline(initialValue: current) { animator.keyframes(current) }, clock.now)
      }
      guard let (timeline, start) = playing else { return current }
      let time: Double = clock.now - start
      guard timeline.duration > 0, animator.isRepeating || time < timeline.duration - 1e-9 else {
        playing = nil
        return timeline.value(progress: 1)
      }
      clock.awaitFrame()
      return timeline.value(time: time.truncatingRemainder(dividingBy: timeline.duration))
    }
  }
}

extension View {
  /// Plays some keyframes on this view whenever `trigger` changes.
  public func keyframeAnimator<Value>(
    initialValue: Value, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    KeyframeAnimator(
      initialValue: initialValue, trigger: trigger, content: { [placeholder] in content(placeholder, $0) },
      keyframes: keyframes)
  }

  /// Plays some keyframes on this view again and again.
  public func keyframeAnimator<Value>(
    initialValue: Value, repeating: Bool = true,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
    @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
  ) -> some View {
    KeyframeAnimator(
      initialValue: initialValue, repeating: repeating, content: { [placeholder] in content(placeholder, $0) },
      keyframes: keyframes)
  }
}
