/// Works out a velocity from the last tenth of a second.
package struct Speedometer {
  private var samples: [(position: SIMD2<Double>, time: Double)] = []

  package init() {}

  package mutating func velocity(at position: SIMD2<Double>, time: Double) -> SIMD2<Double> {
    samples.append((position, time))
    // An old sample serves until there is a later one to measure from.
    while samples.count > 1, samples[0].time < time - 0.1, samples[1].time < time { samples.removeFirst() }
    if samples.count > 128 { samples.remove(at: 1) }
    guard time > samples[0].time else { return .zero }
    // Events that were queued arrive together, which says nothing of their speed.
    return (position - samples[0].position) / max(time - samples[0].time, 1.0 / 120)
  }
}
