import Foundation
import TrellisCore

/// A short motion for an icon.
public struct SymbolEffect: Hashable, Sendable {
  fileprivate var scale: Double = 1
  fileprivate var opacity: Double = 1
  fileprivate var degrees: Double = 0
  fileprivate var duration: Double = 0.5

  public static let pulse: SymbolEffect = SymbolEffect(opacity: 0.35)
  public static let bounce: SymbolEffect = SymbolEffect(scale: 1.25, duration: 0.18)
  public static let breathe: SymbolEffect = SymbolEffect(scale: 1.12, opacity: 0.7, duration: 1)
  public static let wiggle: SymbolEffect = SymbolEffect(degrees: 14, duration: 0.12)
  public static let rotate: SymbolEffect = SymbolEffect(degrees: 180)
  /// An icon here has one layer, so it pulses.
  public static let variableColor: SymbolEffect = .pulse
  /// For `contentTransition`.
  public static let replace: SymbolEffect = SymbolEffect(opacity: 0)

  public static let automatic: SymbolEffect = .replace
  public static let downUp: SymbolEffect = .replace
  public static let upUp: SymbolEffect = .replace
  public static let offUp: SymbolEffect = .replace
  /// For `transition`.
  public static let appear: SymbolEffect = .replace
  public static let disappear: SymbolEffect = .replace
  public static let drawOn: SymbolEffect = .replace
  public static let drawOff: SymbolEffect = .replace

  /// The effect with the icon shrinking, and not growing.
  public var down: SymbolEffect {
    SymbolEffect(scale: min(scale, 1 / scale), opacity: opacity, degrees: degrees, duration: duration)
  }
  public var up: SymbolEffect { self }
  public var clockwise: SymbolEffect {
    SymbolEffect(scale: scale, opacity: opacity, degrees: abs(degrees), duration: duration)
  }
  public var counterClockwise: SymbolEffect {
    SymbolEffect(scale: scale, opacity: opacity, degrees: -abs(degrees), duration: duration)
  }

  /// An icon here has no parts to carry over, so it is always the fallback.
  public func magic(fallback: SymbolEffect) -> SymbolEffect { fallback }
  // These order an icon's layers.
  public var byLayer: SymbolEffect { self }
  public var individually: SymbolEffect { self }
  public var wholeSymbol: SymbolEffect { self }
  public var iterative: SymbolEffect { self }
  public var reversing: SymbolEffect { self }
  public var nonReversing: SymbolEffect { self }
  public var cumulative: SymbolEffect { self }
  public var dimInactiveLayers: SymbolEffect { self }
  public var hideInactiveLayers: SymbolEffect { self }
  public var downUp: SymbolEffect { self }
  public var upUp: SymbolEffect { self }
  public var offUp: SymbolEffect { self }
}

/// How often and how fast an effect plays.
public struct SymbolEffectOptions: Hashable, Sendable {
  fileprivate var count: Int? = nil
  fileprivate var rate: Double = 1
  fileprivate var pause: Double = 0

  /// How an effect plays again.
  public struct RepeatBehavior: Hashable, Sendable {
    fileprivate let count: Int?
    fileprivate let delay: Double?

    public static let continuous: RepeatBehavior = .periodic()
    public static let periodic: RepeatBehavior = .periodic()

    /// Some times, or with `nil` for ever, with some seconds in between.
    public static func periodic(_ count: Int? = nil, delay: Double? = nil) -> RepeatBehavior {
      RepeatBehavior(count: count, delay: delay)
    }
  }

  public static func `repeat`(_ behavior: RepeatBehavior) -> SymbolEffectOptions {
    SymbolEffectOptions().repeat(behavior)
  }

  public func `repeat`(_ behavior: RepeatBehavior) -> SymbolEffectOptions {
    SymbolEffectOptions(count: behavior.count ?? .max, rate: rate, pause: max(0, behavior.delay ?? 0))
  }

  public static let `default`: SymbolEffectOptions = SymbolEffectOptions()
  public static let repeating: SymbolEffectOptions = .repeat(nil)
  public static let nonRepeating: SymbolEffectOptions = .repeat(1)

  /// With `nil`, for ever.
  public static func `repeat`(_ count: Int?) -> SymbolEffectOptions { SymbolEffectOptions().repeat(count) }
  public static func speed(_ speed: Double) -> SymbolEffectOptions { SymbolEffectOptions().speed(speed) }

  public func `repeat`(_ count: Int?) -> SymbolEffectOptions { SymbolEffectOptions(count: count ?? .max, rate: rate) }
  public func speed(_ speed: Double) -> SymbolEffectOptions {
    SymbolEffectOptions(count: count, rate: rate * speed, pause: pause)
  }
}

extension ContentTransition {
  /// Fades from one icon to the next.
  public static var symbolEffect: ContentTransition { .opacity }
  /// Fades from one icon to the next.
  public static func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default) -> ContentTransition
  { .opacity }
}

/// Grows and shrinks an icon, which has no layers or strokes to show in turn.
public struct SymbolEffectTransition: Transition {
  nonisolated public init(effect: SymbolEffect, options: SymbolEffectOptions) {}

  public func body(content: Content, phase: TransitionPhase) -> some View {
    ScaleTransition(0).apply(content: content, phase: phase)
  }
}

extension Transition where Self == SymbolEffectTransition {
  public static var symbolEffect: Self { symbolEffect(.appear) }

  public static func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default) -> Self {
    Self(effect: effect, options: options)
  }
}

extension View {
  /// Plays an effect on the view, again and again while it is active.
  nonisolated public func symbolEffect(
    _ effect: SymbolEffect, options: SymbolEffectOptions = .default, isActive: Bool = true
  ) -> some View {
    modifier(Playing(effect: effect, options: options, isActive: isActive, value: isActive))
  }

  /// Plays an effect on the view whenever `value` changes.
  nonisolated public func symbolEffect(
    _ effect: SymbolEffect, options: SymbolEffectOptions = .default, value: some Equatable
  ) -> some View {
    modifier(Playing(effect: effect, options: options, isActive: nil, value: value))
  }
}

private struct Playing<Value: Equatable> {
  let effect: SymbolEffect
  let options: SymbolEffectOptions
  /// `nil` for an effect that a change sets off.
  let isActive: Bool?
  let value: Value
  /// How many strokes, out and back, are still to be made.
  @State var strokes: Int = 0
  @State var isOut: Bool = false
}

extension Playing: ViewModifier, BuiltInView {
  private var duration: Double { options.rate > 0 ? max(0.03, effect.duration / options.rate) : 0.03 }

  func body(content: Content) -> some View {
    content.scaleEffect(isOut ? effect.scale : 1).rotationEffect(.degrees(isOut ? effect.degrees : 0)).opacity(
      isOut ? effect.opacity : 1
    )
    .onClock(after: isOut ? duration : strokes > 0 ? duration + options.pause : nil, id: strokes) { stroke() }
    .onChange(of: value, initial: isActive == true) {
      strokes = isActive == false ? 0 : 2 * min(max(0, options.count ?? (isActive == nil ? 1 : .max)), .max / 2)
      stroke()
    }
  }

  private func stroke() {
    let goesOut: Bool = strokes > 0 && !isOut
    strokes = max(0, strokes - 1)
    withAnimation(.easeInOut(duration: duration)) { isOut = goesOut }
  }
}
