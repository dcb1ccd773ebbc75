import SwiftUI
import Testing
import TrellisTesting

private struct Token: View {
  @State private var place: CGSize = .zero
  @GestureState private var shift: CGSize = .zero

  var body: some View {
    Text("Token")
      .offset(x: place.width + shift.width, y: place.height + shift.height)
      .gesture(
        DragGesture()
          .updating($shift) { drag, shift, _ in shift = drag.translation }
          .onEnded { drag in
            place.width += drag.translation.width
            place.height += drag.translation.height
          }
      )
  }
}

private struct Flick: Gesture {
  let action: (String) -> Void
  @State private var count: Int = 0
  @Environment(\.colorScheme) private var scheme: ColorScheme

  var body: some Gesture {
    DragGesture().onEnded { _ in
      count += 1
      action("\(count) \(scheme)")
    }
  }
}

@MainActor @Suite struct GestureTests {
  private let log: Journal = Journal()

  @Test(arguments: themes) func aViewFollowsADragAndStaysWhereItIsLeft(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { Token() }
    let start: CGRect = try host.frame(of: "Token")
    try host.pressPointer(on: "Token")
    try host.movePointer(by: across(8))
    #expect(try host.frame(of: "Token") == start)
    try host.movePointer(by: across(32, down: 16))
    #expect(try host.frame(of: "Token") == start.offsetBy(dx: 40, dy: 16))
    try host.releasePointer()
    try host.drag("Token", by: across(-16))
    #expect(try host.frame(of: "Token") == start.offsetBy(dx: 24, dy: 16))
    #expect(throws: QueryError.self) { try host.releasePointer() }
  }

  @Test func aDragIsMeasuredInTheSpaceThatItAsksFor() throws {
    let values: Box<[[CGPoint]]> = Box([])
    func drag(_ space: CoordinateSpace) -> some Gesture {
      DragGesture(coordinateSpace: space).onEnded { drag in
        values.value.append([drag.startLocation, drag.location].map { CGPoint(x: $0.x.rounded(), y: $0.y.rounded()) })
      }
    }
    let host: TestHost = show {
      pad().simultaneousGesture(drag(.local)).simultaneousGesture(drag(.named("board")))
        .simultaneousGesture(drag(.global))
        .rotationEffect(.degrees(90)).padding(10).coordinateSpace(name: "board").scaleEffect(2)
    }
    try host.drag("pad", by: across(40))
    #expect(
      values.value == [
        [CGPoint(x: 48, y: 32), CGPoint(x: 48, y: 12)], [CGPoint(x: 58, y: 42), CGPoint(x: 78, y: 42)],
        [CGPoint(x: 160, y: 96), CGPoint(x: 200, y: 96)],
      ])
    #expect(host.diagnostics.isEmpty)
  }

  @Test func aSpaceThatIsMissingIsReported() throws {
    let host: TestHost = show { pad().onTapGesture(coordinateSpace: .named("none")) { log.add("\(Int($0.x))") } }
    try host.tap("pad")
    #expect(log.take() == ["160"])
    #expect(host.diagnostics.count == 1)
  }

  @Test func aViewThatMovesWithItsDragDoesNotDisturbIt() throws {
    let shift: Box<CGSize> = Box(.zero)
    let host: TestHost = show {
      pad().gesture(DragGesture().onChanged { shift.value = $0.translation }).offset(shift.value)
    }
    try host.drag("pad", by: across(80))
    #expect(shift.value == across(80))
  }

  @Test func velocityComesFromTheEndOfTheDrag() throws {
    let last: Box<DragGesture.Value?> = Box(nil)
    let host: TestHost = show { pad().gesture(DragGesture().onEnded { last.value = $0 }) }
    try host.drag("pad", by: across(100), over: .milliseconds(250))
    #expect(last.value?.velocity == across(400))
    #expect(last.value?.predictedEndTranslation == across(200))
    try host.pressPointer(on: "pad")
    host.advance(by: .milliseconds(10))
    try host.movePointer(by: across(100))
    host.advance(by: .milliseconds(300))
    try host.releasePointer()
    #expect(last.value?.predictedEndTranslation == across(100))
  }

  @Test(arguments: themes) func tapsAreCountedByTheHostsClock(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { pad().onTapGesture(count: 2) { log.add("\(Int($0.x)) \(Int($0.y))") } }
    try host.tap("pad")
    host.advance(by: .seconds(1))
    try host.tap("pad")
    host.tap(at: CGPoint(x: 120, y: 70))
    #expect(log.take() == [])
    host.tap(at: CGPoint(x: 121, y: 70))
    #expect(log.take() == ["9 6"])
  }

  @Test(arguments: themes) func aLongPressEndsWhileTheButtonIsDown(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      pad().onLongPressGesture(minimumDuration: 1, pressing: { log.add("\($0)") }, perform: { log.add("done") })
    }
    try host.pressPointer(on: "pad")
    host.advance(by: .milliseconds(999))
    #expect(log.take() == ["true"])
    host.advance(by: .milliseconds(1))
    #expect(log.take() == ["false", "done"])
    try host.releasePointer()
    try host.longPress("pad", for: .milliseconds(900))
    try host.drag("pad", by: across(64), over: .seconds(2))
    host.advance(by: .seconds(5))
    #expect(log.take() == ["true", "false", "true", "false"])
  }

  @Test(arguments: [0, -1, Double.nan]) func aLongPressOfNoDurationEndsAtOnce(duration: Double) throws {
    let host: TestHost = show { pad().onLongPressGesture(minimumDuration: duration) { log.add("done") } }
    try host.pressPointer(on: "pad")
    #expect(log.take() == ["done"])
  }

  @Test(arguments: themes) func pinchesMagnifyAndRotate(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      pad()
        .gesture(MagnificationGesture().onChanged { log.add("\($0)") }.onEnded { log.add("ended \($0)") })
        .gesture(RotateGesture().onEnded { log.add("\($0.rotation.degrees.rounded()) at \($0.startAnchor.x)") })
    }
    try host.magnify("pad", by: 2, isEnding: false)
    for bad: CGFloat in [0, -1, .nan, .infinity] { try host.magnify("pad", by: bad, isEnding: false) }
    try host.magnify("pad", by: 1.5)
    try host.rotate("pad", by: .degrees(30))
    #expect(log.take() == ["2.0", "3.0", "ended 3.0", "30.0 at 0.5"])
  }

  @Test func theWheelMagnifiesWithControlAndOtherwiseScrolls() throws {
    let host: TestHost = show {
      ScrollView {
        pad().gesture(MagnifyGesture().onEnded { log.add("\($0.magnification)") })
        Color.blue.frame(height: 900)
      }
    }
    let frame: CGRect = try host.frame(of: "pad")
    let point: CGPoint = CGPoint(x: frame.midX, y: frame.midY)
    for _ in 0..<2 { host.viewGraph.send(.wheel(point, by: across(0, down: 240), .control)) }
    host.advance(by: .milliseconds(399))
    #expect(try log.take() == [] && host.frame(of: "pad") == frame)
    host.advance(by: .milliseconds(1))
    #expect(log.take() == ["0.25"])
    host.viewGraph.send(.wheel(point, by: across(0, down: 16), .option))
    host.update()
    #expect(try host.frame(of: "pad").minY == frame.minY - 16)
  }

  @Test func aGestureCanNeedKeys() throws {
    let host: TestHost = show { pad().gesture(log.tap("with").modifiers(.command)).gesture(log.tap("without")) }
    try host.tap("pad")
    try host.tap("pad", modifiers: .control)
    #expect(log.take() == ["without", "with"])
  }

  @Test func aCustomGestureHasStateAndAnEnvironment() throws {
    let host: TestHost = show { pad().gesture(Flick(action: log.add)) }
    try host.drag("pad", by: across(20))
    host.colorScheme = .dark
    try host.drag("pad", by: across(20))
    #expect(log.take() == ["1 light", "2 dark"])
  }

  @Test func gesturesCanBeErasedMappedAndAbsent() throws {
    let isOn: Box<Bool> = Box(false)
    let host: TestHost = show {
      pad().gesture(isOn.value ? AnyGesture(DragGesture().map(\.translation.width)).onEnded { log.add("\($0)") } : nil)
    }
    try host.drag("pad", by: across(20))
    isOn.value = true
    try host.drag("pad", by: across(30))
    #expect(log.take() == ["30.0"])
  }

  @Test func eachEventMeetsTheNewestClosures() throws {
    let count: Box<Int> = Box(0)
    let host: TestHost = show {
      pad().gesture(DragGesture().onChanged { [seen = count.value] _ in count.value = seen + 1 })
    }
    let list: DisplayList = host.viewGraph.displayList
    try host.drag("pad", by: across(80))
    #expect(count.value == 4)
    #expect(host.viewGraph.displayList === list)
  }

  @Test func aStepOfADragCostsTheSameBesideAnyNumberOfRows() throws {
    let costs: [Int] = try [100, 10_000].map { count in
      let view: some View = ScrollView {
        VStack {
          Token()
          ForEach(0..<count, id: \.self) { _ in Color.red.frame(height: 16) }
        }
      }
      let host: TestHost = TestHost(view, size: CGSize(width: 320, height: 192), tracing: false)
      host.pressPointer(at: CGPoint(x: 160, y: 8))
      for _ in 0..<3 { try host.movePointer(by: across(16)) }
      #expect(host.lastUpdate.bodiesRun == 1)
      return host.lastUpdate.attributesVisited
    }
    #expect(costs[0] == costs[1])
  }
}
