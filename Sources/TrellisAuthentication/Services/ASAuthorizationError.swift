import Foundation

// swift-format-ignore: AlwaysUseLowerCamelCase
public let ASAuthorizationErrorDomain: String = "com.apple.AuthenticationServices.AuthorizationError"

/// Why signing in failed.
public struct ASAuthorizationError: _BridgedStoredNSError {
  /// The kind of failure.
  public enum Code: Int, _ErrorCodeProtocol, Sendable {
    public typealias _ErrorType = ASAuthorizationError

    case unknown = 1000
    case canceled, invalidResponse, notHandled, failed, notInteractive, matchedExcludedCredential
  }

  public let _nsError: NSError

  public init(_nsError error: NSError) { _nsError = error }

  public static var _nsErrorDomain: String { ASAuthorizationErrorDomain }
  public static var unknown: Code { .unknown }
  public static var canceled: Code { .canceled }
  public static var invalidResponse: Code { .invalidResponse }
  public static var notHandled: Code { .notHandled }
  public static var failed: Code { .failed }
  public static var notInteractive: Code { .notInteractive }
  public static var matchedExcludedCredential: Code { .matchedExcludedCredential }

  static var unavailable: ASAuthorizationError {
    ASAuthorizationError(
      .failed, userInfo: [NSLocalizedDescriptionKey: "Apple accounts and passkeys are not available on this system."])
  }
}
