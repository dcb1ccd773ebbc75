import Foundation
import SwiftUI
import Testing

@testable import TrellisContainer

struct AppDataTests {
  private let user: UserFolders = UserFolders(environment: ["HOME": NSTemporaryDirectory() + UUID().uuidString])

  private func app(_ id: String, folders: AppIdentity.Folders = .own, groups: [String] = []) -> AppData {
    let identity: AppIdentity = AppIdentity(
      id: id, projectKey: id, folders: folders,
      sharedFolders: [FileManager.SearchPathDirectory.musicDirectory.rawValue],
      groups: groups, formerDomain: "Sources")
    return AppData(identity, user: user)
  }

  private func write(_ text: String, to path: String) throws {
    makeFolder(NSString(string: path).deletingLastPathComponent)
    try Data(text.utf8).write(to: URL(filePath: path))
  }

  private func read(_ path: String) -> String? { try? String(contentsOfFile: path, encoding: .utf8) }

  @Test func aTestRunnerHasScratchFoldersAndSettings() throws {
    let home: String = NSHomeDirectory()
    #expect(URL(filePath: home).lastPathComponent.hasPrefix("trellis-"))
    #expect(URL.documentsDirectory.path == home + "/Documents")
    #expect(URL.temporaryDirectory.path == home + "/tmp")
    #expect(URL(filePath: "~/a").path.hasPrefix(UserFolders().home + "/a") == false)
    UserDefaults.standard.set(1, forKey: "scratch")
    #expect(UserDefaults.standard.synchronize())
    let settings: [String] = try FileManager.default.contentsOfDirectory(atPath: home + "/Library/Preferences")
    #expect(settings.contains(ProcessInfo.processInfo.processName + ".plist"))
  }

  @Test func aSuiteIsTheAppsOwnUnlessItIsAGroup() {
    func path(_ suite: String, _ data: AppData) -> Substring {
      data.settingsPath(for: .suite(suite), ofProgram: "").dropFirst(user.config.count)
    }
    #expect(path("shared", app("bank")) == "/trellis/apps/bank/shared.plist")
    #expect(path("../../x", app("bank")) == "/trellis/apps/bank/..%2F..%2Fx.plist")
    #expect(path("group.family", app("bank")) == "/group.family.plist")
    #expect(path("TEAM.family", app("bank", groups: ["TEAM.family"])) == "/TEAM.family.plist")
    #expect(path("shared", app("tool", folders: .user)) == "/shared.plist")
  }

  @Test func onlyAnEntitledFolderIsTheUsers() {
    #expect(app("bank").ownFolder(.musicDirectory) == nil)
    #expect(app("bank").ownFolder(.picturesDirectory) == user.data + "/trellis/apps/bank/Pictures")
    #expect(app("bank").ownFolder(.cachesDirectory) == user.cache + "/trellis/apps/bank/Caches")
    #expect(app("tool", folders: .user).ownFolder(.documentDirectory) == nil)
  }

  @Test(arguments: [(AppData.Domain.standard, "Sources"), (.scenes, "Sources.scenes"), (.suite("extra"), "extra")])
  func anOldFileGoesOnceToTheFirstAppThatAsks(domain: AppData.Domain, name: String) throws {
    let old: String = "\(user.config)/\(name).plist"
    try write("token", to: old)
    let first: String = app("bank").settingsFile(for: domain, ofProgram: "")
    #expect(read(first) == "token")
    #expect(read(old) == "token")
    #expect(read(app("game").settingsFile(for: domain, ofProgram: "")) == nil)
    // Deleting the file resets the settings, and does not bring the old ones back.
    unlink(first)
    #expect(read(app("bank").settingsFile(for: domain, ofProgram: "")) == nil)
  }

  @Test func aFileThatAnotherProgramUsesIsNotTakenForAnOldOne() throws {
    let other: AppData = AppData(nil, user: user)
    let file: String = other.settingsFile(for: .standard, ofProgram: "Sources")
    try write("token", to: file)
    other.reserve(settingsFile: file)
    #expect(!app("game").hasEarlierSettings)
    #expect(read(app("game").settingsFile(for: .standard, ofProgram: "")) == nil)
  }

  @Test func onlyOldTemporaryFilesAreRemoved() throws {
    let container: Container = try #require(app("bank").container)
    container.make()
    try write("draft", to: container.temporary + "/a/b")
    try write("kept", to: container.home + "/Documents/c")
    symlink(container.home + "/Documents", container.temporary + "/link")
    container.removeOldTemporaryFiles(now: Date(timeIntervalSinceNow: 6 * 24 * 3600))
    #expect(read(container.home + "/tmp/a/b") == "draft")
    container.removeOldTemporaryFiles(now: Date(timeIntervalSinceNow: 8 * 24 * 3600))
    #expect(read(container.temporary + "/a/b") == nil)
    #expect(read(container.home + "/Documents/c") == "kept")
  }
}
