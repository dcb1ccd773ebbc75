import SwiftUI
import Testing
import TrellisTesting

enum Interruption: CaseIterable {
  case removal, disabling, sheet, withdrawal, lostRelease, newPress
}

private struct Interrupted: View {
  let interruption: Box<Interruption?>
  let log: Journal
  @GestureState private var isDragging: Bool = false

  var body: some View {
    let drag: some Gesture = log.drag("ended").updating($isDragging) { _, state, _ in state = true }
    VStack {
      Text(isDragging ? "dragging" : "still")
      if interruption.value != .removal { pad().gesture(interruption.value == .withdrawal ? nil : drag) }
    }
    .disabled(interruption.value == .disabling)
    .sheet(isPresented: .constant(interruption.value == .sheet)) { Text("sheet") }
  }
}

private struct Springy: View {
  @GestureState(resetTransaction: Transaction(animation: .linear(duration: 1))) private var shift: CGFloat = 0

  var body: some View {
    pad().offset(x: shift).gesture(DragGesture().updating($shift) { drag, shift, _ in shift = drag.translation.width })
  }
}

/// Which gestures have begun and not been reset, and how often each has ended.
@MainActor
private final class Ledger {
  var open: Set<Int> = []
  var endings: Int = 0
  var strayEndings: Int = 0
}

/// One of several kinds of gesture, whose state is checked against its callbacks.
private struct Watched: ViewModifier {
  let id: Int
  let kind: Int
  let priority: Int
  let ledger: Ledger
  @GestureState private var isOn: Bool

  init(id: Int, kind: Int, priority: Int, ledger: Ledger) {
    (self.id, self.kind, self.priority, self.ledger) = (id, kind, priority, ledger)
    _isOn = GestureState(initialValue: false) { _, _ in ledger.open.remove(id) }
  }

  func body(content: Content) -> some View {
    let content: some View = content.overlay { if isOn { Text("on").allowsHitTesting(false) } }
    switch priority {
    case 0: content.highPriorityGesture(gesture)
    case 1: content.simultaneousGesture(gesture)
    default: content.gesture(gesture)
    }
  }

  private var gesture: AnyGesture<Void> {
    switch kind {
    case 0: watched(DragGesture())
    case 1: watched(DragGesture(minimumDistance: 0))
    case 2: watched(LongPressGesture())
    case 3: watched(LongPressGesture().sequenced(before: DragGesture()))
    case 4: watched(MagnifyGesture().simultaneously(with: DragGesture()))
    case 5: AnyGesture(TapGesture(count: 2).exclusively(before: watched(DragGesture(minimumDistance: 0))).map { _ in })
    case 6: watched(TapGesture().sequenced(before: DragGesture()))
    default: AnyGesture(TapGesture(count: 2))
    }
  }

  private func watched(_ gesture: some Gesture) -> AnyGesture<Void> {
    AnyGesture(
      gesture.map { _ in }
        .updating($isOn) { _, state, _ in
          state = true
          ledger.open.insert(id)
        }
        .onEnded {
          ledger.endings += 1
          if ledger.open.remove(id) == nil { ledger.strayEndings += 1 }
        })
  }
}

private struct Dice: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state ^ state >> 32
  }

  mutating func roll(_ sides: Int) -> Int { Int.random(in: 0..<sides, using: &self) }
}

@MainActor @Suite struct GestureEndingTests {
  @Test(arguments: themes, Interruption.allCases)
  func anInterruptedDragIsResetAndDoesNotEnd(theme: TestHost.Theme, interruption: Interruption) throws {
    let (box, log): (Box<Interruption?>, Journal) = (Box(nil), Journal())
    let host: TestHost = show(theme) { Interrupted(interruption: box, log: log) }
    try host.pressPointer(on: "pad")
    try host.movePointer(by: across(32))
    #expect(host.texts == ["dragging"])
    box.value = interruption
    switch interruption {
    case .lostRelease: host.hover(at: .zero)
    case .newPress: host.pressPointer(at: .zero)
    case .withdrawal: try host.movePointer(by: across(8))
    default: host.update()
    }
    #expect(host.texts.first == "still")
    host.viewGraph.send(.pointerUp(CGPoint(x: 192, y: 96)))
    #expect(log.take() == [] && host.diagnostics.isEmpty)
  }

  @Test func stateIsResetWithItsTransaction() throws {
    let host: TestHost = show { Springy() }
    try host.drag("pad", by: across(80))
    host.advance(by: .milliseconds(250))
    #expect(try abs(host.frame(of: "pad").minX - 172) < 0.01)
  }

  @Test func randomInputLeavesNothingBegun() {
    var endings: Int = 0
    for seed: UInt64 in 1...30 {
      var dice: Dice = Dice(state: seed)
      let (ledger, mode): (Ledger, Box<Int>) = (Ledger(), Box(0))
      let parts: [Watched] = (0..<4).map { Watched(id: $0, kind: dice.roll(8), priority: dice.roll(5), ledger: ledger) }
      let host: TestHost = show(themes[dice.roll(2)]) {
        HStack(spacing: 0) {
          if mode.value != 1 { pad().modifier(parts[0]).modifier(parts[1]) }
          Button(action: {}, label: { pad() }).buttonStyle(.plain).modifier(parts[2]).disabled(mode.value == 2)
        }
        .modifier(parts[3])
      }
      var point: CGPoint = CGPoint(x: 120, y: 96)
      for _ in 0..<60 {
        if dice.roll(3) == 0 { point.x = 60 + CGFloat(dice.roll(200)) }
        switch dice.roll(14) {
        case 0...2: host.pressPointer(at: point)
        case 3...5: host.movePointer(to: point)
        case 6...8: host.viewGraph.send(.pointerUp(point))
        case 9: host.advance(by: .milliseconds(dice.roll(900)))
        case 10: host.viewGraph.send(.wheel(point, by: across(0, down: 60), .control))
        case 11: host.viewGraph.send(dice.roll(2) == 0 ? .pinchEnded : .pinch(point, by: Pinch(magnification: 1.5)))
        case 12: host.tap(at: point, count: 1 + dice.roll(2))
        default: mode.value = dice.roll(4)
        }
      }
      for event: InputEvent in [.pointerUp(point), .pinchEnded] { host.viewGraph.send(event) }
      host.advance(by: .seconds(1))
      #expect(ledger.open == [] && ledger.strayEndings == 0 && host.texts == [], "seed \(seed)")
      #expect(host.diagnostics.isEmpty, "seed \(seed)")
      endings += ledger.endings
    }
    #expect(endings > 60)
  }
}
