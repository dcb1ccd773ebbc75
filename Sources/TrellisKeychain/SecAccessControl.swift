// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// What the user must do before an item can be read.
public struct SecAccessControlCreateFlags: OptionSet, Sendable {
  public let rawValue: CFOptionFlags

  public init(rawValue: CFOptionFlags) {
    self.rawValue = rawValue
  }

  public static let userPresence: Self = Self(rawValue: 1 << 0)
  public static let biometryAny: Self = Self(rawValue: 1 << 1)
  public static let biometryCurrentSet: Self = Self(rawValue: 1 << 3)
  public static let devicePasscode: Self = Self(rawValue: 1 << 4)
  public static let watch: Self = Self(rawValue: 1 << 5)
  public static let or: Self = Self(rawValue: 1 << 14)
  public static let and: Self = Self(rawValue: 1 << 15)
  public static let privateKeyUsage: Self = Self(rawValue: 1 << 30)
  public static let applicationPassword: Self = Self(rawValue: 1 << 31)
}

/// The conditions on an item. The desktop's keyring can keep to none, so an item that has any is refused.
public final class SecAccessControl: Sendable {
  /// Whether it needs a passcode, or the user to show who they are.
  let isGuarded: Bool

  fileprivate init(protection: CFTypeRef, flags: SecAccessControlCreateFlags) {
    isGuarded = !flags.isEmpty || protection as? CFString == kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly
  }
}

/// Returns the conditions for an item.
public func SecAccessControlCreateWithFlags(
  _ allocator: CFAllocator?, _ protection: CFTypeRef, _ flags: SecAccessControlCreateFlags,
  _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> SecAccessControl? { SecAccessControl(protection: protection, flags: flags) }
