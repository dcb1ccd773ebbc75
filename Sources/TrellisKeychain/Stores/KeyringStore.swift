import Foundation
import TrellisFoundation

/// Keeps an app's items in the user's keyring, through libsecret.
///
/// A whole item is the secret, as JSON. Beside it, where the keyring may not encrypt, is only what finds it: the app,
/// and the attributes that identify the item.
final class KeyringStore: KeychainStore {
  private let app: String
  private var hasReported: Bool = false

  init(app: String) {
    self.app = app
  }

  func items(account: String?, mayPrompt: Bool) throws(KeychainFailure) -> [KeychainItem] {
    let flags: UInt32 = Libsecret.searchAll | Libsecret.searchLoading | (mayPrompt ? Libsecret.searchUnlocking : 0)
    let list: Handle? = try call(with: account.map { ["account": $0] } ?? [:]) { schema, attributes, failure in
      Libsecret.search(schema, attributes, flags, nil, &failure)
    }
    defer { Libsecret.freeList(list, Libsecret.unref) }
    return try (0..<Libsecret.listCount(list)).map { index throws(KeychainFailure) in
      try item(from: Libsecret.listElement(list, index))
    }
  }

  func save(_ item: KeychainItem, mayPrompt: Bool) throws(KeychainFailure) {
    if !mayPrompt, try savingWouldPrompt() { throw KeychainFailure(errSecInteractionNotAllowed) }
    guard let json: Data = try? JSONEncoder().encode(item) else { throw KeychainFailure(errSecParam) }
    let status: Int32 = try call(with: attributes(of: item)) { schema, attributes, failure in
      Libsecret.store(schema, attributes, nil, label(of: item), String(decoding: json, as: UTF8.self), nil, &failure)
    }
    if status == 0 { throw KeychainFailure(errSecInteractionNotAllowed) }
  }

  func remove(_ item: KeychainItem) throws(KeychainFailure) {
    let status: Int32 = try call(with: attributes(of: item)) { schema, attributes, failure in
      Libsecret.clear(schema, attributes, nil, &failure)
    }
    if status == 0 { throw KeychainFailure(errSecInteractionNotAllowed) }
  }

  /// libsecret has the desktop ask the user when the default keyring is locked, or has yet to be made.
  private func savingWouldPrompt() throws(KeychainFailure) -> Bool {
    try call(with: [:]) { _, _, _ in
      // With no service there is nobody to ask, and saving either finds a sandbox's keyring or says what is wrong.
      guard let service: Handle = Libsecret.service(0, nil, nil) else { return false }
      defer { Libsecret.unref(service) }
      guard let keyring: Handle = Libsecret.keyringNamed(service, "default", 0, nil, nil) else { return true }
      defer { Libsecret.unref(keyring) }
      return Libsecret.isLocked(keyring) != 0
    }
  }

  private func attributes(of item: KeychainItem) -> [String: String] {
    ["account": item.account, "item": item.identity]
  }

  /// What the user sees in a program that manages the keyring.
  private func label(of item: KeychainItem) -> String {
    let names: [String] = ["labl", "svce", "srvr", "acct"].compactMap { key in
      if case .text(let text) = item.attributes[key] { text } else { nil }
    }
    return ([app] + names).joined(separator: ": ")
  }

  private func item(from found: Handle) throws(KeychainFailure) -> KeychainItem {
    // The user has left the keyring locked. An app must not take that for the item being gone.
    guard let value: Handle = Libsecret.retrieve(found, nil, nil) else {
      throw KeychainFailure(errSecInteractionNotAllowed)
    }
    defer { Libsecret.freeValue(value) }
    var count: UInt = 0
    let bytes: UnsafeRawPointer = Libsecret.valueBytes(value, &count)
    guard let item = try? JSONDecoder().decode(KeychainItem.self, from: Data(bytes: bytes, count: Int(count))) else {
      throw KeychainFailure(errSecDecode)
    }
    return item
  }

  /// Calls the library with the schema, some attributes and this app's name, and a place for an error.
  private func call<Result>(
    with attributes: [String: String], _ body: (Handle, Handle, inout UnsafeMutableRawPointer?) -> Result
  ) throws(KeychainFailure) -> Result {
    do {
      try Libsecret.library.require()
    } catch {
      throw unavailable(because: "libsecret is missing.", hint: error.description)
    }
    // libsecret uses GLib's shared connection, which would otherwise end the app when the bus goes.
    let bus: Handle? = Libsecret.sharedBus(Libsecret.sessionBus, nil, nil)
    defer { bus.map(Libsecret.unref) }
    if let bus { Libsecret.setExitOnClose(bus, 0) }
    // The tables borrow their strings.
    var strings: [UnsafeMutablePointer<CChar>?] = []
    func borrowed(_ text: String) -> UnsafeRawPointer? {
      strings.append(strdup(text))
      return UnsafeRawPointer(strings[strings.count - 1])
    }
    let types: Handle = Libsecret.newTable(Libsecret.hashText, Libsecret.equalText)
    let values: Handle = Libsecret.newTable(Libsecret.hashText, Libsecret.equalText)
    for (name, value) in attributes.merging(["app": app], uniquingKeysWith: { $1 }) {
      _ = Libsecret.insert(types, borrowed(name), UnsafeRawPointer(bitPattern: Libsecret.textAttribute))
      _ = Libsecret.insert(values, borrowed(name), borrowed(value))
    }
    let schema: Handle = Libsecret.newSchema("trellis.Keychain", 0, types)
    defer {
      Libsecret.freeSchema(schema)
      Libsecret.freeTable(types)
      Libsecret.freeTable(values)
      for string in strings { free(string) }
    }
    var failure: UnsafeMutableRawPointer? = nil
    let result: Result = body(schema, values, &failure)
    guard let failure else { return result }
    defer { Libsecret.freeError(failure) }
    throw unavailable(
      because: String(cString: failure.load(as: Libsecret.Failure.self).message),
      hint: "It needs an unlocked keyring on the session bus, such as that of the package gnome-keyring.")
  }

  private func unavailable(because reason: String, hint: String) -> KeychainFailure {
    if !hasReported { Diagnostic(summary: "The keychain is unavailable: \(reason)", hint: hint).writeToStandardError() }
    hasReported = true
    return KeychainFailure(errSecNotAvailable)
  }
}
