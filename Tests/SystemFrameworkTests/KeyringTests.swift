import Testing
import TrellisContainer

@testable import TrellisKeychain

/// libsecret finds its bus in the environment, so each of these that uses it is a process of its own.
@Suite struct KeyringTests {
  private static func query(_ more: CFDictionary = [:]) -> CFDictionary {
    more.merging([kSecClass: kSecClassGenericPassword, kSecAttrService: "mail"]) { first, _ in first }
  }

  private static func secret(of app: String) -> Data? {
    var result: AnyObject? = nil
    _ = Keychain(store: KeyringStore(app: app)).copy(query([kSecReturnData: true]), &result)
    return result as? Data
  }

  @Test func onlyAWholeAppGetsTheUsersKeyring() {
    var identity: AppIdentity = AppIdentity(
      id: "com.example.a", projectKey: "", folders: .own, sharedFolders: [], groups: [], formerDomain: "")
    #expect(Keychain.store(for: AppData(identity)) is KeyringStore)
    #expect(Keychain.store(for: AppData(nil)) is KeyringStore)
    #expect(Keychain.store(for: .current) is MemoryStore)
    identity.isApart = true
    #expect(Keychain.store(for: AppData(identity)) is MemoryStore)
  }

  @Test func aProgramWithNoIdentityIsNamedAsItsSettingsAre() {
    #expect(Keychain.ids(for: AppData(nil), bundleID: "com.example.a") == ["com.example.a"])
    #expect(Keychain.ids(for: AppData(nil), bundleID: nil) == [ProcessInfo.processInfo.processName])
  }

  @Test func anItemWithNoGroupIsInTheAppsOwn() {
    let keychain: Keychain = Keychain(store: MemoryStore(), ids: ["com.example.a"])
    var result: AnyObject? = nil
    #expect(keychain.add(Self.query([kSecReturnAttributes: true]), &result) == noErr)
    #expect((result as? [String: Any])?["agrp"] as? String == "TRELLIS000.com.example.a")
    for prefix in ["", "ABCDE12345.", "TRELLIS000.", "$(AppIdentifierPrefix)"] {
      let query: CFDictionary = Self.query([kSecAttrAccessGroup: prefix + "com.example.a"])
      #expect([keychain.copy(query, nil), keychain.add(query, nil)] == [noErr, errSecDuplicateItem])
    }
    for group in ["group.com.example.a", "ABCDE12345.com.example.shared"] {
      let query: CFDictionary = Self.query([kSecAttrAccessGroup: group])
      #expect([keychain.copy(query, nil), keychain.add(query, nil)] == [errSecItemNotFound, noErr])
    }
  }

  @Test func eachAppKeepsItsOwnItemsInTheKeyring() async {
    await #expect(processExitsWith: .success) {
      let bus: PrivateBus = try PrivateBus()
      defer { bus.stop() }
      setenv("DBUS_SESSION_BUS_ADDRESS", bus.address, 1)
      try bus.start(["gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets"], input: "password")
      try bus.gdbus("wait", "--timeout", "20", "org.freedesktop.secrets")

      let keychain: Keychain = Keychain(store: KeyringStore(app: "a"))
      let secret: Data = Data("open\0sesame".utf8) + [255]
      #expect(keychain.add(Self.query([kSecAttrAccount: "ada", kSecValueData: secret]), nil) == noErr)
      #expect(keychain.add(Self.query([kSecAttrAccount: "ada"]), nil) == errSecDuplicateItem)
      #expect(Self.secret(of: "a") == secret)
      #expect(Self.secret(of: "b") == nil)
      #expect(Keychain(store: KeyringStore(app: "b")).delete(Self.query()) == errSecItemNotFound)

      let file: Data = try Data(contentsOf: bus.folder.appending(path: ".local/share/keyrings/login.keyring"))
      #expect(file.range(of: secret.base64EncodedData().prefix(8)) == nil)

      #expect(keychain.update(Self.query(), [kSecValueData: Data([1])]) == noErr)
      #expect(keychain.update(Self.query(), [kSecAttrAccount: ""]) == noErr)
      #expect(try KeyringStore(app: "a").items(account: nil, mayPrompt: true).map(\.data) == [Data([1])])
      #expect(keychain.delete(Self.query([kSecAttrAccount: ""])) == noErr)
      #expect(Self.secret(of: "a") == nil)

      #expect(keychain.add(Self.query([kSecUseAuthenticationUI: kSecUseAuthenticationUIFail]), nil) == noErr)
      try bus.gdbus(
        "call", "-d", "org.freedesktop.secrets", "-o", "/org/freedesktop/secrets", "-m",
        "org.freedesktop.Secret.Service.Lock", "['/org/freedesktop/secrets/collection/login']")
      let monitor: FileHandle = try bus.start(["dbus-monitor", "--profile", "member=Unlock", "member=GetId"])
      var calls: String = ""
      func read(until member: String) throws {
        while !calls.contains(member) {
          let bytes: Data = monitor.availableData
          try #require(!bytes.isEmpty)
          calls += String(decoding: bytes, as: UTF8.self)
        }
      }
      try read(until: "NameLost")
      let choices: [CFDictionary] = [
        [kSecUseAuthenticationUI: kSecUseAuthenticationUIFail], [kSecUseAuthenticationUI: kSecUseAuthenticationUISkip],
        [kSecUseNoAuthenticationUI: true, kSecAttrAccount: ""],
      ]
      for choice in choices {
        let statuses: [OSStatus] = [
          keychain.copy(Self.query(choice), nil), keychain.update(Self.query(choice), [:]),
          keychain.delete(Self.query(choice)),
          keychain.add(Self.query(choice.merging([kSecAttrAccount: "new"]) { $1 }), nil),
        ]
        #expect(statuses == Array(repeating: errSecInteractionNotAllowed, count: 4))
      }
      try bus.gdbus("call", "-d", "org.freedesktop.DBus", "-o", "/", "-m", "org.freedesktop.DBus.GetId")
      try read(until: "GetId")
      #expect(!calls.contains("Unlock"))
      #expect(keychain.copy(Self.query(), nil) == errSecInteractionNotAllowed)
      try read(until: "Unlock")

      // A test's thread blocks the signal with which GLib would end the app, so the connection is asked.
      let exitsOnClose: @convention(c) (OpaquePointer) -> Int32 = Libsecret.library.function(
        "g_dbus_connection_get_exit_on_close")
      #expect(Libsecret.sharedBus(Libsecret.sessionBus, nil, nil).map(exitsOnClose) == 0)
      bus.stop()
      #expect(keychain.copy(Self.query(), nil) == errSecNotAvailable)
    }
  }

  @Test func withNoKeyringNothingIsKept() async {
    let result: ExitTest.Result? = await #expect(processExitsWith: .success, observing: [\.standardErrorContent]) {
      let bus: PrivateBus = try PrivateBus()
      defer { bus.stop() }
      setenv("DBUS_SESSION_BUS_ADDRESS", bus.address, 1)
      let keychain: Keychain = Keychain(store: KeyringStore(app: "a"))
      #expect(keychain.add(Self.query(), nil) == errSecNotAvailable)
      #expect(keychain.copy(Self.query(), nil) == errSecNotAvailable)
      #expect(keychain.add(Self.query([kSecUseNoAuthenticationUI: true]), nil) == errSecNotAvailable)
    }
    #expect(String(decoding: result?.standardErrorContent ?? [], as: UTF8.self).ranges(of: "gnome-keyring").count == 1)
  }
}
