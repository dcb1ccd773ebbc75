import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct TextFeatureTests {
  private let start: Date = Date(timeIntervalSinceReferenceDate: 0)
  private let english: Locale = Locale(identifier: "en_US")

  private func string(_ style: some FormatStyle<Date, AttributedString>, after seconds: Double) -> String {
    String(style.locale(english).format(start + seconds).characters)
  }

  @Test func theSystemFormatsReadAsApplesDocumentationSays() {
    #expect(string(.stopwatch(startingAt: start), after: 62.345) == "01:02.34")
    #expect(string(.stopwatch(startingAt: start), after: 3723.5) == "01:02:03.50")
    #expect(string(.stopwatch(startingAt: start), after: -5) == "00:00.00")
    #expect(string(.timer(countingDownIn: start..<start + 90), after: 0.5) == "1:30")
    #expect(string(.timer(countingDownIn: start..<start + 90), after: 500) == "0:00")
    #expect(string(.timer(countingUpIn: start..<start + 9000), after: 3723) == "1:02:03")
    #expect(string(.offset(to: start), after: 303) == "5 minutes, 3 seconds")
    #expect(string(.reference(to: start), after: 303) == "5 minutes ago")
  }

  @Test func aTextOfTheCurrentDateKeepsItselfCurrent() {
    let now: Date = Date()
    let host: TestHost = show { Text(.currentDate, format: .timer(countingDownIn: now + 600..<now + 660)) }
    #expect(host.texts == ["1:00"])
    host.advance(by: .seconds(700))
    #expect(host.texts == ["0:00"] && host.lastUpdate.bodiesRun == 0)
  }

  private struct Loud: TextAttribute {}

  @MainActor
  private final class Seen {
    var notes: [String] = []
  }

  private struct Lister: TextRenderer {
    let seen: Seen

    func draw(layout: Text.Layout, in context: inout GraphicsContext) {
      let runs: [Text.Layout.Run] = layout.flatMap { $0 }
      let notes: [String] = runs.map { "\($0.count)\($0[Loud.self] == nil ? "" : "!")" }
      MainActor.assumeIsolated { [seen] in seen.notes = notes }
      for run: Text.Layout.Run in runs where run[Loud.self] != nil { context.draw(run) }
    }
  }

  @Test func aRendererSeesRunsAndDrawsOnlyWhatItChooses() {
    let seen: Seen = Seen()
    let host: TestHost = show { (Text("ab ") + Text("cdef").customAttribute(Loud())).textRenderer(Lister(seen: seen)) }
    #expect(seen.notes == ["3", "4!"] && host.runs.map(\.string) == ["cdef"] && host.texts == ["ab cdef"])
  }

  @Test func aBackgroundColourIsPaintedBehindItsRun() throws {
    var marked: AttributedString = "cd"
    marked.backgroundColor = .yellow
    let host: TestHost = show { Text("ab" + marked) }
    guard case .drawing(let drawing) = host.looks.first else { throw CancellationError() }
    let width: CGFloat = try host.frame(of: "abcd").width
    #expect(drawing.items.first?.frame.minX == width / 2 && drawing.items.first?.frame.width == width / 2)
  }

  @Test func markdownIntentsSetTheFont() {
    var strong: AttributedString = "b"
    strong.inlinePresentationIntent = [.stronglyEmphasized, .emphasized]
    let runs: [TextRun] = show { Text("a" + strong) }.runs
    #expect(runs.map(\.font.isItalic) == [false, true] && runs[1].font.weight > runs[0].font.weight)
    #expect(Font.body.bold().resolve(in: EnvironmentValues().fontResolutionContext).isBold)
  }
}
