import SwiftUI

/// Prints what the process makes of its locale, a fact a line, and then a frame.
@main
struct LocaleFixture: App {
  private static let day: Date = Date(timeIntervalSince1970: 1_772_460_000)

  init() {
    // Foundation holds a lock while it makes a named locale, which is the harder way to come to the current one.
    _ = Locale(identifier: "it_IT")
    let numbers: NumberFormatter = NumberFormatter()
    numbers.numberStyle = .decimal
    let dates: DateFormatter = DateFormatter()
    dates.dateStyle = .long
    let names: [String] = ["Zoe", "Äpfel", "adam"].sorted { $0.localizedStandardCompare($1) == .orderedAscending }
    let help: String? = Bundle.main.path(forResource: "help", ofType: "txt")
    let facts: KeyValuePairs<String, String?> = [
      "current": Locale.current.identifier,
      "autoupdating": Locale.autoupdatingCurrent.identifier,
      "NSLocale": NSLocale.current.identifier,
      "language": Locale.preferredLanguages.first,
      "calendar": "\(Calendar.current.identifier) \(Calendar.current.firstWeekday)",
      "number": 1234.5.formatted(),
      "parsed": (try? Double("1,250", format: .number))?.description,
      "NumberFormatter": numbers.string(from: 1234.5),
      "DateFormatter": dates.string(from: Self.day),
      "time": Self.day.formatted(date: .omitted, time: .shortened),
      "currency": Locale.current.currency?.identifier,
      "distance": Measurement(value: 5, unit: UnitLength.kilometers).formatted(),
      "sorted": names.joined(separator: " "),
      "localizations": Bundle.main.preferredLocalizations.joined(separator: " "),
      "help": help.flatMap { try? String(contentsOfFile: $0, encoding: .utf8) },
      "translated": NSLocalizedString("設定", tableName: nil, comment: ""),
      "name": Bundle.main.object(forInfoDictionaryKey: "CFBundleDisplayName") as? String,
    ]
    for (name, value) in facts { print("\(name)=\(value ?? "none")") }
  }

  var body: some Scene {
    WindowGroup { Facts() }
  }

  private struct Facts: View {
    @Environment(\.layoutDirection) private var direction: LayoutDirection

    var body: some View {
      VStack {
        Text("shown number=\(1234.5, format: .number)")
        Text("shown date=\(day, format: .dateTime.year().month(.defaultDigits).day())")
        Text("shown title=\(Text("設定"))")
        HStack(spacing: 0) {
          Text(verbatim: "own word=")
          EditButton().buttonStyle(.plain)
        }
        .environment(\.layoutDirection, .leftToRight)
        Text(verbatim: "direction=\(direction)")
      }
    }
  }
}
