import Foundation
import Testing

@testable import TrellisCLI

struct ListingTests {
  @Test(arguments: [
    ("1.2", "34", "1.2+34"), ("1.2", "1.2", "1.2"), ("v2.0-beta 3", "", "2.0~beta.3"), ("2027-01-05", "", "2027.01.05"),
    ("beta", "7", "0~beta+7"), ("一", "", "0"), ("1:2\nDepends: x", "", "1.2~Depends.~x"),
  ])
  func aVersionBecomesOneThatDpkgOrders(version: String, build: String, expected: String) throws {
    let listing: Listing = try Listing(["CFBundleShortVersionString": version, "CFBundleVersion": build])
    #expect(listing.orderedVersion == expected)
    #expect(try Tool.capture(["dpkg", "--validate-version", expected]).succeeded)
  }

  @Test(arguments: [
    ("org.example.Seeds", "org.example.seeds"), ("_37.my_app", "37.my-app"), ("-.-", "app."),
  ])
  func thePackageIsNamedAfterTheID(id: String, expected: String) throws {
    #expect(try Listing([:], id: id).package == expected)
  }

  @Test func textStaysTextInEachFormat() throws {
    let listing: Listing = try Listing([
      "CFBundleDisplayName": " -rf \"Sé\" <\u{338}&> 100%U \\n\r\nExec=other\u{1}",
      "TrellisSummary": "One\nDepends: two",
      "TrellisDescription": ".\r\n\r\n\r\nFirst\tline\r\nsecond ]]>",
      "LSApplicationCategoryType": "public.app-category.word-games",
    ])
    #expect(
      listing.desktopEntry(command: "seeds", opening: ["text/csv"]) == """
        [Desktop Entry]
        Type=Application
        Name=-rf "Sé" <\u{338}&> 100%U \\\\n Exec=other
        Comment=One Depends: two
        Exec=seeds %U
        Icon=org.example.Seeds
        Terminal=false
        Categories=Game;
        StartupWMClass=org.example.Seeds
        MimeType=text/csv;

        """)
    #expect(listing.control(with: [:]).hasSuffix("\nDescription: One Depends: two\n  .\n .\n First line second ]]>\n"))
    let sketch: Sketch = try Sketch(["a.xml": listing.metainfo(command: "seeds", opening: [], date: .now)])
    let reader: String =
      "import xml.etree.ElementTree as E; [print(e.text) for e in E.parse('a.xml').iter() if e.tag in ('name', 'p')]"
    #expect(
      try Tool.output(of: ["python3", "-X", "utf8", "-c", reader], in: sketch.folder)
        == "-rf \"Sé\" <\u{338}&> 100%U \\n Exec=other\n.\nFirst line second ]]>")
  }

  @Test func aValueOfTheWrongFormIsNamedWithItsOptionAndItsKey() {
    #expect(
      failure { try Listing(["TrellisMaintainer": "a@example.org"]) }
        == "--maintainer, or TrellisMaintainer in Info.plist, must be Name <address>. It is \"a@example.org\".")
    #expect(failure { try Listing(["TrellisHomepage": "example.org"]) }.hasPrefix("--homepage, or TrellisHomepage"))
    #expect(failure { try Listing(["TrellisLicense": "© Mine"]) }.hasPrefix("--license, or TrellisLicense"))
  }

  @Test(arguments: [
    ("Seed_Tray", "seed-tray", "seed-tray"), ("Café", "cafe", "cafe"), ("Сад", "sad", "sad"),
    ("Test", "test", "local.app.test"),
  ])
  func theCommandIsTheAppsNameUnlessTheSystemHasIt(name: String, slug: String, command: String) throws {
    let project: Project = try Project(
      at: Sketch(["\(name).swift": Sketch.app]).folder.path + "/\(name).swift", request: Project.Request())
    #expect(project.defaultPackageID == "local.app." + slug)
    #expect(project.command(inPackage: project.defaultPackageID) == command)
  }

  @Test func anEarlierPackageOfTheAppDoesNotTakeItsCommand() throws {
    let sketch: Sketch = try Sketch(["Seeds/A.swift": Sketch.app, "lib/a.b/Seeds": ""])
    try sketch.shell("mkdir bin; ln -s ../lib/a.b/Seeds bin/seeds")
    let project: Project = try Project(at: sketch.folder.path + "/Seeds", request: Project.Request())
    #expect(project.command(inPackage: "a.b", folders: [sketch.folder.path + "/bin"]) == "seeds")
    #expect(project.command(inPackage: "a.c", folders: [sketch.folder.path + "/bin"]) == "a.c")
  }

  @Test func theDateIsThatOfTheNewestSourceUnlessOneIsGiven() throws {
    let sketch: Sketch = try Sketch(["A.swift": Sketch.app, "a.json": "", "a.deb.flatpak.json": ""])
    try sketch.shell("touch -d @1700000000 A.swift; touch -d @1700000009 a.json")
    let project: Project = try sketch.project()
    #expect(try project.packageDate(environment: [:]).timeIntervalSince1970 == 1_700_000_009)
    #expect(try project.packageDate(environment: ["SOURCE_DATE_EPOCH": "5"]).timeIntervalSince1970 == 5)
    #expect(failure { try project.packageDate(environment: ["SOURCE_DATE_EPOCH": "now"]) }.hasSuffix("not \"now\"."))
  }

  @Test func aFileThatSpellsOutTheBuildersFoldersIsFound() throws {
    let project: Project = try Sketch(["A.swift": Sketch.app]).project()
    let texts: [String: String] = ["a": "in /home/me/x", "b": "\0\(project.folder.path)/A.swift", "c": "/home/meg/"]
    let files: [String: BuildOutput.Contents] = texts.mapValues { .data(Data($0.utf8)) }
    #expect(project.filesNamingThisMachine(among: files, home: "/home/me") == ["a", "b"])
  }

  @Test func anAppDependsOnlyOnWhatItUses() {
    let plain: [String] = Dependencies(importing: ["SwiftUI"], files: ["a.png"]).names
    let full: Dependencies = Dependencies(importing: ["SwiftData", "TrellisNetworking"], files: ["a/b.PDF"])
    #expect(
      full.names.filter { !plain.contains($0) } == ["ca-certificates", "libsqlite3-0", "libpoppler-glib8", "libcurl4"])
    #expect(full.recommended.last == "webp-pixbuf-loader")
  }
}
