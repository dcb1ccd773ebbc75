import SwiftUI
import Testing
import TrellisTesting

private final class Model: ObservableObject {}

private struct Page: View {
  let number: Int
  @StateObject private var model: Model = Model()

  var body: some View {
    Text("page \(number)")
    NavigationLink("Deeper") { Page(number: number + 10) }
  }
}

private struct Ring: Layout {
  var animatableData: Double

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
    CGSize(width: 200, height: 200)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
    let point: CGPoint = CGPoint(x: bounds.midX + 80 * cos(animatableData), y: bounds.midY + 80 * sin(animatableData))
    subviews[0].place(at: point, anchor: .center, proposal: .unspecified)
  }
}

/// Navigation, bars and animation as apps combine them.
@MainActor
struct NavigationPatternTests {
  private let selection: Box<Int?> = Box(nil)
  private let flag: Box<Bool> = Box(false)

  private func wide(@ViewBuilder _ content: @escaping () -> some View) -> TestHost {
    TestHost(Live(content: content), size: CGSize(width: 800, height: 600))
  }

  @Test func aLinkToAViewWithAStateObjectComesToRest() throws {
    let host: TestHost = wide { NavigationStack { Page(number: 0) } }
    for _ in 0..<2 { try host.tap("Deeper") }
    #expect(host.texts == ["Back", "page 20", "Deeper"] && host.diagnostics.isEmpty)
  }

  @Test func aPageGoesWhenItsRowIsDeletedAndNotWhenItScrollsAway() throws {
    let rows: Box<[Int]> = Box(Array(0..<200))
    let host: TestHost = wide {
      NavigationSplitView {
        List(rows.value, id: \.self) { row in HStack { NavigationLink("row \(row)") { Text("page \(row)") } } }
      } detail: {
        Text("none")
      }
    }
    try host.tap("row 1")
    for distance in [3000, -3000] {
      host.scroll(at: CGPoint(x: 100, y: 300), by: CGSize(width: 0, height: distance))
      #expect(host.texts.contains("page 1") && host.texts.contains("row 1") == (distance < 0))
    }
    rows.value.remove(at: 1)
    host.update()
    #expect(host.texts.contains("none") && host.diagnostics.isEmpty)
  }

  @Test(arguments: [false, true])
  func aDetailHasAWayBackAndStartsAgainWithEachSelection(hasStack: Bool) throws {
    let host: TestHost = wide {
      NavigationSplitView {
        List([1, 2], id: \.self, selection: selection.binding) { Text("row \($0)") }
      } detail: {
        let page: Page = Page(number: selection.value ?? 0)
        if hasStack { NavigationStack { page } } else { page }
      }
    }
    for name in ["row 1", "Deeper", "Back", "Deeper", "row 2"] { try host.tap(name) }
    #expect(host.texts == ["row 1", "row 2", "page 2", "Deeper"])
  }

  @Test func aDestinationFollowsASelectionThatTheAppChanges() throws {
    let host: TestHost = wide {
      NavigationSplitView {
        List([1, 2], id: \.self, selection: selection.binding) { NavigationLink("row \($0)", value: $0) }
          .navigationDestination(for: Int.self) { Text("page \($0)") }
      } detail: {
        Text("none")
      }
    }
    for name in ["row 2", "row 1"] { try host.tap(name) }
    #expect(host.texts.last == "page 1")
    for (value, text) in [(2, "page 2"), (nil, "none")] {
      selection.value = value
      host.update()
      #expect(host.texts.last == text)
    }
  }

  @Test func aLinkThatIsNoDetailLinkStaysInItsColumn() throws {
    let host: TestHost = wide {
      NavigationView {
        NavigationLink("Go", destination: Text("page")).isDetailLink(false)
        Text("detail")
      }
    }
    try host.tap("Go")
    #expect(Set(host.texts) == ["Back", "page", "detail"])
  }

  @Test(arguments: ["item", "page"])
  func toolbarItemsAndPushedViewsAnimateWithTheirOwner(name: String) throws {
    let host: TestHost = wide {
      let shift: CGFloat = flag.value ? -100 : 0
      NavigationStack {
        NavigationLink("Go") { Text("page").offset(x: shift).toolbar { Text("item").offset(x: shift) } }
      }
    }
    try host.tap("Go")
    let start: CGFloat = try host.frame(of: name).minX
    withAnimation(.linear(duration: 1)) { flag.value = true }
    host.advance(by: .milliseconds(250))
    #expect(try host.frame(of: name).minX == start - 25)
  }

  @Test func aLinkInAToolbarStillControlsItsPage() throws {
    let host: TestHost = wide {
      NavigationStack {
        Text("root").toolbar { NavigationLink("Go", isActive: flag.binding) { Text("page \(selection.value ?? 0)") } }
      }
    }
    try host.tap("Go")
    selection.value = 1
    host.update()
    #expect(host.texts == ["Back", "page 1"])
    flag.value = false
    host.update()
    #expect(host.texts == ["Go", "root"])
  }

  @Test func dotsCanHaveACapsuleBehindThem() {
    let host: TestHost = wide {
      TabView { ForEach(0..<2) { Text("page \($0)") } }.tabViewStyle(.page)
        .indexViewStyle(.page(backgroundDisplayMode: flag.value ? .always : .never))
    }
    let count: Int = host.looks.count
    flag.value = true
    host.update()
    #expect(host.looks.count == count + 1)
  }

  @Test func aLayoutIsPlacedWithItsDataPartWay() throws {
    let host: TestHost = wide { Ring(animatableData: flag.value ? .pi : 0) { Text("moon") } }
    withAnimation(.linear(duration: 1)) { flag.value = true }
    host.advance(by: .milliseconds(500))
    let frame: CGRect = try host.frame(of: "moon")
    #expect((frame.midX.rounded(), frame.midY.rounded()) == (400, 380))
  }

  @Test(arguments: themes)
  func aTabShowsItsOwnBadgeAndNotThoseOfItsRows(theme: TestHost.Theme) throws {
    let host: TestHost = show(theme) {
      TabView {
        Text("first").tabItem { Text("One") }.badge(3)
        List { Text("row").badge(7) }.tabItem { Text("Two") }
      }
    }
    #expect(Set(host.texts) == ["first", "One", "3", "Two"])
    try host.tap("Two")
    #expect(host.texts.count { $0 == "7" } == 1)
  }

  @Test func itemsAndControlsCanBeGrouped() throws {
    let host: TestHost = wide {
      Text("page").toolbar {
        Group {
          ToolbarItem(placement: .navigation) { Text("first") }
          ToolbarItem {
            ControlGroup {
              Button("A") {}
              Menu("B") { ControlGroup { Button("C") { flag.value = true } } }
            }
          }
        }
      }
    }
    #expect(host.texts == ["first", "A", "B", "page"])
    for name in ["B", "C"] { try host.tap(name) }
    #expect(flag.value)
  }

  @Test func aBarCanDoWithoutItsBackground() {
    let host: TestHost = wide {
      NavigationStack {
        Text("page").navigationTitle("Title").toolbarBackground(.red, for: .navigationBar)
          .toolbarBackground(flag.value ? .hidden : .visible, for: .navigationBar)
      }
    }
    let count: Int = host.looks.count
    flag.value = true
    host.update()
    #expect(host.looks.count < count && host.texts == ["Title", "page"])
  }

  @Test func aPopoverGoesBesideItsAttachmentAnchor() throws {
    let host: TestHost = wide {
      Color.red.frame(width: 200, height: 100)
        .popover(isPresented: flag.binding, attachmentAnchor: .point(.topTrailing)) {
          Button("tip") { flag.value = false }
        }
    }
    flag.value = true
    host.update()
    let frame: CGRect = try host.frame(of: "tip")
    #expect((frame.midX, frame.minY) == (500, 256))
    try host.tap("tip")
    #expect(host.texts.isEmpty)
  }
}
