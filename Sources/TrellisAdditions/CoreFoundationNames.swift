// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// The names of Core Foundation that apps use, with the keychain most of all.

/// A class, since apps put the keychain's constants into dictionaries of `AnyObject`. `as String` works on it.
public typealias CFString = NSString
public typealias CFBoolean = NSNumber
public typealias CFError = NSError
public typealias CFArray = NSArray
public typealias CFData = Data
public typealias CFDictionary = [AnyHashable: Any]
public typealias CFTypeRef = AnyObject
public typealias CFAllocator = AnyObject
public typealias CFOptionFlags = UInt
public typealias OSStatus = Int32

public let noErr: OSStatus = 0

// Apps unwrap these, or do not, as they can on Apple's systems.
public var kCFBooleanTrue: CFBoolean! { true }
public var kCFBooleanFalse: CFBoolean! { false }
public var kCFAllocatorDefault: CFAllocator! { nil }

public func CFErrorGetDomain(_ error: CFError) -> CFString { NSString(string: error.domain) }
public func CFErrorGetCode(_ error: CFError) -> Int { error.code }
public func CFErrorCopyUserInfo(_ error: CFError) -> CFDictionary { error.userInfo }

// Old code compares these, to ask whether the system is recent.
public let NSFoundationVersionNumber: Double = 4000
public let NSFoundationVersionNumber_iOS_8_0: Double = 1140.11
