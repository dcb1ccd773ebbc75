import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct RichTextTests {
  private let red: Color = Color(red: 1, green: 0, blue: 0)

  @Test func aLineHasItsOwnColourAndPattern() throws {
    func reds(_ text: some View) throws -> Int { try Pixels(of: text).values.count { $0 == 0xFFFF_0000 } }
    let (solid, dotted): (Int, Int) = try (
      reds(Text("noon noon").underline(color: red)), reds(Text("noon noon").underline(pattern: .dot, color: red))
    )
    #expect(solid > 50 && (solid / 4...solid * 2 / 3).contains(dotted))
    #expect(try reds(VStack { Text("noon noon") }.strikethrough(color: red)) == solid)
    #expect(try reds(Text("noon noon").strikethrough(false, color: red)) == 0)
  }

  @Test func aRaisedRunMakesItsLineTaller() throws {
    func bounds(raisedBy offset: CGFloat) throws -> (all: CGRect, red: CGRect) {
      let pixels: Pixels = try Pixels(of: Text("H") + Text("H").foregroundColor(red).baselineOffset(offset))
      return (pixels.bounds(), pixels.bounds { $0 > $1 + 50 && $2 < 200 })
    }
    #expect(try bounds(raisedBy: 10).all.height == bounds(raisedBy: 0).all.height + 10)
    #expect(try bounds(raisedBy: 10).red.minY == bounds(raisedBy: 0).red.minY - 5)
    #expect(try bounds(raisedBy: .nan) == bounds(raisedBy: 0))
  }

  @Test func widthsAndScalesChangeTheLength() throws {
    let text: Text = Text("Lighthouse")
    let widths: [CGFloat] = try [
      text.textScale(.secondary), text.fontWidth(.condensed), text, text.font(.body.width(.expanded)),
    ].map { try Pixels(of: $0).bounds().width }
    #expect(widths == widths.sorted() && Set(widths).count == 4)
  }

  @Test func anAttributedStringLooksLikeJoinedText() throws {
    var string: AttributedString = try AttributedString(markdown: "**Bold** and plain")
    let range: Range<AttributedString.Index> = try #require(string.range(of: "plain"))
    string[range].font = .title
    string[range].foregroundColor = red
    string[range].underlineStyle = .single
    let joined: Text = Text("Bold").bold() + Text(" and ") + Text("plain").font(.title).foregroundColor(red).underline()
    #expect(try Pixels(of: Text(string)) == Pixels(of: joined))
  }

  @Test func aNounAgreesWithItsNumber() {
    let texts: [Text] = [
      Text("^[\(1) cup](inflect: true)"), Text("Has ^[\(2) big box](inflect: true)."),
      Text("^[\(0) \("*entry")](inflect: true)"),
      Text("^[3 Person](inflect: true), ^[2 day](inflect: true)"),
    ]
    #expect(texts.flatMap { TestHost($0).texts } == ["1 cup", "Has 2 big boxes.", "0 *entries", "3 People, 2 days"])
  }

  @Test func aDateKeepsItselfCurrentWithNoBody() {
    // Far enough from each change that the time the test takes does not show.
    let start: Date = Date() - 7200
    let host: TestHost = TestHost(
      VStack {
        Text("Since \(start, style: .offset)")
        Text(start - 86400, style: .relative)
      })
    #expect(host.texts == ["Since +2 hours", "1 day, 2 hr"])
    host.advance(by: .seconds(3600))
    #expect(host.texts == ["Since +3 hours", "1 day, 3 hr"] && host.lastUpdate.bodiesRun == 0)
  }

  @Test func anIntervalStopsAtItsEnds() {
    let start: Date = Date() + 1000
    let host: TestHost = TestHost(
      VStack {
        Text(timerInterval: start...start + 3725)
        Text(timerInterval: start...start + 3725, countsDown: false, showsHours: false)
      })
    #expect(host.texts == ["1:02:05", "0:00"])
    host.advance(by: .seconds(5000))
    #expect(host.texts == ["0:00", "62:05"])
    host.advance(by: .seconds(5))
    #expect(host.lastUpdate.attributesVisited == 0)
  }
}
