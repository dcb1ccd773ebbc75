import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct MotionTests {
  private let flag: Dial<Bool> = Dial(false)

  @Test func aFrameGrowsAndDisplacesItsSiblingWithNoBodyOrMeasuring() throws {
    let host: TestHost = flag.host { isOn in
      HStack(spacing: 0) {
        tile("a", side: isOn ? 100 : 20)
        tile("b")
      }
    }
    flag.set(true, in: host)
    #expect(try host.frame(of: "a") == CGRect(x: 180, y: 190, width: 20, height: 20))
    let measurements: Int = host.viewGraph.services.measurements
    host.advance(0.5)
    #expect(host.lastUpdate.bodiesRun == 0 && host.viewGraph.services.measurements == measurements)
    #expect(try host.frame(of: "a") == CGRect(x: 160, y: 170, width: 60, height: 60))
    #expect(try host.leaves.map(\.item.frame) == [host.frame(of: "a"), CGRect(x: 220, y: 190, width: 20, height: 20)])
  }

  @Test func aLocalAnimationMovesOnlyItsViewAndOnlyForItsValue() throws {
    let sides: Dial<(a: CGFloat, other: CGFloat)> = Dial((20, 0))
    let host: TestHost = sides.host { sides in
      HStack(spacing: 0) {
        tile("a", side: sides.a + sides.other).animation(.linear(duration: 1), value: sides.a)
        tile("b")
      }
    }
    sides.set((100, 0), nil, in: host)
    host.advance(0.5)
    #expect(try host.frame(of: "a") == CGRect(x: 160, y: 170, width: 60, height: 60))
    #expect(try host.frame(of: "b").minX == 240)
    host.advance(0.5)
    sides.set((100, 20), nil, in: host)
    #expect(try host.frame(of: "a").width == 120 && !host.isAnimating)
  }

  @Test func anInnerAnimationReplacesTheOuterUnlessThatIsDisabled() throws {
    let host: TestHost = flag.host { isOn in
      VStack(spacing: 0) {
        tile("fast").animation(.linear(duration: 0.5), value: isOn)
        tile("still").animation(nil, value: isOn)
        tile("plain")
        tile("slow").transaction { $0.animation = $0.animation?.speed(0.5) }
      }
      .offset(x: isOn ? 100 : 0)
    }
    func offsets() throws -> [CGFloat] {
      try ["fast", "still", "plain", "slow"].map { try host.frame(of: $0).minX - 190 }
    }
    flag.set(true, in: host)
    host.advance(0.25)
    #expect(try offsets() == [50, 100, 25, 12.5])
    host.advance(2)
    withTransaction(\.disablesAnimations, true) { flag.value = false }
    host.update()
    #expect(try offsets() == [0, 0, 0, 0])
  }

  @Test func aBindingAndTheOlderModifierAnimate() throws {
    let host: TestHost = flag.host { tile("box").offset(x: $0 ? 100 : 0) }
    let older: TestHost = flag.host { tile("box").offset(x: $0 ? 100 : 0).animation(.linear(duration: 2)) }
    Bindable(flag).value.animation(.linear(duration: 1)).wrappedValue = true
    for host in [host, older] { host.advance(0.5) }
    #expect(try [host, older].map { try $0.frame(of: "box").minX } == [240, 215])
  }

  private struct Bar: Shape {
    var animatableData: Double

    func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: animatableData, height: 4)) }
  }

  private struct Skid: GeometryEffect {
    var animatableData: Double

    func effectValue(size: CGSize) -> ProjectionTransform {
      ProjectionTransform(CGAffineTransform(translationX: animatableData, y: 0))
    }
  }

  /// Half-way through, each view looks as one that was given the middle value does.
  @Test(arguments: 0..<12)
  func valuesAnimate(kind: Int) {
    let dial: Dial<Double> = Dial(0)
    @ViewBuilder func view(_ t: Double) -> some View {
      let ink: Color = Color(red: t, green: 0, blue: 1 - t)
      switch kind {
      case 0: tile("").opacity(t)
      case 1: tile("").offset(y: 8 * t).scaleEffect(t).rotationEffect(.degrees(720 * t + 10))
      case 2: ink
      case 3: Circle().trim(from: 0, to: t).stroke(ink, lineWidth: 2 + 2 * t)
      case 4: Bar(animatableData: 100 * t)
      case 5: tile("").modifier(Skid(animatableData: 50 * t))
      case 6: Text("ink").foregroundStyle(ink)
      case 7: tile("").cornerRadius(8 * t).blur(radius: 4 * t).shadow(color: ink, radius: 2 + 2 * t).saturation(t)
      case 8: LinearGradient(colors: [ink, .white], startPoint: .top, endPoint: UnitPoint(x: t, y: 1))
      case 9: tile("").rotation3DEffect(.degrees(90 * t), axis: (0, 1, 0))
      case 10: tile("").padding(20 * t).background(Capsule()).position(x: 100 * t, y: 0)
      default: RoundedRectangle(cornerRadius: 10 * t).frame(width: 20 + 100 * t).clipShape(Capsule())
      }
    }
    let host: TestHost = dial.host { view($0) }
    dial.set(1, in: host)
    host.advance(0.5)
    #expect(host.lastUpdate.bodiesRun == 0)
    let still: TestHost = Dial(0.5).host { view($0) }
    #expect(host.drawing == still.drawing && host.diagnostics.isEmpty)
  }

  private struct Counting: View, @MainActor Animatable {
    var animatableData: Double

    var body: some View { Text("\(Int(animatableData))") }
  }

  @Test func anAnimatableViewRunsItsBodyEachFrame() {
    let host: TestHost = flag.host { Counting(animatableData: $0 ? 100 : 0) }
    flag.set(true, in: host)
    host.advance(0.25)
    #expect(host.texts == ["25"] && host.lastUpdate.bodiesRun == 1)
    host.advance(1)
    #expect(host.texts == ["100"] && !host.isAnimating)
  }

  @Test(arguments: [ContentTransition.interpolate, .numericText(), .identity])
  func newTextFadesOrRollsIn(transition: ContentTransition) throws {
    let host: TestHost = flag.host { Text($0 ? "2" : "1").contentTransition(transition) }
    flag.set(true, in: host)
    host.advance(0.25)
    #expect(host.texts == ["2"] && host.leaves.map(\.opacity) == (transition == .identity ? [1] : [0.75, 0.25]))
    #expect(try (host.frame(of: "2").minY > 192) == (transition == .numericText()))
  }

  @Test(arguments: [false, true])
  func rowsMoveToTheirNewPlaces(isLazy: Bool) throws {
    let rows: Dial<[String]> = Dial(["a", "b", "c"])
    let host: TestHost = rows.host { names in
      if isLazy { List(names, id: \.self) { Text($0) } } else { VStack { ForEach(names, id: \.self) { Text($0) } } }
    }
    let middle: CGFloat = try host.frame(of: "b").minY
    rows.set(["c", "b", "a"], in: host)
    host.advance(0.5)
    #expect(try ["a", "b", "c"].map { try host.frame(of: $0).minY } == [middle, middle, middle])
  }

  @Test func aScrollIsAnimatedButTheWheelIsNot() throws {
    let host: TestHost = flag.host { isOn in
      ScrollViewReader { proxy in
        ScrollView { VStack(spacing: 0) { ForEach(0..<50) { tile("\($0)").id($0) } } }
          .onChange(of: isOn) { withAnimation(.linear(duration: 1)) { proxy.scrollTo(20, anchor: .top) } }
      }
    }
    flag.set(true, nil, in: host)
    host.advance(0.5)
    #expect(try host.frame(of: "20").minY == 200)
    host.scroll(by: CGSize(width: 0, height: 50))
    #expect(try host.frame(of: "20").minY == 150)
  }

  @Test func aSpinnerCostsTheSameBesideAnyNumberOfRowsAndNothingOnceItHasGone() {
    func visits(rows: Int) -> Int {
      let state: Dial<Int> = Dial(0)
      let host: TestHost = TestHost(Spinning(state: state, rows: rows), tracing: false)
      state.set(1, .linear(duration: 1).repeatForever(autoreverses: false), in: host)
      host.advance(0.1)
      host.advance(3600.1)
      let visits: Int = host.lastUpdate.attributesVisited
      state.set(2, nil, in: host)
      host.advance(0.1)
      host.advance(0.1)
      #expect(!host.isAnimating && host.lastUpdate.attributesVisited == 0)
      return visits
    }
    let few: Int = visits(rows: 100)
    #expect((1..<30).contains(few) && visits(rows: 10_000) <= few + 2)
  }

  private struct Spinning: View {
    struct Spinner: View {
      let state: Dial<Int>

      var body: some View {
        ZStack { if state.value < 2 { tile("").rotationEffect(.degrees(Double(state.value) * 360)) } }.frame(
          width: 20, height: 20)
      }
    }

    let state: Dial<Int>
    let rows: Int

    var body: some View {
      ScrollView {
        VStack {
          Spinner(state: state)
          ForEach(0..<rows, id: \.self) { _ in Text("row") }
        }
      }
    }
  }
}

extension TestHost {
  /// All that is drawn, without the numbers that differ from host to host.
  var drawing: String {
    String(describing: viewGraph.displayList.items().map { ($0.frame, $0.content) }).replacing(
      /(identity|version): \d+/, with: "")
  }
}
