import Foundation
import SwiftUI
import Testing
import TrellisTesting

/// The expected values are those that github.com/iamcgn/swiftui-web recorded from SwiftUI on macOS 26, in its folder
/// `Fixtures/Goldens`. Each test names its scene there. A width of text may be 4% off, since the fonts differ.
@MainActor
@Suite struct RecordedValueTests {
  private func frame(of view: some View, width: CGFloat = 320, height: CGFloat = 300) throws -> CGRect {
    try TestHost(view, size: CGSize(width: width, height: height), textMetrics: .real).frame(of: "it")
  }

  private func size(of view: some View) throws -> CGSize { try frame(of: view.accessibilityIdentifier("it")).size }

  private func isNear(_ value: CGFloat, _ recorded: CGFloat) -> Bool { abs(value - recorded) <= recorded * 0.04 }

  /// text/system-fonts, text/styles
  @Test(arguments: [(10.0, 97.5), (12, 114.5), (20, 176.5), (24, 207), (26, 224), (32, 275)])
  func textOfEachSizeIsAsWide(points: Double, recorded: Double) throws {
    let width: CGFloat = try size(of: Text("The quick brown fox").font(.system(size: points)).fixedSize()).width
    #expect(isNear(width, recorded), "\(width)")
  }

  /// text/vstack-spacing
  @Test func textHasLessSpaceAboveIt() throws {
    let stack: some View = VStack {
      Color.red.frame(width: 9, height: 10)
      Text("A")
    }
    #expect(isNear(try size(of: stack).height, 30.74))
  }

  /// form/basic, form/styles
  @Test func aDesktopFormIsAsTallAsItsRows() throws { #expect(try size(of: Form { Text("Plain") }).height == 16) }

  /// labeledcontent/basic
  @Test func labeledContentStretchesOnlyInARow() throws {
    let content: some View = LabeledContent("Name", value: "Corey")
    #expect(isNear(try size(of: content).width, 79.5))
    #expect(try frame(of: List { content.accessibilityIdentifier("it") }).width > 250)
  }

  /// list/basic
  @Test func aToggleIsACheckboxInAListAndASwitchInAGroupedForm() throws {
    let toggle: some View = Toggle("Enabled", isOn: .constant(true)).accessibilityIdentifier("it")
    #expect(isNear(try frame(of: List { toggle }).width, 70))
    #expect(try frame(of: Form { toggle }.formStyle(.grouped)).width > 200)
  }

  /// lazy/grid-alignment
  @Test(arguments: [(HorizontalAlignment.leading, 0.0), (.center, 110), (.trailing, 220)])
  func aCellWithNoAlignmentTakesItsLazyGrids(alignment: HorizontalAlignment, x: Double) throws {
    let grid: some View = LazyVGrid(columns: [GridItem(.fixed(60))], alignment: alignment) {
      Color.red.frame(width: 20, height: 20).accessibilityIdentifier("it")
    }
    #expect(try frame(of: grid, width: 240).minX == CGFloat(x))
  }

  /// shape/modifiers
  @Test func aTransformedCircleTakesAllThatItIsOffered() throws {
    let shapes: [AnyShape] = [
      AnyShape(Circle().scale(0.5)), AnyShape(Circle().offset(x: 10)), AnyShape(Circle().rotation(.degrees(30))),
      AnyShape(Circle().transform(.identity)),
    ]
    #expect(try shapes.map { try size(of: $0).width } == [320, 320, 320, 320])
  }

  /// shape/paths.json
  @Test(arguments: [
    (360.0, false, true), (360, true, true), (-360, false, false), (450, false, false), (720, true, false),
  ])
  func onlyOneTurnForwardsIsClosed(degrees: Double, clockwise: Bool, isClosed: Bool) {
    let path: Path = Path {
      $0.addArc(center: .zero, radius: 40, startAngle: .zero, endAngle: .degrees(degrees), clockwise: clockwise)
    }
    #expect(path.description.hasSuffix("h") == isClosed)
  }

  /// shape/paths.json
  @Test(arguments: [([20.0, 90], [20.0, 80]), ([50, 70], [50, 50]), ([70, 90], [50, 50]), ([90, 0], [90, 0])])
  func onlyARadiusThatIsTooLargeIsReduced(given: [Double], expected: [Double]) {
    func path(_ radii: [Double]) -> Path {
      UnevenRoundedRectangle(topLeadingRadius: radii[0], topTrailingRadius: radii[1], style: .circular)
        .path(in: CGRect(x: 0, y: 0, width: 100, height: 300))
    }
    #expect(path(given) == path(expected))
    #expect(path(given).description.contains(" 0 \(Int(expected[0])) l "))
  }

  /// scroll/position
  @Test func settingThePositionWithNoAnchorScrollsAsLittleAsPossible() throws {
    struct Feed: View {
      @State private var position: Int? = nil

      var body: some View {
        ScrollView {
          LazyVStack(spacing: 0) {
            ForEach(0..<30, id: \.self) { row in Color.red.frame(height: 20).accessibilityIdentifier("row \(row)") }
          }
          .scrollTargetLayout()
        }
        .scrollPosition(id: $position)
        .overlay { Button("Go") { position = 15 } }
      }
    }
    let host: TestHost = TestHost(Feed(), size: CGSize(width: 300, height: 219))
    try host.tap("Go")
    #expect(try host.frame(of: "row 15").maxY == 219)
  }

  /// scroll/geometry
  @Test func aScrollViewsBoundsLeaveOutItsMargins() {
    var bounds: CGRect = .zero
    let view: some View = ScrollView { Color.red.frame(height: 400) }
      .contentMargins(.top, 20, for: .scrollContent)
      .onScrollGeometryChange(for: CGRect.self, of: \.bounds) { bounds = $1 }
    _ = TestHost(view, size: CGSize(width: 120, height: 150))
    #expect(bounds.height == 130)
  }

  @Test func aWordShrinksBeforeItBreaksButWordsStillWrap() throws {
    func height(of string: String, least: CGFloat) throws -> CGFloat {
      let text: some View = Text(string).font(.system(size: 80)).minimumScaleFactor(least).accessibilityIdentifier("it")
      return try frame(of: text.frame(width: 64, height: 64)).height
    }
    #expect(try height(of: "Guess", least: 0.1) < 36)
    #expect(try height(of: "Guess who", least: 0.1) > 48)
    #expect(try height(of: "Incomprehensible", least: 0.2) > 36)
  }
}
