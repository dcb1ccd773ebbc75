import Testing
import TrellisKeychain

/// They share the scratch keychain, so each has a service of its own.
@Suite struct KeychainTests {
  private let service: String = UUID().uuidString

  private func query(_ account: String?, _ more: [CFString: Any] = [:]) -> CFDictionary {
    var query: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrService: service]
    query[kSecAttrAccount] = account
    return query.merging(more) { $1 } as CFDictionary
  }

  private func add(_ secret: String, for account: String) -> OSStatus {
    SecItemAdd(query(account, [kSecValueData: Data(secret.utf8)]), nil)
  }

  private func secret(of account: String) -> String? {
    var item: CFTypeRef?
    SecItemCopyMatching(query(account, [kSecReturnData: true, kSecMatchLimit: kSecMatchLimitOne]), &item)
    return (item as? Data).map { String(decoding: $0, as: UTF8.self) }
  }

  @Test func anItemIsAddedOnceChangedAndDeleted() {
    #expect(add("one", for: "ada") == errSecSuccess)
    #expect(add("two", for: "ada") == errSecDuplicateItem)
    #expect(secret(of: "ada") == "one")
    #expect(SecItemUpdate(query("ada"), [kSecValueData as String: Data("two".utf8)] as CFDictionary) == noErr)
    #expect(secret(of: "ada") == "two")
    #expect(SecItemDelete(query("ada")) == errSecSuccess)
    #expect(SecItemDelete(query("ada")) == errSecItemNotFound)
    #expect(SecItemUpdate(query("ada"), [:]) == errSecItemNotFound)
    #expect(secret(of: "ada") == nil)
  }

  @Test func queriesTakeTheFormsThatAppsWrite() {
    var objects: [String: AnyObject] = [
      kSecClass as String: kSecClassGenericPassword, String(kSecAttrService): service as AnyObject,
      kSecAttrAccount as String: "ada" as AnyObject, kSecValueData as String: Data([1, 0, 2]) as AnyObject,
    ]
    #expect(SecItemAdd(objects as CFDictionary, nil) == noErr)
    objects[kSecValueData as String] = nil
    objects[kSecReturnData as String] = kCFBooleanTrue
    objects[kSecReturnAttributes as String] = kCFBooleanTrue
    var result: AnyObject?
    #expect(withUnsafeMutablePointer(to: &result) { SecItemCopyMatching(objects as CFDictionary, $0) } == noErr)
    #expect((result as? [String: Any])?[kSecValueData as String] as? Data == Data([1, 0, 2]))
    #expect((result as? [String: Any])?[kSecAttrCreationDate as String] is Date)
    #expect((result as? NSDictionary)?[kSecAttrAccount] as? String == "ada")
    #expect(SecItemCopyMatching(query("ada", [kSecReturnData: kCFBooleanTrue as Any]), &result) == noErr)
    #expect(result as? Data == Data([1, 0, 2]))
    let old: NSDictionary = [kSecClass: kSecClassGenericPassword, kSecAttrService: service]
    #expect(SecItemDelete(old) == noErr)
  }

  @Test func aQueryCanMatchSeveralItems() {
    #expect([add("1", for: "ada"), add("2", for: "bob")] == [noErr, noErr])
    var result: CFTypeRef?
    SecItemCopyMatching(query(nil, [kSecReturnAttributes: true, kSecMatchLimit: kSecMatchLimitAll]), &result)
    #expect((result as? [[String: Any]])?.map { $0[kSecAttrAccount as String] as? String } == ["ada", "bob"])
    #expect(SecItemUpdate(query("ada"), [kSecAttrAccount: "bob"]) == errSecDuplicateItem)
    #expect(SecItemUpdate(query(nil), [kSecAttrAccount: "eve"]) == errSecDuplicateItem)
    #expect(SecItemUpdate(query("ada"), [kSecAttrAccount: "eve"]) == noErr)
    #expect(["ada", "bob", "eve"].map(secret) == [nil, "2", "1"])
    #expect(SecItemDelete(query(nil)) == noErr)
    #expect(["bob", "eve"].map(secret) == [nil, nil])
  }

  @Test func aSynchronizableItemIsFoundOnlyWhenAskedFor() {
    var reference: CFTypeRef?
    #expect(
      SecItemAdd(query("ada", [kSecAttrSynchronizable: true, kSecReturnPersistentRef: true]), &reference) == noErr)
    #expect(SecItemCopyMatching(query("ada"), nil) == errSecItemNotFound)
    #expect(SecItemCopyMatching(query("ada", [kSecAttrSynchronizable: kSecAttrSynchronizableAny]), nil) == noErr)
    #expect(SecItemDelete([kSecValuePersistentRef: reference as Any]) == noErr)
  }

  @Test func internetPasswordsDifferByPort() {
    let statuses: [OSStatus] = [80, 443, 80].map { (port: UInt16) in
      SecItemAdd([kSecClass: kSecClassInternetPassword, kSecAttrServer: service, kSecAttrPort: port], nil)
    }
    #expect(statuses == [noErr, noErr, errSecDuplicateItem])
  }

  @Test func whatCannotBeKeptAsAskedIsRefused() throws {
    let control: SecAccessControl = try #require(
      SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenUnlocked, .biometryAny, nil))
    #expect(SecItemAdd(query("ada", [kSecAttrAccessControl: control]), nil) == errSecAuthFailed)
    #expect(SecItemAdd(query("ada", [kSecValueData: 5]), nil) == errSecParam)
    #expect(SecItemAdd([kSecAttrService: service], nil) == errSecParam)
    #expect(SecItemDelete([:]) == errSecParam)
    #expect(SecItemCopyMatching(query("ada"), nil) == errSecItemNotFound)
    #expect(SecCopyErrorMessageString(errSecItemNotFound, nil) as String? == "The keychain has no such item.")
  }

  @Test func anItemThatNeedsAPasscodeIsRefused() throws {
    let protection: CFString = kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly
    let control: SecAccessControl = try #require(SecAccessControlCreateWithFlags(nil, protection, [], nil))
    #expect(SecItemAdd(query("ada", [kSecAttrAccessible: protection]), nil) == errSecAuthFailed)
    #expect(SecItemAdd(query("ada", [kSecAttrAccessControl: control]), nil) == errSecAuthFailed)
    #expect(add("one", for: "ada") == noErr)
    #expect(SecItemUpdate(query("ada"), [kSecAttrAccessible: protection]) == errSecAuthFailed)
  }

  @Test func randomBytesFillTheWholeBuffer() {
    var bytes: [UInt8] = Array(repeating: 0, count: 600)
    #expect(SecRandomCopyBytes(kSecRandomDefault, bytes.count, &bytes) == errSecSuccess)
    #expect(stride(from: 0, to: 600, by: 20).allSatisfy { bytes[$0..<$0 + 20].contains { $0 != 0 } })
  }
}
