import SwiftUI
import TrellisTesting

/// A value that a test and its views share.
@MainActor @Observable
final class Box<Value> {
  var value: Value

  init(_ value: Value) {
    self.value = value
  }

  var binding: Binding<Value> { Bindable(self).value }
}

/// Runs its closure in a body, so that what the closure reads is observed.
struct Live<Content: View>: View {
  @ViewBuilder let content: () -> Content

  var body: some View { content() }
}

let themes: [TestHost.Theme] = [.desktop, .terminal]

@MainActor
func show(_ theme: TestHost.Theme = .desktop, @ViewBuilder _ content: @escaping () -> some View) -> TestHost {
  TestHost(Live(content: content), size: CGSize(width: 320, height: 192), theme: theme)
}

extension TestHost {
  func press(_ keys: [KeyEquivalent]) {
    for key in keys { press(key) }
  }

  func value(of query: String) throws -> String? { try accessibilityElement(query).value }

  /// All that is drawn, whoever draws it.
  var looks: [DisplayItem.Content] { viewGraph.displayList.items().map(\.content) }
}

extension TestHost {
  /// Where a text itself is drawn, whatever it is the label of.
  func items(showing text: String) -> [CGRect] {
    viewGraph.displayList.items().filter { $0.shownText?.lines.flatMap(\.runs).map(\.string).joined() == text }.map(
      \.frame)
  }

  /// The runs of all the text that is drawn.
  var runs: [TextRun] { viewGraph.displayList.items().compactMap(\.shownText).flatMap(\.lines).flatMap(\.runs) }
}
