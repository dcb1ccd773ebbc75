// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// The passwords that an app shares with Safari, which is not here.

private var unavailable: CFError { NSError(domain: NSOSStatusErrorDomain, code: Int(errSecNotAvailable)) }

/// Always fails.
public func SecAddSharedWebCredential(
  _ fqdn: CFString, _ account: CFString, _ password: CFString?, _ completionHandler: @escaping (CFError?) -> Void
) { completionHandler(unavailable) }

/// Always fails.
public func SecRequestSharedWebCredential(
  _ fqdn: CFString?, _ account: CFString?, _ completionHandler: @escaping (CFArray?, CFError?) -> Void
) { completionHandler(nil, unavailable) }

/// Returns a random password, in four groups of three.
public func SecCreateSharedWebCredentialPassword() -> CFString? {
  let alphabet: String = "abcdefghkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789"
  let groups: [String] = (0..<4).map { _ in String((0..<3).compactMap { _ in alphabet.randomElement() }) }
  return NSString(string: groups.joined(separator: "-"))
}
