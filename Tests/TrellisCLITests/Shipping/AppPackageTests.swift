import Foundation
import Testing
import TrellisContainer

@testable import TrellisCLI

/// These pack a small program of the system's, since an app takes long to compress.
struct AppPackageTests {
  private let sketch: Sketch

  init() throws {
    sketch = try Sketch(["private.txt": "text"])
  }

  private func package(adding more: [String: BuildOutput.Contents] = [:]) throws -> AppPackage {
    let listing: Listing = try Listing([
      "CFBundleDisplayName": "-Sé \"ed\" <&> 5%\nx", "CFBundleShortVersionString": "2.0-rc1",
      "TrellisLicense": "GPL-3.0-only",
      "TrellisMaintainer": "Seed & Co <seeds@example.org>", "TrellisHomepage": "https://example.org/?a=1&b=2",
      "TrellisSummary": "Plans $(beds) & `rows`", "LSApplicationCategoryType": "public.app-category.music",
      "TrellisDescription": String(repeating: "Sow early, and often. ", count: 9) + "\n\n.hidden files are kept.",
    ])
    let files: [String: BuildOutput.Contents] = [
      "Seeds": .copy(URL(filePath: "/usr/bin/echo")),
      "-a \\b é.txt": .copy(sketch.folder.appending(path: "private.txt")),
    ]
    return AppPackage(
      listing: listing, associations: try Associations(BundleInfo(keys: AssociationsTests.keys)),
      dependencies: Dependencies(importing: [], files: []), identity: .scratch, program: "Seeds", command: "seeds",
      files: files.merging(more) { $1 }, icons: GeneratedIcon(id: listing.id).theme,
      notices: "Copyright 2026 Trellis\n",
      licenseFile: nil, date: Date(timeIntervalSince1970: 1_700_000_000))
  }

  private func write(_ name: String, _ package: AppPackage? = nil) throws {
    let output: PackageOutput = try PackageOutput(sketch.folder.appending(path: name).path)
    try output.checkIsUsable()
    try output.replace(with: package ?? self.package())
  }

  @Test func aDebWithAwkwardTextPassesEveryValidator() throws {
    try write("new/a.deb")
    try sketch.shell("dpkg-deb -R new/a.deb root; cd root; md5sum --check --quiet DEBIAN/md5sums >&2")
    #expect(try sketch.shell("desktop-file-validate root/usr/share/applications/org.example.Seeds.desktop") == "")
    try sketch.shell("appstreamcli validate --no-net root/usr/share/metainfo/org.example.Seeds.metainfo.xml >&2")
    try sketch.shell("lintian --fail-on error new/a.deb >&2")
    #expect(
      try sketch.shell("dpkg-deb -W --showformat '${Package} ${Version} ${Maintainer}' new/a.deb")
        == "org.example.seeds 2.0~rc1 Seed & Co <seeds@example.org>")
    #expect(try sketch.shell("dpkg-deb -f new/a.deb Depends").contains(/^libc6 \(>= [0-9.]+\), libgtk-4-1/))
  }

  @Test(arguments: ["a.deb", "a.tar.xz", "a.tgz"])
  func theBytesDoNotDependOnTheFilesModesOrTimes(name: String) throws {
    try write("first/" + name)
    try sketch.shell("chmod 600 private.txt; touch -d @1000000000 private.txt")
    try write("second/" + name)
    #expect(try sketch.shell("diff -r first second && ls -A first") == "\(name)\n\(name).flatpak.json")
  }

  @Test(arguments: ["-a 'b'.deb", "-a 'b'.tar.xz"])
  func theFlatpakManifestsCommandsUnpackThePackage(name: String) throws {
    try write(name)
    let data: Data = try Data(contentsOf: sketch.folder.appending(path: name + ".flatpak.json"))
    let manifest: Tree = Tree(try JSONSerialization.jsonObject(with: data))
    let module: Tree = try #require(manifest["modules"].items.last)
    let source: Tree = try #require(module["sources"].items.first)
    #expect(manifest["id"].string == "org.example.Seeds")
    #expect(source["path"].string == name)
    try FileManager.default.copyItem(
      at: sketch.folder.appending(path: name), to: sketch.folder.appending(path: "package"))
    #expect(try sketch.shell("sha256sum package | cut -c -64") == source["sha256"].string)
    try sketch.shell(
      "mkdir app\n" + module["build-commands"].strings.joined(separator: "\n").replacing("/app", with: "app"))
    #expect(try sketch.shell("app/bin/\(manifest["command"].string ?? "") sown") == "sown")
  }

  @Test func aFailureLeavesTheEarlierFilesAndNoOthers() throws {
    try write("out/a.deb")
    try sketch.shell("cp -r out before")
    let broken: AppPackage = try package(adding: ["a\nb": .data(Data())])
    #expect(failure { try write("out/a.deb", broken) }.hasSuffix("which has a line break in its name."))
    #expect(try sketch.shell("diff -r before out && echo same") == "same")
  }

  @Test func whatCannotBeWrittenIsRefusedAtOnce() throws {
    try sketch.shell("mkdir folder.deb")
    #expect(failure { try write("folder.deb") }.hasSuffix("folder.deb is a folder. Name another file."))
    #expect(failure { try write("private.txt/a.deb") }.hasSuffix("private.txt is not a folder that can be written."))
    #expect(failure { try write("a.rpm") }.contains("must end in .deb, .tar.xz or .tar.gz."))
    #expect(
      failure { try PackageFormat.deb.checkTools(in: sketch.folder.path) }.hasSuffix(
        "apt install binutils dpkg dpkg-dev"))
  }
}
