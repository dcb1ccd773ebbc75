import SwiftUI
import Testing
import TrellisTesting

@testable import TrellisCore
@testable import TrellisFoundation

@MainActor
struct LocalizationTests {
  private static func plural(_ forms: KeyValuePairs<String, String>) -> String {
    let entries: [String] = forms.map { #""\#($0)": {"stringUnit": {"value": "\#($1)"}}"# }
    return #""variations": {"plural": {\#(entries.joined(separator: ","))}}"#
  }

  private let catalog: String = """
    {"sourceLanguage": "en", "strings": {"Unused": {},
      "Hello": {"localizations": {"pt": {"stringUnit": {"value": "Olá"}}, "pt-BR": {"stringUnit": {"value": "Oi"}},
        "zh-Hant": {"stringUnit": {"value": "妳好"}}, "ru": {"stringUnit": {"value": ""}},
        "de": {"variations": {"device": {"iphone": {"stringUnit": {"value": "Tipp"}},
          "other": {"stringUnit": {"value": "Hallo"}}}}}}},
      "%lld files": {"localizations": {"en": {\(plural(["zero": "No files", "one": "%lld file", "other": "%lld files"]))},
        "ru": {\(plural(["one": "%lld файл", "few": "%lld файла", "many": "%lld файлов", "other": "%lld файла"]))}}},
      "%@ has %lld cats": {"localizations": {"de": {"stringUnit": {"value": "%#@cats@ hat %1$@"}, "substitutions":
        {"cats": {"argNum": 2, "formatSpecifier": "lld", \(plural(["one": "Eine Katze", "other": "%arg Katzen"]))}}}}}}}
    """

  private let dictionary: String = """
    <?xml version="1.0" encoding="UTF-8"?>
    <plist version="1.0"><dict><key>%@ ate %lld</key><dict>
      <key>NSStringLocalizedFormatKey</key><string>%@ ate %#@pies@</string>
      <key>pies</key><dict><key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
        <key>one</key><string>a pie</string><key>other</key><string>%lld pies</string></dict>
    </dict></dict></plist>
    """

  private func shown(_ text: Text, in locale: String) -> String {
    TestHost(text.environment(\.locale, Locale(identifier: locale))).texts.joined()
  }

  @Test func theEnvironmentsLocaleChoosesTheLanguage() throws {
    let files: ScratchBundle = try ScratchBundle(["Localizable.xcstrings": catalog])
    let text: Text = Text("Hello", bundle: files.bundle).bold() + Text(verbatim: "!")
    #expect(
      ["pt_BR", "pt_PT", "de_AT", "zh_TW", "zh_CN", "ru", "fr"].map { shown(text, in: $0) }
        == ["Oi!", "Olá!", "Hallo!", "妳好!", "Hello!", "Hello!", "Hello!"])
  }

  @Test func aNewLocaleTranslatesAgain() throws {
    struct Greeting: View {
      let bundle: Bundle
      @State private var language: String = "de"

      var body: some View {
        Text("Hello", bundle: bundle).environment(\.locale, Locale(identifier: language))
        Button("Change") { language = "pt" }
      }
    }
    let files: ScratchBundle = try ScratchBundle(["Localizable.xcstrings": catalog])
    let host: TestHost = TestHost(Greeting(bundle: files.bundle))
    #expect(host.texts[0] == "Hallo")
    try host.tap("Change")
    #expect(host.texts[0] == "Olá")
  }

  @Test func pluralsAndPositionsAreFollowed() throws {
    let files: ScratchBundle = try ScratchBundle([
      "Localizable.xcstrings": catalog, "en.lproj/Localizable.stringsdict": dictionary,
    ])
    func counts(_ numbers: [Int], in locale: String) -> [String] {
      numbers.map { shown(Text("\($0) files", bundle: files.bundle), in: locale) }
    }
    #expect(counts([0, 1, 2], in: "en") == ["No files", "1 file", "2 files"])
    #expect(counts([21, 3, 12], in: "ru") == ["21 файл", "3 файла", "12 файлов"])
    #expect(
      [1, 4].map { shown(Text("\("*A*") has \($0) cats", bundle: files.bundle), in: "de") }
        == ["Eine Katze hat *A*", "4 Katzen hat *A*"])
    #expect(
      [1, 2].map { shown(Text("\("Al") ate \($0)", bundle: files.bundle), in: "de") } == [
        "Al ate a pie", "Al ate 2 pies",
      ])
  }

  @Test(arguments: [
    ("ar", "zero one two few many many other few"), ("pl", "many one few few many few many few"),
    ("fr", "one one other other other other other other"), ("cs", "other one few few other other other other"),
    ("ro", "few one few few few other other few"), ("ja", "other other other other other other other other"),
    ("cy", "zero one two few other other other other"), ("ga", "other one two few other other other other"),
    ("pt-pt", "other one other other other other other other"), ("pt", "one one other other other other other other"),
  ])
  func languagesHaveTheirOwnPluralRules(language: String, expected: String) {
    let found: [String] = [0, 1, 2, 3, 11, 22, 100, 103].map { PluralCategory(of: $0, in: language).rawValue }
    #expect(found.joined(separator: " ") == expected)
  }

  @Test func theClosestTranslationComesFirst() {
    #expect(LanguageChoice.matches(for: ["sv", "pt_BR", "de"], among: ["de", "pt", "pt-br"]) == ["pt-br", "pt"])
    #expect(LanguageChoice.matches(for: ["es_MX"], among: ["es", "es-419"]) == ["es-419", "es"])
    #expect(LanguageChoice.matches(for: ["sr_Latn_RS"], among: ["sr", "sr-Latn"]) == ["sr-Latn"])
    #expect(Bundle.preferredLocalizations(from: ["de", "en"]) == ["en"])
    #expect(Bundle.preferredLocalizations(from: ["zh-Hans", "zh-Hant"], forPreferences: ["zh-TW"]) == ["zh-Hant"])
  }

  @Test func keysAreInTheBundlesDevelopmentLanguage() throws {
    let files: ScratchBundle = try ScratchBundle([
      "Info.plist": "<plist><dict><key>CFBundleDevelopmentRegion</key><string>ja</string></dict></plist>",
      "en.lproj/Localizable.strings": #""設定" = "Settings";"#,
    ])
    #expect(
      ["ja_JP", "en_US", "fr"].map { shown(Text("設定", bundle: files.bundle), in: $0) } == ["設定", "Settings", "設定"])
    #expect(files.bundle.developmentLocalization == "ja")
  }

  @Test func aBundleFindsResourcesAndFormatsInTheUsersLanguage() throws {
    let files: ScratchBundle = try ScratchBundle([
      "Localizable.xcstrings": catalog, "Base.lproj/a.txt": "", "Base.lproj/b.txt": "", "en.lproj/a.txt": "",
      "de.lproj/a.txt": "", "de.lproj/c.txt": "",
    ])
    let found: [String?] = ["a", "b", "c"].map { files.bundle.path(forResource: $0, ofType: "txt").map(files.relative) }
    #expect(found == ["en.lproj/a.txt", "Base.lproj/b.txt", nil])
    #expect(files.bundle.paths(forResourcesOfType: "txt", inDirectory: nil).count == 2)
    #expect(files.bundle.localizations == ["Base", "de", "en", "pt", "pt-BR", "ru", "zh-Hant"])
    let format: String = files.bundle.localizedString(forKey: "%lld files", value: nil, table: nil)
    #expect([1, 2].map { String(format: format, $0) } == ["1 file", "2 files"])
    #expect(String(format: format, arguments: [1]) == "1 file")
    #expect(String(format: format, locale: .current, arguments: [1]) == "1 file")
    #expect(String(format: format, locale: .current, 1, 2, 3, 4) == "1 file")
    #expect(String.localizedStringWithFormat(format, 2000) == "2,000 files")
  }

  @Test func stringsAreTranslatedOutsideViews() throws {
    let files: ScratchBundle = try ScratchBundle([
      "Localizable.xcstrings": catalog, "Base.lproj/Food.stringsdict": dictionary, "Food.strings": #"tea = "Tea_*x*";"#,
    ])
    let (bundle, russian): (Bundle, Locale) = (files.bundle, Locale(identifier: "ru"))
    #expect(String(localized: "\(5) files", bundle: bundle, locale: russian) == "5 файлов")
    #expect(String(localized: "**\(2.0, specifier: "%.0f%%")** of \("it"), 5%") == "**2%** of it, 5%")
    #expect(String(localized: "none", defaultValue: "Just \(3)") == "Just 3")
    let resource: LocalizedStringResource = LocalizedStringResource("\(2) files", locale: russian, bundle: bundle)
    #expect(TestHost(Text(resource)).texts == ["2 файла"])
    #expect(NSLocalizedString("tea", tableName: "Food", bundle: bundle, value: "", comment: "") == "Tea_*x*")
    #expect(NSLocalizedString("none", comment: "") == "none")
    let format: String = NSLocalizedString("%@ ate %lld", tableName: "Food", bundle: bundle, comment: "")
    #expect([1, 2].map { String.localizedStringWithFormat(format, "Al", $0) } == ["Al ate a pie", "Al ate 2 pies"])
  }

  @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
  func untidyTablesReadAsCleanOnesDo(encoding: String.Encoding) throws {
    let table: Data = try #require("\u{FEFF}// Note\r\n\"Hi\" = \"Grüß\r\ndich\";\r\n".data(using: encoding))
    let files: ScratchBundle = try ScratchBundle([:], data: ["de_DE.LPROJ/Localizable.STRINGS": table])
    #expect(String(localized: "Hi", bundle: files.bundle, locale: Locale(identifier: "de")) == "Grüß\ndich")
  }

  @Test(arguments: [
    ("Localizable.strings", "\"a\" = \"b\"\n\"c\" = \"d\";", "Missing ';' on line 2"),
    ("Localizable.strings", "\"\0a\0", "it is neither UTF-8 nor UTF-16 with a byte-order mark"),
    ("Localizable.xcstrings", "{}", "the top level has no \"sourceLanguage\""),
  ])
  func aDamagedTableIsNamedWithTheCause(name: String, contents: String, cause: String) throws {
    struct Greeting: View {
      let bundle: Bundle
      var body: some View { Text("a", bundle: bundle) }
    }
    let files: ScratchBundle = try ScratchBundle([name: contents])
    let host: TestHost = TestHost(Greeting(bundle: files.bundle))
    #expect(host.texts == ["a"])
    #expect(
      host.diagnostics.map { files.relative($0.summary) }
        == ["Some text cannot be translated: \(name) is damaged (\(cause))."])
  }
}
