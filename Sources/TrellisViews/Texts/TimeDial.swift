import Foundation
import TrellisCore

/// Writes a length of time as a clock does, as in 1:02:03.45.
struct TimeDial: Codable, Hashable, Sendable {
  struct Reading {
    let string: String
    /// What the string says, and the least by which that can change.
    let seconds: Double
    let step: Double
  }

  let showsHours: Bool
  let fieldCount: Int
  let precision: Duration
  let padsFirstField: Bool

  func reading(of time: Double, rounding rule: FloatingPointRoundingRule, in locale: Locale) -> Reading {
    let time: Double = time < 1e12 ? time : 0
    let finest: Double = max(precision / .seconds(1), 0.001)
    let places: Int = finest < 1 ? Int((-log10(finest) - 0.001).rounded(.up)) : 0
    let hasHours: Bool = showsHours && (rule == .up ? time > 3599 : time >= 3600)
    let all: [Double] = (hasHours ? [3600] : []) + [60, 1] + (places > 0 ? [pow(10, -Double(places))] : [])
    let units: [Double] = Array(
      all.prefix(max(1, min(fieldCount, all.count { $0 >= min(finest, 1) || $0 < 1 && places > 0 }))))
    let step: Double = units[units.count - 1]
    // A date is a sum of floating-point numbers, and may fall just short of a step.
    let steps: Int = Int((time / step + (rule == .up ? -0.001 : 0.001)).rounded(rule))
    var rest: Int = steps
    var string: String = ""
    for unit: Double in units {
      let size: Int = Int((unit / step).rounded())
      let digits: Int = unit < 1 ? places : string.isEmpty && !padsFirstField ? 1 : 2
      string += unit < 1 ? locale.decimalSeparator ?? "." : string.isEmpty ? "" : ":"
      string += (rest / size).formatted(.number.precision(.integerLength(digits...)).grouping(.never).locale(locale))
      rest %= size
    }
    return Reading(string: string, seconds: Double(steps) * step, step: step)
  }
}
