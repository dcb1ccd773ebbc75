import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct TransitionTests {
  private let flag: Dial<Bool> = Dial(false)
  private let log: Dial<[String]> = Dial([])

  private func host(_ transition: AnyTransition) -> TestHost {
    flag.host { isOn in
      ZStack { if isOn { tile("box", side: 100).transition(transition) } }.frame(width: 100, height: 100)
    }
  }

  @Test func aViewFadesInAndOutAndTakesNoInputAsItGoes() throws {
    let host: TestHost = flag.host { [log] isOn in
      VStack(spacing: 0) {
        if isOn {
          Text("new").onTapGesture { log.value.append("tap") }
            .onAppear { log.value.append("appear") }.onDisappear { log.value.append("disappear") }
        }
        Text("old")
      }
    }
    for isOn in [true, false] { flag.set(isOn, nil, in: host) }
    log.value = []
    let before: Int = host.viewGraph.graph.counters.attributes
    flag.set(true, in: host)
    host.advance(0.25)
    #expect(try host.leaves.map(\.opacity) == [0.25, 1] && host.frame(of: "old").minY == 194)
    try host.tap("new")
    host.advance(1)
    flag.set(false, in: host)
    host.advance(0.25)
    try host.tap("new")
    #expect((host.texts, host.leaves.map(\.opacity), log.value) == (["new", "old"], [0.75, 1], ["appear", "tap"]))
    host.advance(0.75)
    #expect((host.texts, log.value.last, host.isAnimating) == (["old"], "disappear", false))
    #expect(host.viewGraph.graph.counters.attributes == before)
  }

  private struct Drop: Transition {
    func body(content: Content, phase: TransitionPhase) -> some View { content.offset(y: 40 * phase.value) }
  }

  private struct Aside: ViewModifier {
    let x: CGFloat

    func body(content: Content) -> some View { content.offset(x: x) }
  }

  @Test func eachTransitionIsWhereItShouldBeHalfWay() throws {
    func rect(_ x: CGFloat, _ y: CGFloat, _ side: CGFloat = 100) -> CGRect {
      CGRect(x: 150 + x, y: 150 + y, width: side, height: side)
    }
    let cases: [(AnyTransition, CGRect, CGRect)] = [
      (.slide, rect(-50, 0), rect(50, 0)), (.move(edge: .top), rect(0, -50), rect(0, -50)),
      (.push(from: .bottom), rect(0, 50), rect(0, -50)),
      (.scale(scale: 0.5, anchor: .topLeading), rect(0, 0, 75), rect(0, 0, 75)),
      (.offset(x: 20).combined(with: .offset(y: 40)), rect(10, 20), rect(10, 20)),
      (.asymmetric(insertion: .offset(x: 20), removal: .offset(y: 20)), rect(10, 0), rect(0, 10)),
      (AnyTransition(Drop()), rect(0, -20), rect(0, 20)),
      (.modifier(active: Aside(x: 60), identity: Aside(x: 0)), rect(30, 0), rect(30, 0)),
    ]
    for (transition, coming, going) in cases {
      let host: TestHost = host(transition)
      for (isOn, frame) in [(true, coming), (false, going)] {
        flag.set(isOn, in: host)
        host.advance(0.5)
        #expect(try host.frame(of: "box") == frame)
        host.advance(0.5)
      }
      #expect(host.leaves.isEmpty && !host.isAnimating)
    }
  }

  @Test func aTransitionNeedsAnAnimationAndMayBringItsOwn() {
    let hosts: [TestHost] = [host(.opacity), host(.opacity.animation(.linear(duration: 2)))]
    flag.value = true
    for host in hosts { host.advance(0.5) }
    #expect(hosts.map { $0.leaves.map(\.opacity) } == [[1], [0.25]])
    let instant: TestHost = host(.identity)
    flag.set(false, in: instant)
    #expect(instant.leaves.isEmpty)
  }

  @Test func aViewThatComesBackGoesOnFromWhereItWas() throws {
    flag.value = true
    let host: TestHost = flag.host { [log] isOn in
      ZStack {
        if isOn { Text("x").onAppear { log.value.append("+") }.onDisappear { log.value.append("-") } }
      }
      .animation(.linear(duration: 1), value: isOn)
    }
    flag.set(false, nil, in: host)
    host.advance(0.25)
    flag.set(true, nil, in: host)
    #expect(host.texts == ["x"])
    #expect(host.leaves[0].opacity ≈ 0.75)
    host.advance(0.3)
    #expect(log.value == ["+"] && host.leaves.map(\.opacity) == [1])
  }

  @Test func aNewIDCrossFades() {
    let host: TestHost = flag.host { Text($0 ? "b" : "a").id($0).padding() }
    flag.set(true, in: host)
    host.advance(0.25)
    #expect(host.texts == ["a", "b"] && host.leaves.map(\.opacity) == [0.75, 0.25])
  }

  @Test func aLazyRowFadesWhenItIsRemovedButNotWhenItComesIntoSight() {
    let rows: Dial<[Int]> = Dial(Array(0..<1000))
    let host: TestHost = rows.host { rows in
      ScrollView { LazyVStack(spacing: 0) { ForEach(rows, id: \.self) { Text("\($0)") } } }
    }
    rows.set(Array(0..<1000).filter { $0 != 3 }, in: host)
    host.advance(0.5)
    #expect(host.leaves.count { $0.opacity < 1 } == 1 && host.texts.contains("3"))
    host.advance(0.5)
    rows.set(Array(0..<1000), in: host)
    host.advance(0.25)
    #expect(host.leaves.map(\.opacity).filter { $0 < 1 } == [0.25])
  }

  private struct Hero: View {
    let isOn: Bool
    @Namespace private var space: Namespace.ID

    var body: some View {
      ZStack {
        if isOn {
          Color.red.accessibilityIdentifier("large").matchedGeometryEffect(id: 1, in: space).frame(
            width: 100, height: 100
          ).offset(x: 100)
        } else {
          VStack {
            Color.blue.accessibilityIdentifier("small").matchedGeometryEffect(id: 1, in: space).frame(
              width: 20, height: 20)
          }
        }
        Color.green.accessibilityIdentifier("follower").matchedGeometryEffect(id: 1, in: space, isSource: false).frame(
          width: 5, height: 5)
      }
      .frame(width: 400, height: 400)
    }
  }

  @Test func matchedViewsTravelTogether() throws {
    let host: TestHost = flag.host { Hero(isOn: $0) }
    #expect(try host.frame(of: "follower") == CGRect(x: 190, y: 190, width: 20, height: 20))
    flag.set(true, in: host)
    host.advance(0.5)
    #expect(host.lastUpdate.bodiesRun == 0)
    for name in ["large", "small", "follower"] {
      #expect(try host.frame(of: name) == CGRect(x: 220, y: 170, width: 60, height: 60), "\(name)")
    }
    host.advance(0.5)
    #expect(try host.frame(of: "large") == host.frame(of: "follower") && host.leaves.count == 2)
    host.advance(0.01)
    #expect(host.diagnostics.isEmpty && !host.isAnimating)
  }
}
