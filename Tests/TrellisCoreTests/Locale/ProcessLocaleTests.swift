import Foundation
import Testing

@testable import TrellisCore
@testable import TrellisFoundation

struct ProcessLocaleTests {
  private static let japaneseApp: [String: String] = [
    "Info.plist": """
    <plist version="1.0"><dict><key>CFBundleDevelopmentRegion</key><string>ja</string>
    <key>CFBundleDisplayName</key><string>設定アプリ</string></dict></plist>
    """,
    "ja.lproj/Localizable.strings": "/* The keys are Japanese. */", "ja.lproj/help.txt": "ヘルプ",
    "en.lproj/Localizable.strings": #""設定" = "Settings";"#, "en.lproj/help.txt": "Help",
    "en.lproj/InfoPlist.strings": #"CFBundleDisplayName = "Settings App";"#,
    "ar.lproj/Localizable.strings": #""設定" = "إعدادات";"#,
  ]

  /// Runs `LocaleFixture` with only these variables, in a folder with these resources.
  private func facts(_ variables: [String: String], resources: [String: String] = [:]) throws -> [String: String] {
    let folder: URL = Bundle.main.bundleURL.appending(path: "locale-\(UUID())")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    for (path, contents) in resources {
      let file: URL = folder.appending(path: path)
      try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try Data(contents.utf8).write(to: file)
    }
    let program: URL = folder.appending(path: "LocaleFixture")
    try #require(link(Bundle.main.bundleURL.appending(path: "LocaleFixture").path, program.path) == 0)
    let process: Process = Process()
    let output: Pipe = Pipe()
    process.executableURL = program
    process.environment = variables.merging(["TZ": "GMT", "TRELLIS_HOST": "text", "HOME": folder.path]) { old, _ in old
    }
    process.standardOutput = output
    process.standardError = output
    try process.run()
    let text: String = String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
    #expect(!text.contains("toolchain"), "\(text)")
    let pairs: [[Substring]] = text.split(separator: "\n")
      .map {
        $0.trimmingCharacters(in: .whitespaces).replacing("\u{202F}", with: " ").split(separator: "=", maxSplits: 1)
      }
    return Dictionary(pairs.filter { $0.count == 2 }.map { (String($0[0]), String($0[1])) }) { first, _ in first }
  }

  private func expect(_ facts: [String: String], toHave expected: [String: String]) {
    #expect(facts.filter { expected[$0.key] != nil } == expected)
  }

  @Test func foundationFollowsLANG() throws {
    expect(
      try facts(["LANG": "de_DE.UTF-8"]),
      toHave: [
        "current": "de_DE", "autoupdating": "de_DE", "NSLocale": "de_DE", "language": "de-DE",
        "calendar": "gregorian 2", "number": "1.234,5", "parsed": "1.25", "NumberFormatter": "1.234,5",
        "DateFormatter": "2. März 2026", "time": "14:00", "currency": "EUR", "distance": "5 km",
        "sorted": "adam Äpfel Zoe", "shown number": "1.234,5",
      ])
  }

  @Test func withNoVariablesTheLocaleIsAmerican() throws {
    expect(
      try facts([:]),
      toHave: [
        "current": "en_US", "language": "en-US", "calendar": "gregorian 1", "number": "1,234.5", "time": "2:00 PM",
        "currency": "USD", "distance": "3.1 mi", "direction": "leftToRight",
      ])
  }

  @Test func eachCategoryFollowsItsOwnVariable() throws {
    expect(
      try facts(["LANG": "en_US.UTF-8", "LC_NUMERIC": "de_DE.UTF-8", "LC_COLLATE": "sv_SE"]),
      toHave: [
        "language": "en-US", "number": "1.234,5", "parsed": "1.25", "NumberFormatter": "1.234,5", "time": "2:00 PM",
        "calendar": "gregorian 1", "currency": "USD", "distance": "3,1 mi", "sorted": "adam Zoe Äpfel",
        "shown number": "1.234,5", "shown date": "3/2/2026",
      ])
    expect(
      try facts(["LANG": "en_US.UTF-8", "LC_TIME": "en_GB.UTF-8", "LC_MONETARY": "ja_JP", "LC_MEASUREMENT": "de_DE"]),
      toHave: [
        "number": "1,234.5", "DateFormatter": "2 March 2026", "time": "14:00", "calendar": "gregorian 2",
        "currency": "JPY", "distance": "5 km", "shown date": "02/03/2026",
      ])
  }

  @Test func aLocaleBringsItsCalendar() throws {
    #expect(try facts(["LC_ALL": "th_TH.UTF-8"])["calendar"] == "buddhist 1")
  }

  @Test func anAppIsShownInTheUsersLanguageOrElseItsOwn() throws {
    expect(
      try facts(["LANG": "ja_JP.UTF-8"], resources: Self.japaneseApp),
      toHave: ["shown title": "設定", "translated": "設定", "help": "ヘルプ", "localizations": "ja", "name": "設定アプリ"])
    expect(
      try facts(["LANG": "en_GB.UTF-8"], resources: Self.japaneseApp),
      toHave: [
        "shown title": "Settings", "translated": "Settings", "help": "Help", "localizations": "en",
        "name": "Settings App",
      ])
    expect(
      try facts(["LANG": "he_IL.UTF-8"], resources: Self.japaneseApp),
      toHave: ["shown title": "設定", "help": "ヘルプ", "localizations": "ja", "direction": "leftToRight"])
    expect(
      try facts(["LANG": "ar_EG.UTF-8"], resources: Self.japaneseApp),
      toHave: ["translated": "إعدادات", "help": "ヘルプ", "number": "١٬٢٣٤٫٥", "direction": "rightToLeft"])
  }

  @Test func anAppCanTranslateAndRewordTrellissOwnWords() throws {
    let tables: [String: String] = [
      "en.lproj/Localizable.strings": #"Edit = "Change";"#, "it.lproj/Localizable.strings": #"Edit = "Modifica";"#,
      "fr.lproj/Localizable.strings": #"Edit = "Retoucher";"#, "fr.lproj/Trellis.strings": #"Edit = "Éditer";"#,
    ]
    let words: [String?] = try ["en_US", "it_IT", "fr_FR", "de_DE", "fi_FI"].map {
      try facts(["LANG": $0], resources: tables)["own word"]
    }
    #expect(words == ["Change", "Modifica", "Éditer", "Bearbeiten", "Change"])
  }

  @Test(arguments: [
    ("de_DE.UTF-8@euro", "de_DE"), ("sr_RS@latin", "sr_Latn_RS"), ("pt-br", "pt_BR"), ("es_419", "es_419"),
    ("zh_Hant_TW", "zh_Hant_TW"), ("fr", "fr"), ("C.UTF-8", "en_US"), ("POSIX", "en_US"), ("", "en_US"),
    ("garbage", "en_US"), ("xx_YY", "en_US"), ("/usr/lib/locale/de", "en_US"), ("UTF-8", "en_US"), ("@", "en_US"),
  ])
  func namesAreReadAsPOSIXSpellsThem(name: String, identifier: String) {
    #expect(UserLocale { $0 == "LANG" ? name : nil }.identifier == identifier)
  }

  @Test func theVariablesHaveAnOrder() {
    let all: [String: String] = ["LC_ALL": "fr_FR", "LC_NUMERIC": "de_DE", "LANG": "it_IT", "LANGUAGE": "sv:pt_BR"]
    #expect(UserLocale { all[$0] }.identifier == "fr_FR")
    #expect(UserLocale { all[$0] }.languages == ["sv", "pt_BR", "fr_FR"])
    let some: [String: String] = ["LC_ALL": "", "LC_MESSAGES": "ja_JP", "LANG": "it_IT"]
    #expect(UserLocale { some[$0] }.identifier == "it_IT")
    #expect(UserLocale { some[$0] }.languages == ["ja_JP"])
    #expect(UserLocale { ["LC_ALL": "C", "LANGUAGE": "de"][$0] }.languages == ["en_US"])
  }

  @Test func testsRunInOneLocaleAndZone() {
    #expect(Locale.current.identifier == "en_US")
    #expect(TimeZone.current.secondsFromGMT() == 0)
    #expect(DateFormatter().timeZone.secondsFromGMT() == 0)
    #expect(Calendar.current.timeZone.secondsFromGMT() == 0)
  }

  @Test func theLanguagesTakenToHavePlainDigitsHaveThemEverywhere() {
    let names: [String] = Locale.availableIdentifiers.filter {
      $0.count <= 5 && FormatContext.languagesWithPlainDigits.contains($0.prefix { $0 != "_" })
    }
    #expect(names.count > 100)
    #expect(
      (names + ["en_EG", "de_SA"]).filter { 908.formatted(.number.locale(Locale(identifier: $0))) != "908" } == [])
  }
}
