import SwiftUI
import Testing

@testable import TrellisDesktop

/// Counts the nodes that a frame has and the last one did not.
@MainActor
struct ReuseTests {
  @Observable
  fileprivate final class Model {
    var amount: CGFloat = 0
  }

  /// Reads the model in a body of its own, so that nothing around it runs again.
  private struct Reading<Content: View>: View {
    let model: Model
    @ViewBuilder let content: (CGFloat) -> Content

    var body: some View { content(model.amount) }
  }

  private static let size: CGSize = CGSize(width: 400, height: 600)
  private let model: Model = Model()

  private func rows(_ count: Int) -> some View {
    ForEach(0..<count, id: \.self) { index in
      HStack {
        Image(systemName: "folder")
        if index == 7 { Reading(model: model) { Text("Changed \(Int($0))") } } else { Text("Row \(index)") }
        Spacer()
      }
      .frame(height: 30).background(index.isMultiple(of: 2) ? Color.yellow : Color.white)
    }
  }

  private var page: some View { VStack(spacing: 0) { rows(20) } }

  /// Those that draw something. The window's background is one, and is always new.
  private func leaves(among nodes: [RenderNode]) -> Int { nodes.filter(\.children.isEmpty).count }

  @Test(arguments: [1, 2, 1.5] as [CGFloat])
  func aScrollStepMakesNodesOnlyForTheRowsThatAppear(scale: CGFloat) throws {
    let stage: Stage = try Stage(ScrollView { LazyVStack(spacing: 0) { rows(100_000) } }, size: Self.size, scale: scale)
    stage.step { stage.host.scroll(by: CGSize(width: 0, height: 900)) }
    for distance: CGFloat in [30, 30, 7.3, 22.7] {
      let new: [RenderNode] = stage.step { stage.host.scroll(by: CGSize(width: 0, height: distance)) }
      #expect(new.count <= 30)
      #expect(leaves(among: new) <= 6)
      #expect(stage.nodes.count > 150)
    }
  }

  @Test func onlyWhatIsNearSightIsBuilt() throws {
    let column: some View = VStack(spacing: 0) {
      ForEach(0..<3000, id: \.self) { Color(white: Double($0 % 5) / 5).frame(height: 30) }
    }
    let stage: Stage = try Stage(ScrollView { column }, size: Self.size)
    stage.step { stage.host.scroll(by: CGSize(width: 0, height: 50_000)) }
    #expect(stage.nodes.count < 60)
    #expect(stage.presenter.builder.lists.count < 60)
  }

  @Test func aPlaceFarDownALongStackIsExact() throws {
    let column: some View = VStack(spacing: 0) {
      Color.clear.frame(height: 30_000_001)
      page
    }
    let card: some View = column.background(.blue, in: .rect(cornerRadius: 30)).clipShape(.rect(cornerRadius: 5))
    let stage: Stage = try Stage(
      ScrollView { card.padding(.bottom, 900) }, size: CGSize(width: 160, height: 100), scale: 1.5)
    stage.step { stage.host.scroll(by: CGSize(width: 0, height: 29_999_970)) }
    try stage.expect(stage.paintedImage(), within: Difference(worst: 100, stray: 30, mean: 1), "far")
  }

  @Test func movingCardsMakesOneNodeForEach() throws {
    let cards: some View = Reading(model: model) { amount in
      ZStack {
        ForEach(0..<100, id: \.self) { index in
          Text("Card \(index)").frame(width: 100, height: 60)
            .background(RoundedRectangle(cornerRadius: 10).fill(.yellow).shadow(radius: 4, y: 2))
            .position(x: CGFloat(60 + index * 97 % 250) + amount, y: CGFloat(40 + index * 61 % 500) + amount)
        }
      }
    }
    let stage: Stage = try Stage(cards, size: Self.size, scale: 2)
    stage.step { withAnimation(.linear(duration: 1)) { model.amount = 20 } }
    for _ in 0..<5 {
      let new: [RenderNode] = stage.step { stage.host.advance(by: .milliseconds(67)) }
      #expect((100...110).contains(new.count))
      #expect(leaves(among: new) == 1)
    }
  }

  @Test func fadingAPageMakesOneNodeForEachLayer() throws {
    let stage: Stage = try Stage(page.modifier(Effect(model: model) { $0.opacity(0.9 - $1) }), size: Self.size)
    let new: [RenderNode] = stage.step { model.amount = 0.3 }
    // The backgrounds, and what is on them.
    #expect(new.ofKind("Opacity").count + new.ofKind("ColorMatrix").count == 2)
    #expect(new.count == 6)
  }

  @Test func changingALabelMakesNodesOnlyOnTheWayToIt() throws {
    let stage: Stage = try Stage(page, size: Self.size)
    let new: [RenderNode] = stage.step { model.amount = 1 }
    #expect(new.count <= 11)
    #expect(leaves(among: new) == 2)
    #expect(stage.step {}.isEmpty)
  }

  @Test func turningAndBlurringAPageKeepsItsNodes() throws {
    let turning: Effect = Effect(model: model) { $0.blur(radius: 1 + $1).rotationEffect(.radians(0.1 + $1 / 9)) }
    let stage: Stage = try Stage(page.modifier(turning).padding(100), size: CGSize(width: 600, height: 800))
    let new: [RenderNode] = stage.step { model.amount = 0.5 }
    #expect(new.count <= 12)
  }

  @Test func aPageIsStretchedWhileItGrowsAndSharpOnceItRests() throws {
    let growing: Effect = Effect(model: model) { $0.opacity(0.5 + $1).scaleEffect(0.7 + $1) }
    let stage: Stage = try Stage(page.modifier(growing), size: Self.size)
    let new: [RenderNode] = stage.step { model.amount = 0.15 }
    #expect(new.count <= 10)
    #expect(leaves(among: new) == 1)
    #expect(stage.presenter.builder.isApproximate)
    stage.presenter.settle()
    #expect(!stage.presenter.builder.isApproximate)
    try stage.expect(stage.freshImage(), within: Difference(), "rested")
  }

  @Test func aPresenterComesToRestWithNoFurtherFrame() async throws {
    let stage: Stage = try Stage(Text("Sharp").modifier(Effect(model: model) { $0.scaleEffect(2 + $1) }))
    stage.step { model.amount = 0.4 }
    try #require(stage.presenter.builder.isApproximate)
    for _ in 0..<2000 where stage.presenter.builder.isApproximate { try await Task.sleep(for: .milliseconds(10)) }
    try stage.expect(stage.freshImage(), within: Difference(), "unprompted")
  }

  @Test func aMaterialFollowsWhatMovesBehindIt() throws {
    let view: some View = ScrollView { page }.overlay(alignment: .top) {
      Rectangle().fill(.thinMaterial).frame(height: 20)
    }
    let stage: Stage = try Stage(view)
    stage.step { stage.host.scroll(by: CGSize(width: 0, height: 30)) }
    try stage.expect(stage.freshImage(), within: Difference(), "behind")
  }

  @Test func anotherScaleGetsItsOwnNodes() throws {
    let stage: Stage = try Stage(page)
    stage.step { stage.scale = 1.25 }
    try stage.expect(stage.freshImage(), within: Difference(), "rescaled")
  }

  @Test func aLargePathIsPaintedInTilesThatAreKeptWhileItScrolls() throws {
    let wave: some View = Ellipse().stroke(.red, lineWidth: 9).frame(width: 140, height: 50_000)
    let stage: Stage = try Stage(ScrollView { wave })
    stage.step { stage.host.scroll(by: CGSize(width: 0, height: 512 * 20 - 50)) }
    #expect(stage.nodes.ofKind("Texture").count <= 4)
    #expect(stage.step { stage.host.scroll(by: CGSize(width: 0, height: 7)) }.ofKind("Texture").isEmpty)
    try stage.expect(stage.paintedImage(), within: Difference(worst: 100, stray: 12, mean: 1), "tiles")
  }

  @Test func aPictureIsPaintedAgainWhenItsItemHasANewVersion() throws {
    let stage: Stage = try Stage(Image(contentsOfFile: Stage.imagePath))
    var item: DisplayItem = try #require(stage.frame.items.first)
    let space: NodeSpace = NodeSpace(scale: 1, area: CGRect(origin: .zero, size: Self.size), isAtRest: true)
    let old: RenderNode = try #require(stage.presenter.builder.node(for: item, in: space)?.node)
    #expect(stage.presenter.builder.node(for: item, in: space)?.node === old)
    item.version += 1
    #expect(stage.presenter.builder.node(for: item, in: space)?.node !== old)
  }

  /// Changes an effect, and leaves the view under it alone.
  private struct Effect<Result: View>: ViewModifier {
    let model: Model
    let apply: (AnyView, CGFloat) -> Result

    func body(content: Content) -> some View { apply(AnyView(content), model.amount) }
  }
}
