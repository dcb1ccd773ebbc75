import Foundation
import Testing

@testable import TrellisCLI

struct PackageCommandTests {
  private let trellis: Installation

  init() throws {
    trellis = try Installation()
  }

  @Test func aFolderWithNoIDVersionOrIconBecomesADebThatRunsAnywhere() throws {
    let text: String = #"""
      [#filePath, Bundle.main.bundleIdentifier!, URL.documentsDirectory.path.components(separatedBy: "/user/")[1],
        try! String(contentsOf: Bundle.main.url(forResource: "motto", withExtension: "txt")!, encoding: .utf8)]
        .joined(separator: "\n")
      """#
    try trellis.write(Sketch.app.replacing("\"\"", with: "verbatim: " + text), to: "Seed Tray/A.swift")
    try trellis.write("Dig", to: "Seed Tray/motto.txt")
    try trellis.write("TOKEN=1", to: "Seed Tray/.env")
    let made: Installation.Outcome = try trellis.asUser(
      "DPKG_DEB_COMPRESSOR_LEVEL=0 trellis package 'Seed Tray' -o a.deb")
    try #require(made.lines == ["a.deb"], "\(made.errors)")
    #expect(made.errors.contains("Packing local.app.seed-tray 1.0, whose command is seed-tray\n"))
    #expect(!made.errors.contains("hold the path"))

    let run: Installation.Outcome = try trellis.asUser(
      "rm -r 'Seed Tray'; dpkg-deb -x a.deb root; root/usr/bin/seed-tray")
    #expect(
      run.lines == [
        "Seed_Tray/A.swift", "local.app.seed-tray", ".local/share/trellis/apps/local.app.seed-tray/Documents", "Dig",
      ])
    let id: String = "local.app.seed-tray"
    #expect(
      try trellis.files(in: "root/usr") == [
        "bin/seed-tray", "lib/\(id)/.trellis-build", "lib/\(id)/Info.plist", "lib/\(id)/Seed_Tray",
        "lib/\(id)/icons/hicolor/scalable/apps/\(id).svg", "lib/\(id)/motto.txt", "share/applications/\(id).desktop",
        "share/doc/\(id)/changelog.gz", "share/doc/\(id)/copyright", "share/icons/hicolor/scalable/apps/\(id).svg",
        "share/metainfo/\(id).metainfo.xml",
      ])
    #expect(try trellis.shell(#"grep -rlF "$HOME" root"#).lines == [])
    let checks: String = """
      desktop-file-validate root/usr/share/applications/* && appstreamcli validate --no-net root/usr/share/metainfo/*
      """
    let validated: Installation.Outcome = try trellis.shell(checks)
    #expect(validated.status == 0, "\(validated.output)")
  }

  @Test func aWrongCommandLineIsRefusedBeforeAnythingIsCompiled() throws {
    try trellis.write(Sketch.app, to: "A.swift")
    func complaint(_ options: String) throws -> Substring? {
      try trellis.asUser("trellis package A.swift " + options).errors.split(separator: "\n").first
    }
    #expect(try complaint("") == "trellis: -o FILE is missing.")
    #expect(try complaint("-o a.deb --name ' '") == "trellis: --name is empty.")
    #expect(try complaint("-o a.deb --id ../a")?.hasPrefix("trellis: --id may have only letters") == true)
    #expect(try complaint("-o a.deb --id a.b --icon a.png") == "trellis: The icon a.png is not there.")
    #expect(!trellis.home.holds("a.deb"))
  }

  @Test func trellisItselfComesAsADeb() throws {
    let script: String = """
      DPKG_DEB_COMPRESSOR_LEVEL=0 '\(Installation.root.path)/scripts/package' \\
        --from '\(Bundle.main.bundleURL.path)' --maintainer 'Seed & Co <seeds@example.org>' t.deb &&
        dpkg-deb -x t.deb root && dpkg-deb -f t.deb Maintainer && root/usr/bin/trellis --version
      """
    let outcome: Installation.Outcome = try trellis.shell(script)
    #expect(
      outcome.lines == ["t.deb", "Seed & Co <seeds@example.org>", "trellis \(trellisVersion)"], "\(outcome.errors)")
  }

  @Test func trellisOwnPackageUsesWhicheverSwiftIsOnThePath() throws {
    let programs: String = "../trellis/libexec/trellis ../trellis/lib/trellis/macros"
    #expect(
      try trellis.shell("readelf -d \(programs) | grep -o -e PATH -e libswiftCore").lines == [
        "libswiftCore", "libswiftCore",
      ])
    try trellis.write("#!/bin/sh\n\"$REAL\" \"$@\" | sed \"$EDIT\"", to: "proxy/bin/swiftc")
    func version(editing edit: String) throws -> Installation.Outcome {
      try trellis.asUser(
        """
        chmod +x proxy/bin/swiftc
        REAL=$(command -v swiftc) EDIT='\(edit)' PATH="$PWD/proxy/bin:$PATH" trellis --version
        """)
    }
    #expect(try version(editing: "").lines == ["trellis \(trellisVersion)"])
    #expect(try version(editing: "s/Swift version /&0./").errors.contains(", but swiftc is Swift version 0."))
  }
}
