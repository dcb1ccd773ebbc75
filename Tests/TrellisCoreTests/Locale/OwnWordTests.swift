import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisCore
@testable import TrellisFoundation

@MainActor
struct OwnWordTests {
  private func specifiers(in format: String) -> [FormatPiece] {
    FormatPiece.all(in: format).filter { if case .literal = $0 { false } else { true } }
  }

  @Test func everyWordHasEveryLanguageWithTheSameValues() {
    for (key, row) in OwnWordTable.rows {
      #expect(row.count == OwnWordTable.languages.count, "\(key)")
      #expect(!row.contains(""), "\(key)")
      #expect(row.allSatisfy { specifiers(in: $0) == specifiers(in: key) }, "\(key)")
    }
  }

  @Test func theTableHasExactlyTheWordsThatTheSourcesUse() throws {
    let sources: URL = URL(filePath: #filePath).appending(path: "../../../../Sources").standardized
    var used: Set<String> = []
    for path: String in try FileManager.default.subpathsOfDirectory(atPath: sources.path) where path.hasSuffix(".swift")
    {
      let calls: ArraySlice<String> = try String(contentsOf: sources.appending(path: path), encoding: .utf8)
        .components(separatedBy: ".own(\"").dropFirst()
      used.formUnion(calls.map { $0.prefix { $0 != "\"" }.replacing(/\\\(.*\)/, with: "%@") }.map(String.init))
    }
    #expect(used == Set(OwnWordTable.rows.keys.map { $0.replacing("%lld", with: "%@") }))
  }

  @Test(arguments: [
    ("en_GB", "Cancel"), ("de_AT", "Abbrechen"), ("fr_CA", "Annuler"), ("es_MX", "Cancelar"), ("ja_JP", "キャンセル"),
    ("zh_CN", "取消"), ("fi_FI", "Cancel"),
  ])
  func aDialogsOwnButtonIsInTheLocalesLanguage(locale: String, cancel: String) {
    let view: some View = Color.red.confirmationDialog("?", isPresented: .constant(true)) { Button("!") {} }
    #expect(TestHost(view.environment(\.locale, Locale(identifier: locale))).texts.contains(cancel))
  }

  @Test func valuesKeepTheirPlaces() {
    let host: TestHost = TestHost(ContentUnavailableView.search(text: "*a*"), locale: Locale(identifier: "zh_TW"))
    #expect(host.texts.first == "找不到「*a*」的結果")
  }

  @Test func theMenuBarIsTranslated() throws {
    struct Counter: App {
      var body: some Scene {
        WindowGroup { Color.red }.commands { CommandMenu("Top \(1000)") { Button("Reset") {} } }
      }
    }
    let host: TestHost = TestHost(app: Counter(), locale: Locale(identifier: "de_DE"))
    #expect(host.texts == ["Datei", "Top 1.000"])
    try host.tap("Datei")
    try host.tap("Beenden")
    #expect(host.hasQuit)
  }
}
