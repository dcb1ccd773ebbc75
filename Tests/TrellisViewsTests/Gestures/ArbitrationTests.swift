import SwiftUI
import Testing
import TrellisTesting

@MainActor @Suite struct ArbitrationTests {
  private let log: Journal = Journal()

  @Test(arguments: themes) func theInnerGestureComesFirst(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) { pad().gesture(log.drag("inner", from: 40)).gesture(log.drag("outer", from: 0)) }
    try host.drag("pad", by: across(64))
    try host.drag("pad", by: across(16))
    #expect(log.take() == ["inner 64", "outer 16"])
  }

  @Test(arguments: themes, [0, 10])
  func aButtonInACardClicksAndADragCancelsIt(theme: TestHost.Theme, distance: CGFloat) throws {
    let host: TestHost = show(theme) {
      Button("A long button") { log.add("button") }.padding().gesture(log.drag("card", from: distance))
    }
    let rest: [DisplayItem.Content] = host.looks
    try host.tap("A long button")
    try host.pressPointer(on: "A long button")
    #expect(host.looks != rest)
    try host.movePointer(by: across(16))
    #expect(host.looks == rest)
    try host.releasePointer()
    #expect(log.take() == ["button", "card 16"])
  }

  @Test func aSliderKeepsItsDrag() throws {
    let value: Box<Double> = Box(0)
    let host: TestHost = show { Slider(value: value.binding).gesture(log.drag("card")) }
    host.drag(from: CGPoint(x: 160, y: 96), to: CGPoint(x: 320, y: 96))
    #expect(value.value == 1 && log.take() == [])
  }

  @Test(arguments: themes) func aSingleTapWaitsOnlyForADoubleTapOfItsOwn(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      HStack {
        pad("both").onTapGesture(count: 2) { log.add("double") }.onTapGesture { log.add("single") }
        pad("one").gesture(log.tap("alone"))
      }
    }
    try host.tap("both", count: 2)
    try host.tap("both")
    #expect(log.take() == ["double"])
    host.advance(by: .milliseconds(400))
    #expect(log.take() == ["single"])
    try host.tap("both")
    try host.tap("one", count: 2)
    #expect(log.take() == ["single", "alone", "alone"])
  }

  @Test func aTapAndALongPressWorkInEitherOrder() throws {
    let host: TestHost = show {
      HStack {
        pad("a").onTapGesture { log.add("tap") }.gesture(log.hold("hold"))
        pad("b").gesture(log.hold("hold")).onTapGesture { log.add("tap") }
        pad("c").gesture(log.tap("tap").exclusively(before: log.hold("hold")))
      }
    }
    for name: String in ["a", "b", "c"] {
      try host.tap(name)
      try host.longPress(name)
      #expect(log.take() == ["tap", "hold"])
    }
  }

  @Test func prioritiesChangeTheOrder() throws {
    let host: TestHost = show {
      Button("high") { log.add("button") }.highPriorityGesture(log.tap("inner")).highPriorityGesture(log.tap("outer"))
      Button("both") { log.add("button") }.simultaneousGesture(log.tap("too"))
      Button("drag") { log.add("button") }.highPriorityGesture(log.drag("drag"))
    }
    for name: String in ["high", "both", "drag"] { try host.tap(name) }
    #expect(log.take() == ["outer", "button", "too", "button"])
  }

  @Test(arguments: [(GestureMask.all, ["inner", "own"]), (.gesture, ["own"]), (.subviews, ["inner"]), (.none, [])])
  func aMaskChoosesWhichGesturesWork(mask: GestureMask, expected: [String]) throws {
    let host: TestHost = show {
      Button("b") { log.add("inner") }.simultaneousGesture(log.tap("own"), including: mask)
    }
    try host.tap("b")
    #expect(log.take() == expected)
  }

  @Test func aGestureWorksOnlyWhereItsViewTakesInput() throws {
    let host: TestHost = show {
      Text("disabled").gesture(log.tap("disabled")).disabled(true)
      Text("off").gesture(log.tap("off"), isEnabled: false)
      Text("passive").gesture(log.tap("passive")).allowsHitTesting(false)
      Color.clear.frame(height: 20).accessibilityIdentifier("clear").gesture(log.tap("clear"))
      Color.clear.frame(height: 20).accessibilityIdentifier("shaped").contentShape(.rect).gesture(log.tap("shaped"))
    }
    for name: String in ["disabled", "off", "passive", "clear", "shaped"] { try host.tap(name) }
    #expect(log.take() == ["shaped"])
  }

  @Test(arguments: themes) func aRowIsDraggedWhileItsListScrollsAndSelects(theme: TestHost.Theme) throws {
    let selection: Box<Int?> = Box(nil)
    let host: TestHost = show(theme) {
      List(0..<50, id: \.self, selection: selection.binding) { Text("Row \($0)").gesture(log.drag("drag")) }
    }
    let top: CGFloat = try host.frame(of: "Row 3").minY
    let point: CGPoint = try CGPoint(x: 36, y: host.frame(of: "Row 3").midY)
    host.pressPointer(at: point)
    try host.movePointer(by: across(32))
    host.scroll(by: across(0, down: 16))
    try host.releasePointer()
    #expect(try host.frame(of: "Row 3").minY == top - 16)
    #expect(log.take() == ["drag 32"] && selection.value == nil)
    host.tap(at: CGPoint(x: point.x, y: point.y - 16))
    #expect(selection.value == 3)
  }

  @Test func aRowCanBeSwipedByItsButton() throws {
    let host: TestHost = show {
      List {
        Button("Open") { log.add("open") }.buttonStyle(.bordered).swipeActions(edge: .leading) { Button("Pin") {} }
      }
    }
    let frame: CGRect = try host.frame(of: "Open")
    host.drag(from: CGPoint(x: 30, y: frame.midY), to: CGPoint(x: 90, y: frame.midY))
    #expect(host.texts.contains("Pin") && log.take() == [])
  }

  @Test(arguments: themes) func aDragCanFollowALongPress(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      pad().gesture(
        LongPressGesture().sequenced(before: DragGesture())
          .onChanged { value in
            switch value {
            case .first: log.add("pressing")
            case .second(_, let drag): log.add(drag.map { "\($0.translation.width)" } ?? "lifted")
            }
          }
          .onEnded { _ in log.add("ended") })
    }
    try host.drag("pad", by: across(64))
    #expect(log.take() == ["pressing"])
    try host.pressPointer(on: "pad")
    host.advance(by: .seconds(1))
    try host.movePointer(by: across(24))
    try host.releasePointer()
    #expect(log.take() == ["pressing", "lifted", "24.0", "ended"])
  }

  @Test func anExclusiveGestureFallsBackOnItsSecond() throws {
    let host: TestHost = show { pad().gesture(log.tap("double", count: 2).exclusively(before: log.tap("single"))) }
    try host.tap("pad", count: 3)
    #expect(log.take() == ["double"])
    host.advance(by: .seconds(1))
    #expect(log.take() == ["single"])
  }

  @Test func simultaneousGesturesShareAValue() throws {
    let host: TestHost = show {
      pad().gesture(
        MagnificationGesture().simultaneously(with: RotationGesture())
          .onEnded { log.add("\($0.first ?? 0) \($0.second?.radians ?? 0)") })
    }
    try host.magnify("pad", by: 2, isEnding: false)
    try host.rotate("pad", by: .radians(1))
    try host.magnify("pad", by: 3)
    #expect(log.take() == ["2.0 1.0", "3.0 0.0"])
  }

  @Test(arguments: themes) func pagesAreSwiped(theme: TestHost.Theme) throws {
    let page: Box<Int> = Box(0)
    let host: TestHost = show(theme) {
      TabView(selection: page.binding) { ForEach(0..<2) { Text("Leaf \($0)").tag($0) } }.tabViewStyle(.page)
    }
    let pages: [Int] = try [96, -24, -96, -96, 96].map {
      try host.drag("Leaf \(page.value)", by: across($0))
      return page.value
    }
    #expect(pages == [0, 0, 1, 1, 0])
  }
}
