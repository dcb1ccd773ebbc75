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

  public static let `default`: SymbolEffectOptions = SymbolEffectOptions()
  public static let repeating: SymbolEffectOptions = .repeat(nil)
  public static let nonRepeating: SymbolEffectOptions = .repeat(1)

  /// With `nil`, for ever.
  public static func `repeat`(_ count: Int?) -> SymbolEffectOptions { SymbolEffectOptions().repeat(count) }
  public static func speed(_ speed: Double) -> SymbolEffectOptions { SymbolEffectOptions().speed(speed) }

  public func `repeat`(_ count: Int?) -> SymbolEffectOptions { SymbolEffectOptions(count: count ?? .max, rate: rate) }
  public func speed(_ speed: Double) -> SymbolEffectOptions { SymbolEffectOptions(count: count, rate: rate * speed) }
}

extension ContentTransition {
  /// Fades from one icon to the next.
  public static var symbolEffect: ContentTransition { .opacity }
  /// Fades from one icon to the next.
  public static func symbolEffect(_ effect: SymbolEffect) -> ContentTransition { .opacity }
}

extension Transition where Self == ScaleTransition {
  /// Grows and shrinks an icon.
  public static var symbolEffect: Self { .scale }
  /// Grows and shrinks an icon, which has no layers or strokes to show in turn.
  public static func symbolEffect(_ effect: SymbolEffect) -> Self { .scale }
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
    .onClock(after: strokes > 0 || isOut ? duration : nil, id: strokes) { stroke() }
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
