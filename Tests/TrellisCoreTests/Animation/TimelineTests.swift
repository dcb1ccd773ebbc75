import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct TimelineTests {
  private let count: Dial<Int> = Dial(0)

  private func offsets(of host: TestHost, after times: [Double]) throws -> [CGFloat] {
    try times.map { time in
      host.advance(time)
      return try (host.frame(of: "box").minX - 190).rounded()
    }
  }

  @Test func aPeriodicTimelineWakesOnlyAtItsDatesAndSkipsThoseItMissed() {
    let start: Date = .now
    let host: TestHost = count.host { _ in
      TimelineView(.periodic(from: start, by: 1000)) { Text("\(Int($0.date.timeIntervalSince(start).rounded()))") }
    }
    host.advance(500)
    #expect((host.texts, host.lastUpdate.attributesVisited, host.isAnimating) == (["0"], 0, false))
    host.advance(500)
    let visits: Int = host.lastUpdate.attributesVisited
    #expect(host.texts == ["1,000"])
    host.advance(1_000_000)
    #expect(host.texts == ["1,001,000"] && host.lastUpdate.attributesVisited < 3 * visits)
  }

  @Test func anAnimationTimelineRunsEachFrameUnlessPausedOrCovered() {
    var dates: [Date] = []
    func note(_ date: Date) -> Text {
      dates.append(date)
      return Text("")
    }
    let host: TestHost = count.host { state in
      TimelineView(.animation(paused: state == 1)) { note($0.date) }.covered(state == 2)
    }
    host.advance(0.25)
    #expect(dates[dates.count - 1].timeIntervalSince(dates[0]) ≈ 0.25)
    for (state, runs) in [(1, false), (0, true), (2, false)] {
      count.set(state, nil, in: host)
      host.advance(0.1)
      #expect(host.isAnimating == runs)
    }
  }

  @Test func phasesFollowATriggerOrGoRound() throws {
    let once: TestHost = count.host { count in
      tile("box").phaseAnimator([0, 100, 20], trigger: count) {
        $0.offset(x: $1)
      } animation: { _ in
        .linear(duration: 1)
      }
    }
    #expect(try offsets(of: once, after: [5]) == [0])
    count.set(1, nil, in: once)
    #expect(try offsets(of: once, after: [0.5, 1, 1, 5]) == [50, 60, 10, 0] && !once.isAnimating)
    let always: TestHost = count.host { _ in
      PhaseAnimator([0, 100]) {
        tile("box").offset(x: $0)
      } animation: { _ in
        .linear(duration: 1)
      }
    }
    #expect(try offsets(of: always, after: [0.25, 1, 10]) == [25, 75, 75])
  }

  private struct Pose {
    var x: CGFloat = 0
    var angle: Angle = .zero
  }

  @Test func keyframesGiveTheirValues() {
    let timeline: KeyframeTimeline<Pose> = KeyframeTimeline(initialValue: Pose()) {
      KeyframeTrack(\.x) {
        LinearKeyframe(10, duration: 1)
        MoveKeyframe(100)
        for target: CGFloat in [110, 120] { CubicKeyframe(target, duration: 1) }
      }
      KeyframeTrack(\.angle) { SpringKeyframe(.degrees(90), duration: 4, spring: .bouncy) }
    }
    #expect(timeline.duration == 4)
    #expect([0.5, 1, 1.5, 2, 2.5, 9].map { timeline.value(time: $0).x } == [5, 100, 103.75, 110, 116.25, 120])
    #expect(timeline.value(time: 0.2).angle.degrees ≈ Spring.bouncy.value(target: 90.0, time: 0.2))
  }

  @Test func aKeyframeAnimatorPlaysOnceOrRepeats() throws {
    let once: TestHost = count.host { count in
      tile("box").keyframeAnimator(initialValue: 0.0, trigger: count) {
        $0.offset(x: $1)
      } keyframes: { start in
        LinearKeyframe(start + 100, duration: 1)
        LinearKeyframe(start + 10, duration: 1)
      }
    }
    count.set(1, nil, in: once)
    #expect(try offsets(of: once, after: [0.5, 1, 5]) == [50, 55, 10] && !once.isAnimating)
    let always: TestHost = count.host { _ in
      KeyframeAnimator(initialValue: 0.0) {
        tile("box").offset(x: $0)
      } keyframes: { _ in
        LinearKeyframe(100, duration: 1)
      }
    }
    #expect(try offsets(of: always, after: [0.25, 1]) == [25, 25])
  }
}
