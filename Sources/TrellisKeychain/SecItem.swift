// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// Adds an item to the app's keychain.
@discardableResult
public func SecItemAdd(_ attributes: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
  Keychain.current.add(attributes, result)
}

/// Finds items in the app's keychain.
@discardableResult
public func SecItemCopyMatching(_ query: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
  Keychain.current.copy(query, result)
}

/// Changes every item that matches.
@discardableResult
public func SecItemUpdate(_ query: CFDictionary, _ attributesToUpdate: CFDictionary) -> OSStatus {
  Keychain.current.update(query, attributesToUpdate)
}

/// Removes every item that matches.
@discardableResult
public func SecItemDelete(_ query: CFDictionary) -> OSStatus { Keychain.current.delete(query) }

// On Apple's systems an `NSDictionary` is a `CFDictionary`.

@discardableResult @_disfavoredOverload
public func SecItemAdd(_ attributes: NSDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
  SecItemAdd(attributes.entries, result)
}

@discardableResult @_disfavoredOverload
public func SecItemCopyMatching(_ query: NSDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
  SecItemCopyMatching(query.entries, result)
}

@discardableResult @_disfavoredOverload
public func SecItemUpdate(_ query: NSDictionary, _ attributesToUpdate: NSDictionary) -> OSStatus {
  SecItemUpdate(query.entries, attributesToUpdate.entries)
}

@discardableResult @_disfavoredOverload
public func SecItemDelete(_ query: NSDictionary) -> OSStatus { SecItemDelete(query.entries) }

extension NSDictionary {
  fileprivate var entries: CFDictionary { self as? CFDictionary ?? [:] }
}
