import SwiftUI
import Testing
import TrellisIntents
import TrellisTesting

private enum Size: String, AppEnum {
  case small, large

  static let typeDisplayRepresentation: TypeDisplayRepresentation = "Size"
  static let caseDisplayRepresentations: [Size: DisplayRepresentation] = [.small: "Small", .large: "Large"]
}

private struct Order: AppIntent {
  static let title: LocalizedStringResource = "Order"
  static let description: IntentDescription = IntentDescription("Orders a drink.")

  @Parameter(title: "Size", default: .large) var size: Size
  @Parameter(title: "Count", default: 1, inclusiveRange: (1, 9)) var count: Int
  @Parameter var note: String?
  @Dependency private var orders: Box<[String]>

  static var parameterSummary: some ParameterSummary {
    When(\.$size, .equalTo, .large) {
      Summary("Order \(\.$count)") { \.$note }
    } otherwise: {
      Summary {
        \.$size
        \.$count
      }
    }
  }

  @MainActor func perform() async throws -> some IntentResult & ReturnsValue<Int> & ProvidesDialog {
    orders.value.append("\(count) \(String(localized: size.localizedStringResource)) \(note ?? "plain")")
    return .result(value: count, dialog: "Ordered \(count)")
  }
}

private struct Shortcuts: AppShortcutsProvider {
  static var appShortcuts: [AppShortcut] {
    AppShortcut(
      intent: Order(), phrases: ["Order \(\.$size) in \(.applicationName)"], shortTitle: "Order", systemImageName: "cup"
    )
    AppShortcut(intent: Order(), phrases: ["Again"])
  }
}

@MainActor @Test func aButtonPerformsItsIntent() async throws {
  let orders: Box<[String]> = Box([])
  AppDependencyManager.shared.add(dependency: orders)
  let order: Order = Order()
  order.count = 3
  let host: TestHost = TestHost(Button("Order", intent: order))
  try host.tap("Order")
  try await host.wait { orders.value == ["3 Large plain"] }
  #expect(try await Order().perform().value == 1)
  #expect(Shortcuts.appShortcuts.count == 2)
  await #expect(throws: (any Error).self) { try await order.$note.requestValue("Which?") }
}
