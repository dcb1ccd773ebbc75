import SwiftUI
import Testing
import TrellisTesting

@Animatable
private struct Bar: View {
  var width: Double
  var size = CGSize.zero
  @AnimatableIgnored var name: String

  var body: some View { Text("\(name) \(Int(width)) \(Int(size.height))") }
}

@MainActor
struct RecentAPITests {
  @Test func theAnimatableMacroInterpolatesAllButWhatIsIgnored() {
    let isFar: Box<Bool> = Box(false)
    let host: TestHost = show {
      Bar(
        width: isFar.value ? 100 : 0, size: CGSize(width: 0, height: isFar.value ? 40 : 20),
        name: isFar.value ? "far" : "near")
    }
    withAnimation(.linear(duration: 1)) { isFar.value = true }
    host.advance(by: .seconds(0.5))
    #expect(host.texts == ["far 50 30"])
  }

  @Test(arguments: themes)
  func aFlexibleButtonFillsItsPlace(theme: TestHost.Theme) throws {
    #expect(
      try show(theme) { Button("Go") {}.buttonStyle(.bordered).buttonSizing(.flexible) }.frame(of: "Go").width == 320)
  }

  @Test func aLabelTakesItsLengths() throws {
    let host: TestHost = show {
      Label("Home", systemImage: "house").labelReservedIconWidth(40).labelIconToTitleSpacing(10).frame(
        maxWidth: .infinity, alignment: .leading)
    }
    #expect(host.items(showing: "Home").map(\.minX) == [50])
  }

  @Test func aRowsInsetsAreSetEdgeByEdge() {
    let host: TestHost = show {
      List {
        Text("a").listRowInsets(.leading, 0)
        Text("b").listRowInsets(.horizontal, 30)
      }
    }
    #expect(
      host.items(showing: "b")[0].minX - host.items(showing: "a")[0].minX == 30
        && host.rows[0].frame.height == host.rows[1].frame.height)
  }

  @Test func aSeparatorStartsAtItsGuide() throws {
    let host: TestHost = show {
      List {
        Text("a").alignmentGuide(.listRowSeparatorLeading) { $0.width + 5 }
        Text("b")
      }
    }
    let line: CGRect = try #require(host.viewGraph.displayList.items().map(\.frame).first { $0.height <= 1 })
    #expect(line.minX == host.items(showing: "a")[0].maxX + 5 && line.maxX > 290)
  }

  @Test func aLinksArrowIsHiddenFromInsideOrOutside() {
    func count(inside: Visibility?, outside: Visibility) -> Int {
      let link: some View = NavigationLink("a", value: 1)
      return show {
        NavigationStack {
          List { if let inside { link.navigationLinkIndicatorVisibility(inside) } else { link } }
            .navigationLinkIndicatorVisibility(outside)
        }
      }.looks.count
    }
    let all: Int = count(inside: nil, outside: .visible)
    #expect(count(inside: .hidden, outside: .visible) == all - 1)
    #expect(count(inside: nil, outside: .hidden) == all - 1)
  }

  @Test func aConcentricRectangleIsNeverSharperThanItsMinimum() {
    let frame: CGRect = CGRect(x: 0, y: 0, width: 100, height: 100)
    let corner: CGPoint = CGPoint(x: 2, y: 2)
    #expect(ConcentricRectangle().path(in: frame).contains(corner))
    #expect(!ConcentricRectangle(corners: .concentric(minimum: 20)).path(in: frame).contains(corner))
  }

  @Test func aHoverIsGivenInTheSpaceThatIsAskedFor() {
    let phases: Box<[HoverPhase]> = Box([])
    let host: TestHost = show {
      Color.red.onContinuousHover(coordinateSpace: .global) { phases.value.append($0) }.padding(20)
    }
    host.hover(at: CGPoint(x: 50, y: 60))
    #expect(phases.value == [.active(CGPoint(x: 50, y: 60))])
  }

  @Test func anAlternateShowsWhileItsKeyIsHeld() {
    let host: TestHost = show { Text("Close").modifierKeyAlternate(.option) { Text("Close All") } }
    host.heldModifiers = .option
    #expect(host.texts == ["Close All"])
    host.heldModifiers = []
    #expect(host.texts == ["Close"])
  }

  @Test func aPickerShowsItsOwnLabelForItsValue() {
    let host: TestHost = show {
      Picker("Size", selection: .constant(1)) {
        Text("Large").tag(1)
      } currentValueLabel: {
        Text("L")
      }
    }
    #expect(host.runs.map(\.string).filter { $0.hasPrefix("L") } == ["L"])
  }

  @Test(arguments: [false, true])
  func aDestinationTakesDropsOnlyWhileItIsEnabled(isEnabled: Bool) throws {
    let counts: Box<[Int]> = Box([])
    let host: TestHost = show {
      Text("a").draggable("a")
      Text("bin").dropDestination(for: String.self, isEnabled: isEnabled) { counts.value.append($1.itemsCount) }
    }
    try host.drag("a", to: "bin")
    #expect(counts.value == (isEnabled ? [1] : []))
  }

  @Test func anInverseClipKeepsWhatIsOutside() throws {
    let hole: CGRect = CGRect(x: 0, y: 0, width: 10, height: 20)
    let clipped: some View = Canvas { context, size in
      context.clip(to: Path(hole), options: .inverse)
      context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.red))
    }
    let plain: some View = Canvas { context, _ in context.fill(Path(hole.offsetBy(dx: 10, dy: 0)), with: .color(.red)) }
    let size: CGSize = CGSize(width: 20, height: 20)
    #expect(try TestHost(clipped, size: size).png() == TestHost(plain, size: size).png())
  }

  private final class Model: ObservableObject {
    @Published var name: String = "a"
  }

  private struct Reader: View {
    @FocusedObject var model: Model?

    var body: some View { Text(model?.name ?? "none") }
  }

  private struct Offerer: App {
    var model: Box<Model?> = Box(nil)

    var body: some Scene {
      WindowGroup {
        Color.red.focusedSceneObject(model.value)
        Reader()
      }
      .commands { CommandMenu("Menu") { Button("Item") {} } }
    }
  }

  @Test func anOptionalObjectIsOfferedAndObserved() {
    let model: Box<Model?> = Box(nil)
    let host: TestHost = TestHost(app: Offerer(model: model))
    var texts: [String] = host.texts
    for change: () -> Void in [{ model.value = Model() }, { model.value?.name = "b" }] {
      change()
      host.update()
      texts += host.texts
    }
    #expect(texts.filter { !["File", "Menu"].contains($0) } == ["none", "a", "b"])
  }
}
