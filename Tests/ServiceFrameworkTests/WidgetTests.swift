import SwiftUI
import Testing
import TrellisTesting
import TrellisWidgets

private struct Moment: TimelineEntry {
  let date: Date
}

private struct Provider: TimelineProvider {
  func placeholder(in context: Context) -> Moment { Moment(date: .now) }
  func getSnapshot(in context: Context, completion: @escaping (Moment) -> Void) { completion(Moment(date: .now)) }

  func getTimeline(in context: Context, completion: @escaping (Timeline<Moment>) -> Void) {
    completion(Timeline(entries: [], policy: .atEnd))
  }
}

private struct Clock: Widget {
  var body: some WidgetConfiguration {
    StaticConfiguration(kind: "clock", provider: Provider()) { Text($0.date, style: .time) }
      .configurationDisplayName("Clock").description("The time.").supportedFamilies([.systemSmall])
  }
}

private struct Delivery: ActivityAttributes {
  struct ContentState: Codable, Hashable {}
}

private struct Widgets: WidgetBundle {
  var body: some Widget {
    Clock()
    Clock()
  }
}

@MainActor @Test func noWidgetIsPlacedAndNoActivityStarts() async throws {
  #expect(try await WidgetCenter.shared.currentConfigurations().isEmpty)
  #expect(!ActivityAuthorizationInfo().areActivitiesEnabled)
  #expect(throws: ActivityAuthorizationError.unsupported) {
    try Activity.request(attributes: Delivery(), content: .init(state: .init(), staleDate: nil))
  }
  #expect(TestHost(Text("Shared").containerBackground(for: .widget) { Text("Behind") }).texts == ["Shared"])
}
