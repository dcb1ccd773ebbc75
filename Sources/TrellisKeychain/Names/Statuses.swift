// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public let errSecSuccess: OSStatus = 0
public let errSecUnimplemented: OSStatus = -4
public let errSecDiskFull: OSStatus = -34
public let errSecIO: OSStatus = -36
public let errSecParam: OSStatus = -50
public let errSecWrPerm: OSStatus = -61
public let errSecAllocate: OSStatus = -108
public let errSecUserCanceled: OSStatus = -128
public let errSecBadReq: OSStatus = -909
public let errSecInternalComponent: OSStatus = -2070
public let errSecNotAvailable: OSStatus = -25291
public let errSecReadOnly: OSStatus = -25292
public let errSecAuthFailed: OSStatus = -25293
public let errSecNoSuchKeychain: OSStatus = -25294
public let errSecInvalidKeychain: OSStatus = -25295
public let errSecDuplicateItem: OSStatus = -25299
public let errSecItemNotFound: OSStatus = -25300
public let errSecBufferTooSmall: OSStatus = -25301
public let errSecDataTooLarge: OSStatus = -25302
public let errSecNoSuchAttr: OSStatus = -25303
public let errSecInvalidItemRef: OSStatus = -25304
public let errSecNoSuchClass: OSStatus = -25306
public let errSecNoDefaultKeychain: OSStatus = -25307
public let errSecInteractionNotAllowed: OSStatus = -25308
public let errSecInteractionRequired: OSStatus = -25315
public let errSecDataNotAvailable: OSStatus = -25316
public let errSecDecode: OSStatus = -26275
public let errSecMissingEntitlement: OSStatus = -34018
public let errSecInvalidData: OSStatus = -67673
public let errSecInvalidValue: OSStatus = -67694
public let errSecInternalError: OSStatus = -67671
public let errSecInvalidEncoding: OSStatus = -67853

private let messages: [OSStatus: String] = [
  errSecSuccess: "No error.",
  errSecUnimplemented: "The keychain cannot do that on this system.",
  errSecDiskFull: "The disk is full.",
  errSecIO: "Reading or writing failed.",
  errSecParam: "A parameter is not valid.",
  errSecWrPerm: "Writing is not permitted.",
  errSecAllocate: "There is not enough memory.",
  errSecUserCanceled: "The user cancelled.",
  errSecBadReq: "The request is not valid now.",
  errSecInternalComponent: "A part of the keychain failed.",
  errSecNotAvailable: "No keychain is available.",
  errSecReadOnly: "The keychain can only be read.",
  errSecAuthFailed: "The user could not be authenticated.",
  errSecNoSuchKeychain: "There is no such keychain.",
  errSecInvalidKeychain: "The keychain is not valid.",
  errSecDuplicateItem: "The keychain already has that item.",
  errSecItemNotFound: "The keychain has no such item.",
  errSecBufferTooSmall: "The buffer is too small.",
  errSecDataTooLarge: "The data is too large.",
  errSecNoSuchAttr: "There is no such attribute.",
  errSecInvalidItemRef: "The reference to the item is not valid.",
  errSecNoSuchClass: "There is no such class of item.",
  errSecNoDefaultKeychain: "There is no default keychain.",
  errSecInteractionNotAllowed: "The keychain is locked.",
  errSecInteractionRequired: "The user must be asked first.",
  errSecDataNotAvailable: "The data of the item cannot be read.",
  errSecDecode: "The data could not be decoded.",
  errSecMissingEntitlement: "The app lacks an entitlement.",
  errSecInvalidData: "The data is not valid.",
  errSecInvalidValue: "A value is not valid.",
  errSecInternalError: "The keychain failed.",
  errSecInvalidEncoding: "The encoding is not valid.",
]

/// Returns a sentence that explains a status.
public func SecCopyErrorMessageString(_ status: OSStatus, _ reserved: UnsafeMutableRawPointer?) -> CFString? {
  NSString(string: messages[status] ?? "OSStatus \(status)")
}

/// A status other than success, on its way out of a call.
struct KeychainFailure: Error {
  let status: OSStatus

  init(_ status: OSStatus) {
    self.status = status
  }
}
