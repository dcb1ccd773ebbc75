import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct ScrollDragTests {
  private let log: Log = Log()

  /// Shows a view at the centre of a phone's window, in a scroll view.
  private func page(@ViewBuilder _ content: () -> some View) -> TestHost {
    show(theme: .phone) {
      ScrollView {
        VStack(spacing: 0) {
          box("row 0", 300, 80)
          content().frame(height: 40)
          Spacer().frame(height: 2000)
        }
      }
    }
  }

  @Test func onlyAPhoneScrollsByDragging() throws {
    for (theme, top) in [(TestHost.Theme.phone, -30.0), (.desktop, 0)] {
      let host: TestHost = show(theme: theme) { column() }
      try host.pull(by: downwards(-30))
      #expect(try host.top(ofRow: 0) == top && !host.isAnimating)
    }
    let disabled: TestHost = show(theme: .phone) { column().scrollDisabled(true) }
    try disabled.pull(by: downwards(-30))
    #expect(try disabled.top(ofRow: 0) == 0)
  }

  @Test func emptySpaceCanBeDraggedAndAFlickCoasts() throws {
    let host: TestHost = page { EmptyView() }
    try host.pull(by: downwards(-50), over: .milliseconds(50))
    #expect(try host.top(ofRow: 0) == -50)
    host.rest()
    #expect(try host.top(ofRow: 0) == -380)
  }

  @Test func aDragCancelsAPressButAWobbleDoesNot() throws {
    let host: TestHost = page { Button("Go") { log.add("go") } }
    try host.pull(by: downwards(-4))
    #expect(try log.take() == ["go"] && host.top(ofRow: 0) == 0)
    try host.pull(by: downwards(-30))
    #expect(try log.take() == [] && host.top(ofRow: 0) == -30)
  }

  @Test func aPressStopsCoastingAndIsNoClick() throws {
    let host: TestHost = show(theme: .phone) {
      ScrollView { box("row 0", 300, 2000).onTapGesture { log.add("tap") } }.onScrollPhaseChange { log.add("\($1)") }
    }
    try host.pull(by: downwards(-50), over: .milliseconds(50))
    host.advance(by: .milliseconds(100))
    let top: CGFloat = try host.top(ofRow: 0)
    host.tap(at: CGPoint(x: 150, y: 100))
    host.rest()
    #expect(try host.top(ofRow: 0) == top && log.take() == ["interacting", "decelerating", "tracking", "idle"])
  }

  @Test func whatFollowsThePointerItselfKeepsIt() throws {
    let hosts: [TestHost] = [
      page { Color.blue.gesture(DragGesture(minimumDistance: 25).onEnded { _ in log.add("drag") }) },
      page { Slider(value: .constant(0.5)) }, page { TextField("Name", text: .constant("Some text")) },
    ]
    for host in hosts {
      try host.pull(by: downwards(-40))
      #expect(try host.top(ofRow: 0) == 0)
    }
    #expect(log.take() == ["drag"])
  }

  @Test func aSimultaneousGestureGoesOn() throws {
    let host: TestHost = page { Color.blue.simultaneousGesture(DragGesture().onEnded { _ in log.add("drag") }) }
    try host.pull(by: downwards(-40))
    #expect(try host.top(ofRow: 0) == -40 && log.take() == ["drag"])
  }

  @Test func eachOfTwoScrollViewsTakesTheDragsAlongItsAxis() throws {
    let host: TestHost = page { cards() }
    try host.pull(by: CGSize(width: -40, height: -10))
    try host.pull(by: CGSize(width: -10, height: -30))
    #expect(try host.left(ofCard: 0) == -40 && host.top(ofRow: 0) == -30)
  }

  @Test func aListScrollsUnlessItsRowsCanBeMoved() throws {
    for canMove in [false, true] {
      let host: TestHost = show(theme: .phone) {
        List {
          ForEach(0..<50, id: \.self) { Text("\($0)") }.onMove(perform: canMove ? { _, _ in log.add("move") } : nil)
        }
      }
      let top: CGFloat = try host.frame(of: "2").minY
      try host.drag("2", by: downwards(-60))
      #expect(try host.frame(of: "2").minY == (canMove ? top : top - 60))
      #expect(log.take() == (canMove ? ["move"] : []))
    }
  }
}
