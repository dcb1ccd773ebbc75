import Foundation
import TrellisCore

/// One keyframe, whatever its kind.
struct KeyframeStep<Vector: VectorArithmetic> {
  enum Form {
    case line(UnitCurve)
    case cubic(start: Vector?, end: Vector?)
    case spring(Spring, start: Vector?)
  }

  let target: Vector
  let duration: Double
  let form: Form

  init(target: Vector, duration: Double, form: Form) {
    (self.target, self.duration, self.form) = (target, duration > 0 && duration.isFinite ? duration : 0, form)
  }

  /// Where the value is after some time, and how fast it moves, given both at the start.
  fileprivate func state(at time: Double, from value: Vector, velocity: Vector, next: KeyframeStep?) -> (
    value: Vector, velocity: Vector
  ) {
    guard duration > 0 else { return (target, .zero) }
    let (way, t): (Vector, Double) = (target - value, time / duration)
    switch form {
    case .line(let curve):
      return (value + way.scaled(by: curve.value(at: t)), way.scaled(by: curve.velocity(at: t) / duration))
    case .spring(let spring, let start):
      return (
        value + spring.value(target: way, initialVelocity: start ?? velocity, time: time),
        spring.velocity(target: way, initialVelocity: start ?? velocity, time: time)
      )
    case .cubic(let start, let end):
      // A Hermite curve, between the two values and the two velocities.
      let first: Vector = (start ?? velocity).scaled(by: duration)
      let last: Vector = (end ?? next?.velocity(after: self, from: value) ?? .zero).scaled(by: duration)
      let place: Vector =
        way.scaled(by: t * t * (3 - 2 * t)) + first.scaled(by: t * (1 - t) * (1 - t)) + last.scaled(by: t * t * (t - 1))
      let slope: Vector =
        way.scaled(by: 6 * t * (1 - t)) + first.scaled(by: (1 - t) * (1 - 3 * t)) + last.scaled(by: t * (3 * t - 2))
      return (value + place, slope.scaled(by: 1 / duration))
    }
  }

  /// The velocity with which a cubic step that starts at `value` should reach this one.
  private func velocity(after previous: KeyframeStep, from value: Vector) -> Vector {
    guard duration > 0 else { return .zero }
    return switch form {
    case .line(let curve): (target - previous.target).scaled(by: curve.velocity(at: 0) / duration)
    case .cubic(let start, _): start ?? (target - value).scaled(by: 1 / (previous.duration + duration))
    case .spring(_, let start): start ?? .zero
    }
  }

  /// Where some steps have taken a value after some time.
  static func value(of steps: [KeyframeStep], from initial: Vector, at time: Double) -> Vector {
    var (state, rest): ((value: Vector, velocity: Vector), Double) = ((initial, .zero), time > 0 ? time : 0)
    for (index, step) in steps.enumerated() {
      let next: KeyframeStep? = index + 1 < steps.count ? steps[index + 1] : nil
      state = step.state(at: min(rest, step.duration), from: state.value, velocity: state.velocity, next: next)
      if rest < step.duration { break }
      rest -= step.duration
    }
    return state.value
  }
}
