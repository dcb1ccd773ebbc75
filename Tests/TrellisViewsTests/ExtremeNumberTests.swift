import SwiftUI
import Testing
import TrellisTesting

/// No count or length that an app can give stops it.
@MainActor
struct ExtremeNumberTests {
  private typealias Case<Number> = (name: String, view: (Number) -> any View)

  private let text: Text = Text("Some words that wrap in a narrow window, over several lines")

  private var counted: [Case<Int>] {
    [
      ("container count", { text.containerRelativeFrame(.horizontal, count: $0, spacing: 4) }),
      ("container span", { text.containerRelativeFrame(.vertical, count: 3, span: $0, spacing: 4) }),
      ("lineLimit", { text.lineLimit($0) }),
      ("reserved lines", { text.lineLimit($0, reservesSpace: true) }),
      ("least lines", { text.lineLimit($0...) }),
      ("field lines", { TextField("A", text: .constant("a"), axis: .vertical).lineLimit($0, reservesSpace: true) }),
      ("least field lines", { TextField("A", text: .constant("a"), axis: .vertical).lineLimit($0...) }),
      ("grid span", { count in Grid { GridRow { text.gridCellColumns(count) } } }),
      ("taps", { text.onTapGesture(count: $0) {} }),
      ("badge", { count in List { text.badge(count) } }),
      ("mesh", { MeshGradient(width: $0, height: $0, points: [], colors: []) }),
      ("repeats", { count in Pulse(animation: .linear.repeatCount(count)) }),
      ("symbol", { Image(systemName: "star").symbolEffect(.pulse, options: .repeat($0)) }),
      ("stepper", { Stepper("A", value: .constant($0), in: min($0, 0)...max($0, 0), step: $0) }),
      ("range", { count in List(min(count, .max - 3)..<min(count, .max - 3) + 3, id: \.self) { Text("\($0)") } }),
    ]
  }

  private var measured: [Case<Double>] {
    [
      ("slider", { Slider(value: .constant($0), in: 0...1, step: $0) }),
      ("slider range", { Slider(value: .constant(0), in: -abs($0.isNaN ? 0 : $0)...abs($0.isNaN ? 0 : $0)) }),
      ("stepper", { Stepper("A", value: .constant($0), step: $0) }),
      ("progress", { ProgressView(value: $0, total: $0) }),
      ("ring", { ProgressView(value: $0).progressViewStyle(.circular) }),
      ("gauge", { Gauge(value: $0) { text } }),
      ("narrow slider", { Slider(value: .constant(0)).frame(width: $0) }),
      ("container spacing", { text.containerRelativeFrame(.horizontal, count: 3, spacing: $0) }),
      ("adaptive", { grid([GridItem(.adaptive(minimum: $0), spacing: $0)]) }),
      ("flexible", { grid([GridItem(.flexible(minimum: $0, maximum: $0)), GridItem(.fixed($0))]) }),
      ("lazy spacing", { gap in ScrollView { LazyVStack(spacing: gap) { ForEach(0..<50) { Text("\($0)") } } } }),
      ("lazy rows", { side in ScrollView { LazyVStack { ForEach(0..<50) { Text("\($0)").frame(height: side) } } } }),
      ("stack spacing", { gap in HStack(spacing: gap) { ForEach(0..<3) { Text("\($0)") } } }),
      (
        "grid spacing",
        { gap in
          Grid(horizontalSpacing: gap, verticalSpacing: gap) {
            GridRow {
              text
              text
            }
          }
        }
      ),
      ("padding", { text.padding($0) }),
      (
        "spacer",
        { length in
          HStack {
            text
            Spacer(minLength: length)
          }
        }
      ),
      ("aspect", { Color.red.aspectRatio($0, contentMode: .fit) }),
      (
        "priority",
        { priority in
          HStack {
            text.layoutPriority(priority)
            text
          }
        }
      ),
      ("offset", { text.offset(x: $0, y: $0).position(x: $0, y: $0) }),
      ("font", { text.font(.system(size: $0)).lineSpacing($0).minimumScaleFactor($0) }),
      ("editor", { TextEditor(text: .constant("a\nb")).lineSpacing($0).frame(width: $0) }),
      ("margins", { length in ScrollView { text }.contentMargins(length).safeAreaPadding(length) }),
      ("row height", { length in List { text }.environment(\.defaultMinListRowHeight, length) }),
      ("corner", { RoundedRectangle(cornerRadius: $0).trim(from: $0, to: 1).stroke(lineWidth: $0) }),
      ("arc", { angle in arc(to: angle).stroke() }),
      ("colour", { Color(red: $0, green: $0, blue: $0).opacity($0).accessibilityLabel("\(Color.red.opacity($0))") }),
      ("colour name", { Text(verbatim: "\(Color(red: $0, green: 0, blue: 0))") }),
      ("picker", { ColorPicker("A", selection: .constant(Color(red: $0, green: 0, blue: 0))) }),
      ("timeline", { TimelineView(.periodic(from: .now, by: $0)) { _ in text } }),
      ("animation", { Pulse(animation: .easeIn(duration: $0).delay($0).speed($0)) }),
      ("spring", { Pulse(animation: .spring(response: $0, dampingFraction: $0)) }),
      ("long press", { text.onLongPressGesture(minimumDuration: $0, maximumDistance: $0) {} }),
    ]
  }

  private struct Pulse: View {
    let animation: Animation
    @State private var isOn: Bool = false

    var body: some View { Text("A").opacity(isOn ? 1 : 0.5).onAppear { withAnimation(animation) { isOn = true } } }
  }

  private func grid(_ columns: [GridItem]) -> some View {
    ScrollView { LazyVGrid(columns: columns) { ForEach(0..<20) { Text("\($0)") } } }
  }

  private func arc(to angle: Double) -> Path {
    Path { $0.addArc(center: .zero, radius: 9, startAngle: .zero, endAngle: .degrees(angle), clockwise: false) }
  }

  /// The cases in which a view beside the odd one is lost.
  private func failures<Number>(of cases: [Case<Number>], with numbers: [Number], in theme: TestHost.Theme) -> [String]
  {
    cases.filter { _, view in
      !numbers.allSatisfy { number in
        let host: TestHost = show(theme) { Text("Beside").background { AnyView(view(number)) } }
        host.tap(at: CGPoint(x: 160, y: 96))
        host.press([.tab, .rightArrow])
        host.scroll(by: CGSize(width: 0, height: 40))
        host.advance(by: .seconds(1))
        _ = host.viewGraph.nextFrame()
        return host.texts.contains("Beside")
      }
    }.map(\.name)
  }

  @Test(arguments: themes)
  func counts(theme: TestHost.Theme) {
    #expect(failures(of: counted, with: [.min, -1, 0, .max], in: theme) == [])
  }

  @Test(arguments: themes)
  func lengths(theme: TestHost.Theme) {
    #expect(failures(of: measured, with: [.nan, .infinity, -.infinity, -8, 0, 1e300], in: theme) == [])
  }

  @Test(arguments: [Int.min, 0])
  func aContainerCountBelowOneIsReportedAndCountsAsOne(count: Int) throws {
    let host: TestHost = show {
      Color.red.containerRelativeFrame(.horizontal, count: count, spacing: 4).accessibilityIdentifier("part")
    }
    #expect(try host.frame(of: "part").width == 320)
    #expect(host.diagnostics.map(\.summary) == ["A containerRelativeFrame has a count below 1, or a negative span."])
  }
}
