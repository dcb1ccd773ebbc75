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

  @Test func eachAppKeepsItsOwnItemsInTheKeyring() async {
    await #expect(processExitsWith: .success) {
      let bus: PrivateBus = try PrivateBus()
      defer { bus.stop() }
      // GLib ends a program whose bus has gone.
      signal(SIGTERM, SIG_IGN)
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
      #expect(try KeyringStore(app: "a").items(account: nil).map(\.data) == [Data([1])])
      #expect(keychain.delete(Self.query([kSecAttrAccount: ""])) == noErr)
      #expect(Self.secret(of: "a") == nil)

      #expect(keychain.add(Self.query(), nil) == noErr)
      try bus.gdbus(
        "call", "-d", "org.freedesktop.secrets", "-o", "/org/freedesktop/secrets", "-m",
        "org.freedesktop.Secret.Service.Lock", "['/org/freedesktop/secrets/collection/login']")
      #expect(keychain.copy(Self.query(), nil) == errSecInteractionNotAllowed)
    }
  }

  @Test func withNoKeyringNothingIsKept() async {
    let result: ExitTest.Result? = await #expect(processExitsWith: .success, observing: [\.standardErrorContent]) {
      let bus: PrivateBus = try PrivateBus()
      defer { bus.stop() }
      signal(SIGTERM, SIG_IGN)
      setenv("DBUS_SESSION_BUS_ADDRESS", bus.address, 1)
      let keychain: Keychain = Keychain(store: KeyringStore(app: "a"))
      #expect(keychain.add(Self.query(), nil) == errSecNotAvailable)
      #expect(keychain.copy(Self.query(), nil) == errSecNotAvailable)
    }
    #expect(String(decoding: result?.standardErrorContent ?? [], as: UTF8.self).ranges(of: "gnome-keyring").count == 1)
  }
}
