import SwiftUI
import Testing
import TrellisTesting

@MainActor
struct LocalePageTests {
  private struct Sample: View {
    let day: Date = Date(timeIntervalSince1970: 1_772_460_000)

    var body: some View {
      VStack {
        Text("\(1000) of \(1234.5, format: .number)")
        Text(day, style: .time)
      }
      .environment(\.locale, Locale(identifier: "de_DE"))
      .environment(\.timeZone, .gmt)
    }
  }

  @Test func viewsFollowTheirEnvironment() {
    #expect(TestHost(Sample()).texts == ["1.000 of 1.234,5", "14:00"])
  }

  @Test func aHostCanHaveAnotherUser() {
    let host = TestHost(Text("\(1000)"), locale: Locale(identifier: "de_DE"), timeZone: .gmt)
    #expect(host.texts == ["1.000"])
  }
}
