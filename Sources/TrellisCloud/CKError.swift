import Foundation

// swift-format-ignore: AlwaysUseLowerCamelCase
public let CKErrorDomain: String = "CKErrorDomain"
// swift-format-ignore: AlwaysUseLowerCamelCase
public let CKErrorRetryAfterKey: String = "CKRetryAfter"
// swift-format-ignore: AlwaysUseLowerCamelCase
public let CKPartialErrorsByItemIDKey: String = "CKPartialErrors"
// swift-format-ignore: AlwaysUseLowerCamelCase
public let CKRecordChangedErrorServerRecordKey: String = "ServerRecord"
// swift-format-ignore: AlwaysUseLowerCamelCase
public let CKRecordChangedErrorClientRecordKey: String = "ClientRecord"
// swift-format-ignore: AlwaysUseLowerCamelCase
public let CKRecordChangedErrorAncestorRecordKey: String = "AncestorRecord"

/// Why a call to iCloud failed.
public struct CKError: _BridgedStoredNSError {
  /// The kind of failure.
  public enum Code: Int, _ErrorCodeProtocol, Sendable {
    public typealias _ErrorType = CKError

    case internalError = 1
    case partialFailure, networkUnavailable, networkFailure, badContainer, serviceUnavailable, requestRateLimited,
      missingEntitlement, notAuthenticated, permissionFailure, unknownItem, invalidArguments, resultsTruncated,
      serverRecordChanged, serverRejectedRequest, assetFileNotFound, assetFileModified, incompatibleVersion,
      constraintViolation, operationCancelled, changeTokenExpired, batchRequestFailed, zoneBusy, badDatabase,
      quotaExceeded, zoneNotFound, limitExceeded, userDeletedZone, tooManyParticipants, alreadyShared,
      referenceViolation, managedAccountRestricted, participantMayNeedVerification, serverResponseLost,
      assetNotAvailable, accountTemporarilyUnavailable
  }

  public let _nsError: NSError

  public init(_nsError error: NSError) { _nsError = error }

  public static var _nsErrorDomain: String { CKErrorDomain }
  public static var internalError: Code { .internalError }
  public static var partialFailure: Code { .partialFailure }
  public static var networkUnavailable: Code { .networkUnavailable }
  public static var networkFailure: Code { .networkFailure }
  public static var badContainer: Code { .badContainer }
  public static var serviceUnavailable: Code { .serviceUnavailable }
  public static var requestRateLimited: Code { .requestRateLimited }
  public static var missingEntitlement: Code { .missingEntitlement }
  public static var notAuthenticated: Code { .notAuthenticated }
  public static var permissionFailure: Code { .permissionFailure }
  public static var unknownItem: Code { .unknownItem }
  public static var invalidArguments: Code { .invalidArguments }
  public static var resultsTruncated: Code { .resultsTruncated }
  public static var serverRecordChanged: Code { .serverRecordChanged }
  public static var serverRejectedRequest: Code { .serverRejectedRequest }
  public static var assetFileNotFound: Code { .assetFileNotFound }
  public static var assetFileModified: Code { .assetFileModified }
  public static var incompatibleVersion: Code { .incompatibleVersion }
  public static var constraintViolation: Code { .constraintViolation }
  public static var operationCancelled: Code { .operationCancelled }
  public static var changeTokenExpired: Code { .changeTokenExpired }
  public static var batchRequestFailed: Code { .batchRequestFailed }
  public static var zoneBusy: Code { .zoneBusy }
  public static var badDatabase: Code { .badDatabase }
  public static var quotaExceeded: Code { .quotaExceeded }
  public static var zoneNotFound: Code { .zoneNotFound }
  public static var limitExceeded: Code { .limitExceeded }
  public static var userDeletedZone: Code { .userDeletedZone }
  public static var tooManyParticipants: Code { .tooManyParticipants }
  public static var alreadyShared: Code { .alreadyShared }
  public static var referenceViolation: Code { .referenceViolation }
  public static var managedAccountRestricted: Code { .managedAccountRestricted }
  public static var participantMayNeedVerification: Code { .participantMayNeedVerification }
  public static var serverResponseLost: Code { .serverResponseLost }
  public static var assetNotAvailable: Code { .assetNotAvailable }
  public static var accountTemporarilyUnavailable: Code { .accountTemporarilyUnavailable }

  public var retryAfterSeconds: Double? { userInfo[CKErrorRetryAfterKey] as? Double }
  public var serverRecord: CKRecord? { userInfo[CKRecordChangedErrorServerRecordKey] as? CKRecord }
  public var clientRecord: CKRecord? { userInfo[CKRecordChangedErrorClientRecordKey] as? CKRecord }
  public var ancestorRecord: CKRecord? { userInfo[CKRecordChangedErrorAncestorRecordKey] as? CKRecord }
  public var partialErrorsByItemID: [AnyHashable: any Error]? {
    userInfo[CKPartialErrorsByItemIDKey] as? [AnyHashable: any Error]
  }

  static var noAccount: CKError {
    CKError(.notAuthenticated, userInfo: [NSLocalizedDescriptionKey: "There is no iCloud account on this system."])
  }

  static var cancelled: CKError {
    CKError(.operationCancelled, userInfo: [NSLocalizedDescriptionKey: "The operation was cancelled."])
  }
}

/// Gives a handler the one answer that there is. As on a device, the main thread may wait for it.
func refuse<Value>(_ handler: @escaping @Sendable (Value?, (any Error)?) -> Void) {
  DispatchQueue.global().async { handler(nil, CKError.noAccount) }
}

func refuse<Value>(result handler: @escaping @Sendable (Result<Value, any Error>) -> Void) {
  DispatchQueue.global().async { handler(.failure(CKError.noAccount)) }
}
