import SwiftUI
import Testing
import TrellisTesting

/// Things that apps count on, though SwiftUI's documentation does not promise them.
@MainActor
struct AppIdiomTests {
  private struct Tile: Equatable {
    let id: Int
    var isLit: Bool

    static func == (first: Tile, second: Tile) -> Bool { first.id == second.id }
  }

  @Test func aViewOfPlainDataIgnoresItsFieldsEquality() {
    struct Plain: View {
      let tile: Tile?
      var body: some View { Text(tile?.isLit == true ? "lit" : "dark") }
    }
    struct Named: View {
      let name: String
      let tile: Tile
      var body: some View { Text(tile.isLit ? "lit" : "dark") }
    }
    let (isLit, other): (Box<Bool>, Box<Int>) = (Box(false), Box(0))
    let host: TestHost = show {
      let _ = other.value
      Plain(tile: Tile(id: 1, isLit: isLit.value)).padding()
      Named(name: "a", tile: Tile(id: 1, isLit: isLit.value))
    }
    isLit.value = true
    host.update()
    #expect(host.texts == ["lit", "dark"])
    other.value += 1
    host.update()
    #expect(host.lastUpdate.bodiesRun == 1)
  }

  @Test func theTagsOfAConstantRangeAreItsOffsets() throws {
    let index: Box<Int> = Box(2)
    let host: TestHost = show {
      Picker("Guests", selection: index.binding) { ForEach(2..<6) { Text("\($0) people") } }.pickerStyle(.radioGroup)
    }
    #expect(try host.accessibilityElement("4 people").traits.contains(.isSelected))
    try host.tap("2 people")
    #expect(index.value == 0)
  }

  @Test func uiKitsAppearanceHidesTheTabBar() {
    func texts() -> [String] {
      show {
        TabView {
          Tab("Home", systemImage: "house") { Text("Page") }
          Tab(role: .search) { Text("Results") }
        }
      }.texts
    }
    #expect(texts() == ["Page", "Home", "Search"])
    UITabBar.appearance().isHidden = true
    defer { UITabBar.appearance().isHidden = false }
    #expect(texts() == ["Page"])
  }

  @Test func anOlderStylesTintIsTheTint() {
    let older: TestHost = show {
      Toggle("On", isOn: .constant(true)).toggleStyle(SwitchToggleStyle(tint: .red))
      ProgressView(value: 0.5).progressViewStyle(LinearProgressViewStyle(tint: .red))
      ProgressView(value: 0.5).progressViewStyle(CircularProgressViewStyle(tint: .red))
    }
    func newer(_ tint: Color) -> TestHost {
      show {
        Toggle("On", isOn: .constant(true)).toggleStyle(.switch).tint(tint)
        ProgressView(value: 0.5).progressViewStyle(.linear).tint(tint)
        ProgressView(value: 0.5).progressViewStyle(.circular).tint(tint)
      }
    }
    #expect(older.looks == newer(.red).looks && older.looks != newer(.green).looks)
  }

  @Test func sectionsAreAsFarApartAsIsAsked() throws {
    let host: TestHost = showOnPhone {
      List {
        Section { Text("First") }
        Section { Text("Second") }
      }
      .listSectionSpacing(100)
    }
    #expect(try host.frame(of: "Second").midY - host.frame(of: "First").midY == 144)
  }

  @Test func endingAWindowsEditingTakesTheFocusFromAField() throws {
    let name: Box<String> = Box("")
    let host: TestHost = show {
      TextField("Name", text: name.binding).onSubmit { UIWindow().endEditing(true) }
    }
    try host.type("a", into: "Name")
    host.press([.return, "b"])
    #expect(name.value == "a")
  }

  @Test func aForEachOfViewsMayHaveAnEmptyBranch() {
    let host: TestHost = show { ForEach(1...3, id: \.self) { if $0 == 2 {} else { Text("\($0)") } } }
    #expect(host.texts == ["1", "3"])
  }

  @Test func aVariadicRootSeesItsChildrenTheirTraitsAndItsEnvironment() {
    struct Rank: _ViewTraitKey { static let defaultValue: Int = 0 }
    struct Ranked: _VariadicView_MultiViewRoot {
      @Environment(\.isEnabled) var isEnabled: Bool

      func body(children: _VariadicView.Children) -> some View {
        ForEach(children.sorted { $0[Rank.self] < $1[Rank.self] }) { $0 }
        Text(isEnabled ? "on" : "off")
      }
    }
    let host: TestHost = show {
      HStack {
        _VariadicView.Tree(Ranked()) {
          Text("a")._trait(Rank.self, 1)
          Text("b")
        }
      }
      .disabled(true)
    }
    #expect(host.texts == ["b", "a", "off"])
  }

  @Test func aTitleOpensItsMenu() throws {
    let count: Box<Int> = Box(0)
    let host: TestHost = show {
      NavigationStack { Text("Page").navigationTitle("Inbox").toolbarTitleMenu { Button("Sort") { count.value += 1 } } }
    }
    #expect(host.texts == ["Inbox", "Page"])
    try host.tap("Inbox")
    try host.tap("Sort")
    #expect(count.value == 1)
  }

  @Test func aToolbarsSpacerPushesItemsApart() throws {
    func gap(_ sizing: SpacerSizing) throws -> CGFloat {
      let host: TestHost = show {
        Color.clear.toolbar {
          ToolbarItem(placement: .bottomBar) { Text("a") }
          ToolbarSpacer(sizing, placement: .bottomBar)
          ToolbarItem(placement: .bottomBar) { Text("b") }
        }
      }
      return try host.frame(of: "b").minX - host.frame(of: "a").maxX
    }
    #expect(try (8...40).contains(gap(.fixed)) && gap(.flexible) > 250)
  }

  @Test(arguments: themes) func anItemsTintColoursItsIconAlone(theme: TestHost.Theme) {
    func looks(_ tint: Color?, icon: Color?) -> [DisplayItem.Content] {
      show(theme) {
        List {
          Label {
            Text("Bin")
          } icon: {
            if let icon { Text("x").foregroundStyle(icon) } else { Text("x") }
          }
          .listItemTint(tint)
        }
      }.looks
    }
    #expect(looks(.red, icon: nil) == looks(nil, icon: .red) && looks(.red, icon: nil) != looks(nil, icon: nil))
  }

  @Test func aColourIsDraggedAndDropped() throws {
    let (green, dropped): (Color, Box<[Color]>) = (Color(red: 0, green: 0.5, blue: 0), Box([]))
    let host: TestHost = show {
      Text("From").padding().draggable(green)
      Text("To").padding().dropDestination(for: Color.self) { colors, _ in
        dropped.value = colors
        return true
      }
    }
    try host.drag("From", to: "To")
    #expect(dropped.value == [green])
  }

  @Test func keyframesComeFromLoopsAndBranches() {
    let timeline: KeyframeTimeline<Double> = KeyframeTimeline(initialValue: 0.0) {
      for target in [10.0, 20, 0] {
        if target > 0 { LinearKeyframe(target, duration: 1) }
      }
    }
    #expect(timeline.duration == 2 && timeline.value(time: 1.5) == 15)
  }

  @Test func anAnimationIsLogicallyCompleteWhenItSays() throws {
    let (x, isDone): (Box<CGFloat>, Box<Bool>) = (Box(0), Box(false))
    let host: TestHost = show { Text("a").offset(x: x.value) }
    let start: CGFloat = try host.frame(of: "a").minX
    withAnimation(.linear(duration: 1).logicallyComplete(after: 0.3)) {
      x.value = 100
    } completion: {
      isDone.value = true
    }
    host.update()
    host.advance(by: .milliseconds(200))
    #expect(!isDone.value)
    host.advance(by: .milliseconds(300))
    #expect(try isDone.value && abs(host.frame(of: "a").minX - start - 50) < 0.01)
  }

  @Test func appleValuesKeepTheirParts() {
    var matrix: CATransform3D = CATransform3DMakeTranslation(3, 4, 0)
    matrix.m11 = 2
    let flat: ProjectionTransform = ProjectionTransform(matrix)
    #expect([flat.m11, flat.m22, flat.m31, flat.m32, matrix.m42] == [2, 1, 3, 4, 4])
    #expect(
      EdgeInsets(NSDirectionalEdgeInsets(top: 1, trailing: 2)) == EdgeInsets(top: 1, leading: 0, bottom: 0, trailing: 2)
    )
    #expect(CGRectGetMidY(CGRectUnion(CGRectMake(0, 0, 1, 1), CGRectMake(4, 8, 2, 2))) == 5)
    let color: NSColor = NSColor(name: nil) { $0.bestMatch(from: [.aqua, .darkAqua]) == .darkAqua ? .white : .black }
    let shades: [Float] = [UIUserInterfaceStyle.light, .dark].map {
      Color(color.resolvedColor(with: UITraitCollection(userInterfaceStyle: $0))).resolve(in: EnvironmentValues()).red
    }
    #expect(shades == [0, 1])
  }

  @Test func aClosureThatReadsAnObservedObjectIsNewWheneverItsViewRuns() {
    final class Counter: ObservableObject { @Published var count: Int = 0 }
    struct Outer: View {
      @ObservedObject var counter: Counter

      var body: some View {
        Live { Text("stored \(counter.count)") }
        GeometryReader { _ in Text("measured \(counter.count)") }
        ForEach(0..<1) { _ in Text("row \(counter.count)") }
      }
    }
    let counter: Counter = Counter()
    let host: TestHost = show { Outer(counter: counter) }
    counter.count = 1
    host.update()
    #expect(host.texts == ["stored 1", "measured 1", "row 1"])
  }

  @Test func aTabsValueTakesItsTypeFromTheSelection() throws {
    enum Place { case home, mail }
    let place: Box<Place> = Box(.mail)
    let host: TestHost = show {
      TabView(selection: place.binding) {
        Tab("Home", systemImage: "house", value: .home) { Text("Hall") }
        if true { Tab("Mail", systemImage: "envelope", value: .mail) { Text("Letters") }.badge(2) }
      }
    }
    #expect(Set(host.texts) == ["Letters", "Home", "Mail", "2"])
    try host.tap("Home")
    #expect(place.value == .home)
  }

  @Test(arguments: [0, 0.3]) func aModifierLearnsOfAnAnimationsEndFromItsSetter(duration: Double) {
    final class Log: @unchecked Sendable { var values: [Double] = [] }
    struct Watcher: AnimatableModifier {
      let log: Log
      nonisolated(unsafe) var animatableData: Double { didSet { log.values.append(animatableData) } }

      func body(content: Content) -> some View { content }
    }
    let (progress, log): (Box<Double>, Log) = (Box(0), Log())
    let host: TestHost = show { Text("a").modifier(Watcher(log: log, animatableData: progress.value)) }
    withAnimation(.easeIn(duration: duration)) { progress.value = 15 }
    host.update()
    for _ in 0..<10 { host.advance(by: .milliseconds(70)) }
    #expect(log.values.last == 15 && log.values.count { $0 == 15 } == 1)
  }

  @Test func aRowHasARingForKeysAndNoneForAClick() throws {
    let host: TestHost = showOnPhone {
      List {
        Button("First") {}
        Button("Second") {}
      }
    }
    let count: Int = host.looks.count
    try host.tap("First")
    host.hover(at: nil)
    host.advance(by: .seconds(1))
    #expect(host.looks.count == count)
    host.press(.downArrow)
    #expect(host.looks.count == count + 1)
  }

  @Test func aDisabledLinkInARowIsDimmed() {
    func looks(isDisabled: Bool) -> [DisplayItem.Content] {
      show {
        NavigationSplitView {
          List { NavigationLink("Pay") { Text("Till") }.disabled(isDisabled) }
        } detail: {
          Text("")
        }
      }.looks
    }
    #expect(looks(isDisabled: true) != looks(isDisabled: false))
  }

  @Test func aPhonesStackAndTabViewCoverWhatIsBehindThem() {
    func clicks(through front: some View) -> Int {
      let count: Box<Int> = Box(0)
      showOnPhone { front.background(Color.red.onTapGesture { count.value += 1 }) }.tap(at: CGPoint(x: 50, y: 300))
      return count.value
    }
    #expect(clicks(through: NavigationStack { Text("a") }) == 0 && clicks(through: TabView { Text("a") }) == 0)
    #expect(clicks(through: Text("a").frame(maxWidth: .infinity, maxHeight: .infinity)) == 1)
  }
}
