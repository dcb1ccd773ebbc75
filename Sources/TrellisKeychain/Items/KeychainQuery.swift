import Foundation

/// What a dictionary given to the keychain says.
struct KeychainQuery {
  private(set) var kind: KeychainItem.Kind? = nil
  private(set) var attributes: [String: AttributeValue] = [:]
  private(set) var data: Data? = nil
  private(set) var reference: Data? = nil
  /// `nil` asks for one item, and not in an array.
  private(set) var limit: Int? = nil
  /// Whether there would have to be a passcode, or the user to show who they are.
  private(set) var isGuarded: Bool = false
  /// Whether the desktop may ask the user to unlock the keyring.
  private(set) var mayPrompt: Bool = true
  private let defaultGroup: DefaultGroup
  private var wanted: Set<String> = []

  init(_ dictionary: CFDictionary, defaultGroup: DefaultGroup) throws(KeychainFailure) {
    self.defaultGroup = defaultGroup
    for (key, value) in dictionary {
      guard let key: String = key as? String else { throw KeychainFailure(errSecParam) }
      if key == "nleg" || key.hasPrefix("u_") && key != "u_AuthUI" && key != "u_NoAuthUI" { continue }
      if key == "accc" {
        guard let control = value as? SecAccessControl else { throw KeychainFailure(errSecParam) }
        if control.isGuarded { isGuarded = true }
      } else {
        try read(AttributeValue(value), for: key)
      }
    }
  }

  private mutating func read(_ value: AttributeValue, for key: String) throws(KeychainFailure) {
    switch (key, value) {
    case ("class", .text(let name)):
      kind = KeychainItem.Kind(rawValue: name)
      if kind == nil { throw KeychainFailure(errSecNoSuchClass) }
    case ("v_Data", .data), ("v_Data", .text): data = value.bytes
    case ("v_PersistentRef", .data(let bytes)): reference = bytes
    case ("m_Limit", .text("m_LimitOne")), ("m_Limit", .number(1)): limit = nil
    case ("m_Limit", .text("m_LimitAll")): limit = .max
    case ("m_Limit", .number(let count)) where count > 0: limit = count
    case ("u_AuthUI", .text(let choice)): if choice != "u_AuthUIA" { mayPrompt = false }
    case ("u_NoAuthUI", .number(let flag)): if flag != 0 { mayPrompt = false }
    case ("pdmn", .text("akpu")): isGuarded = true
    // An empty value is the same as none, so it matches the items that named no group.
    case ("agrp", .text(let group)) where defaultGroup.isNamed(group): attributes[key] = .text("")
    case (_, .number(let flag)) where key.hasPrefix("r_"): if flag != 0 { wanted.insert(key) }
    case _ where key == "class" || key.contains("_"): throw KeychainFailure(errSecParam)
    default: attributes[key] = value
    }
  }

  func matches(_ item: KeychainItem) -> Bool {
    guard kind ?? item.kind == item.kind, reference ?? item.reference == item.reference else { return false }
    var conditions: [String: AttributeValue] = attributes
    // When an item may be read is no part of what it is, as on a Mac.
    conditions["pdmn"] = nil
    if case .text("syna") = conditions["sync"] {
      conditions["sync"] = nil
    } else if conditions["sync"] == nil, reference == nil {
      conditions["sync"] = .number(0)
    }
    return conditions.allSatisfy { key, value in value.comparable == item.attributes[key]?.comparable ?? "" }
  }

  /// What the caller asked to get for some items, of which there is at least one.
  func result(for items: [KeychainItem]) throws(KeychainFailure) -> AnyObject? {
    // There are no objects that stand for items.
    guard wanted != ["r_Ref"] else { throw KeychainFailure(errSecUnimplemented) }
    guard !wanted.isEmpty else { return nil }
    guard let limit else { return result(for: items[0]) }
    return NSArray(array: items.prefix(limit).map(result(for:)))
  }

  private func result(for item: KeychainItem) -> AnyObject {
    if wanted == ["r_Data"] { return NSData(data: item.data) }
    if wanted == ["r_PersistentRef"] { return NSData(data: item.reference) }
    var values: [String: AttributeValue] = [:]
    if wanted.contains("r_Attributes") {
      values = item.attributes
      values["class"] = .text(item.kind.rawValue)
      if values["agrp"]?.comparable ?? "" == "" { values["agrp"] = .text(defaultGroup.name) }
    }
    if wanted.contains("r_Data") { values["v_Data"] = .data(item.data) }
    if wanted.contains("r_PersistentRef") { values["v_PersistentRef"] = .data(item.reference) }
    return NSDictionary(dictionary: values.mapValues(\.object))
  }
}
