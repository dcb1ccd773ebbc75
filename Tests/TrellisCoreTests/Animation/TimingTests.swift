import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct TimingTests {
  private let dial: Dial<Double> = Dial(0)
  private let host: TestHost

  init() {
    host = dial.host { tile("box").offset(x: $0) }
  }

  private var x: Double { ((try? host.frame(of: "box").minX) ?? .nan) - 190 }

  /// Where a move from 0 to 1 is after each of some further times.
  private func samples(_ animation: Animation, after times: [Double]) -> [Double] {
    dial.set(0, .linear(duration: 0), in: host)
    dial.set(1, animation, in: host)
    return times.map { time in
      host.advance(time)
      return (x * 100).rounded() / 100
    }
  }

  @Test func theCurvesHaveTheirValuesAndLastTheirTime() {
    let curves: [(Animation, [Double])] = [
      (.linear, [0.25, 0.5, 0.75]), (.easeIn, [0.09, 0.32, 0.62]), (.easeOut, [0.38, 0.68, 0.91]),
      (.easeInOut, [0.13, 0.5, 0.87]),
    ]
    for (animation, values) in curves {
      #expect(samples(animation, after: [0.0875, 0.0875, 0.0875]) == values && host.isAnimating)
      host.advance(0.0875)
      #expect(x == 1 && !host.isAnimating)
    }
  }

  @Test func springsHaveTheirConstants() {
    let spring: Spring = Spring(duration: 0.5, bounce: 0.3)
    #expect(spring.stiffness ≈ 157.91)
    #expect(spring.damping ≈ 17.59)
    #expect(Spring(duration: 1, bounce: -0.5).dampingRatio == 2)
    #expect([Spring.smooth, .snappy, .bouncy].map { ($0.bounce * 100).rounded() } == [0, 15, 30])
    #expect(Animation.default == .spring(response: 0.55, dampingFraction: 1))
    #expect(Animation.spring(response: 0.5) == .spring(response: 0.5, dampingFraction: 0.825))
    #expect(Animation.interactiveSpring == .spring(response: 0.15, dampingFraction: 0.86))
  }

  @Test(arguments: [-0.5, 0, 0.3, 0.9])
  func aSpringSolvesItsEquationAndSettles(bounce: Double) {
    let spring: Spring = Spring(duration: 0.5, bounce: bounce)
    var (position, velocity): (Double, Double) = (0, 3)
    for _ in 0..<30_000 {
      velocity += (spring.stiffness * (1 - position) - spring.damping * velocity) * 1e-5
      position += velocity * 1e-5
    }
    #expect(spring.value(target: 1.0, initialVelocity: 3, time: 0.3) ≈ position)
    #expect(spring.velocity(target: 1.0, initialVelocity: 3, time: 0.3) ≈ velocity)
    let errors: [Double] = (0..<400).map {
      abs(1 - spring.value(target: 1.0, time: spring.settlingDuration * (0.6 + Double($0) / 200)))
    }
    #expect(errors[80...].allSatisfy { $0 <= 0.00101 } && errors[..<80].contains { $0 > 0.001 })
  }

  @Test func theDefaultIsACriticalSpring() {
    let phase: Double = 2 * .pi / 0.55 * 0.2
    let expected: Double = 1 - (1 + phase) * exp(-phase)
    #expect(samples(.default, after: [0.2])[0] ≈ expected)
  }

  @Test func delaySpeedAndRepeats() {
    let line: Animation = .linear(duration: 1)
    #expect(samples(line.delay(1), after: [0.9, 0.6, 0.5]) == [0, 0.5, 1])
    #expect(samples(line.delay(1).speed(2), after: [0.75, 0.25]) == [0.5, 1])
    #expect(samples(line.repeatCount(3), after: [0.25, 1, 1, 0.75]) == [0.25, 0.75, 0.25, 1] && !host.isAnimating)
    #expect(samples(line.repeatForever(autoreverses: false), after: [0.25, 1, 3600]) == [0.25, 0.25, 0.25])
    dial.set(0, nil, in: host)
    host.advance(0.1)
    #expect(x == 0 && !host.isAnimating)
  }

  @Test(arguments: [0, -1, Double.nan, .infinity])
  func aDurationThatMakesNoSenseFinishesAtOnce(duration: Double) {
    let animations: [Animation] = [
      .linear(duration: duration), .spring(duration: duration), .easeIn(duration: duration).repeatForever(),
      .linear.speed(duration),
    ]
    for animation in animations { #expect(samples(animation, after: [0]) == [1] && !host.isAnimating) }
  }

  @Test func anInterruptedSpringKeepsItsVelocityAndCurvesAddUp() {
    let (first, second): (Spring, Spring) = (.bouncy, Spring(duration: 1))
    dial.set(100, .spring(first), in: host)
    host.advance(0.1)
    var (position, velocity): (Double, Double) = (x, first.velocity(target: 100.0, time: 0.1))
    dial.set(0, .spring(second), in: host)
    host.advance(0.1)
    second.update(value: &position, velocity: &velocity, target: 0, deltaTime: 0.1)
    #expect(x ≈ position)
    host.advance(10)
    dial.set(100, in: host)
    host.advance(0.5)
    dial.set(0, in: host)
    host.advance(0.25)
    #expect(x ≈ 50)
  }

  private struct Steps: CustomAnimation {
    let merges: Bool

    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
      time < 2 ? value.scaled(by: time < 1 ? 0 : 0.5) : nil
    }

    func shouldMerge<V: VectorArithmetic>(
      previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>
    ) -> Bool { merges }
  }

  @Test(arguments: [(false, 5.0), (true, 10)])
  func aCustomAnimationRunsBesideTheLastUnlessItMerges(merges: Bool, expected: Double) {
    #expect(
      samples(Animation(Steps(merges: merges)).repeatCount(2, autoreverses: false), after: [1.5, 1, 1, 1]) == [
        0.5, 0, 0.5, 1,
      ])
    dial.set(0, nil, in: host)
    dial.set(10, Animation(Steps(merges: merges)), in: host)
    host.advance(0.5)
    dial.set(20, Animation(Steps(merges: merges)), in: host)
    host.advance(0.75)
    #expect(x == expected)
  }

  @Test func aCompletionRunsOnceWhenItShould() {
    var log: [String] = []
    withAnimation(.linear, {}, completion: { log.append("nothing") })
    #expect(log == ["nothing"])
    withAnimation(.bouncy, { dial.value = 10 }, completion: { log.append("seems") })
    withAnimation(.bouncy, completionCriteria: .removed, { dial.value = 10 }, completion: { log.append("same") })
    host.advance(0.49)
    #expect(log == ["nothing", "same"])
    host.advance(0.02)
    #expect(log.last == "seems" && host.isAnimating)
    host.advance(10)
    withAnimation(.linear(duration: 1)) {
      dial.value = 20
    } completion: {
      withAnimation(.linear(duration: 1), { dial.value = 30 }, completion: { log.append("second") })
    }
    host.advance(1.5)
    #expect(x ≈ 25)
    host.advance(5)
    #expect(log == ["nothing", "same", "seems", "second"])
  }
}
