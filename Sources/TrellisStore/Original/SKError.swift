import Foundation

// swift-format-ignore: AlwaysUseLowerCamelCase
public let SKErrorDomain: String = "SKErrorDomain"

/// Why a request or a payment failed.
public struct SKError: _BridgedStoredNSError {
  /// The kind of failure.
  public enum Code: Int, _ErrorCodeProtocol, Sendable {
    public typealias _ErrorType = SKError

    case unknown, clientInvalid, paymentCancelled, paymentInvalid, paymentNotAllowed, storeProductNotAvailable,
      cloudServicePermissionDenied, cloudServiceNetworkConnectionFailed, cloudServiceRevoked
  }

  public let _nsError: NSError

  public init(_nsError error: NSError) { _nsError = error }

  public static var _nsErrorDomain: String { SKErrorDomain }
  public static var unknown: Code { .unknown }
  public static var clientInvalid: Code { .clientInvalid }
  public static var paymentCancelled: Code { .paymentCancelled }
  public static var paymentInvalid: Code { .paymentInvalid }
  public static var paymentNotAllowed: Code { .paymentNotAllowed }
  public static var storeProductNotAvailable: Code { .storeProductNotAvailable }
  public static var cloudServicePermissionDenied: Code { .cloudServicePermissionDenied }
  public static var cloudServiceNetworkConnectionFailed: Code { .cloudServiceNetworkConnectionFailed }
  public static var cloudServiceRevoked: Code { .cloudServiceRevoked }

  static var unavailable: SKError {
    SKError(.paymentNotAllowed, userInfo: [NSLocalizedDescriptionKey: unavailableReason])
  }
}
