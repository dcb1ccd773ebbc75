import Foundation

/// A way of signing in that an app asks for.
public class ASAuthorizationRequest: NSObject, @unchecked Sendable {}

/// Asks for a saved password.
public final class ASAuthorizationPasswordRequest: ASAuthorizationRequest, @unchecked Sendable {}

/// Asks for an Apple account.
public final class ASAuthorizationAppleIDRequest: ASAuthorizationRequest, @unchecked Sendable {
  public var requestedScopes: [ASAuthorization.Scope]? = nil
  public var user: String? = nil
  public var state: String? = nil
  public var nonce: String? = nil
}

/// Asks for a passkey.
public final class ASAuthorizationPlatformPublicKeyCredentialAssertionRequest: ASAuthorizationRequest,
  @unchecked Sendable
{
  public var relyingPartyIdentifier: String
  public var challenge: Data

  public init(relyingPartyIdentifier: String, challenge: Data) {
    self.relyingPartyIdentifier = relyingPartyIdentifier
    self.challenge = challenge
  }
}

/// Asks to make a passkey.
public final class ASAuthorizationPlatformPublicKeyCredentialRegistrationRequest: ASAuthorizationRequest,
  @unchecked Sendable
{
  public var displayName: String? = nil
  public var relyingPartyIdentifier: String
  public var challenge: Data
  public var name: String
  public var userID: Data

  public init(relyingPartyIdentifier: String, challenge: Data, name: String, userID: Data) {
    self.relyingPartyIdentifier = relyingPartyIdentifier
    self.challenge = challenge
    self.name = name
    self.userID = userID
  }
}

/// Makes requests for saved passwords.
public final class ASAuthorizationPasswordProvider: NSObject, Sendable {
  public func createRequest() -> ASAuthorizationPasswordRequest { ASAuthorizationPasswordRequest() }
}

/// Makes requests for passkeys.
public final class ASAuthorizationPlatformPublicKeyCredentialProvider: NSObject, Sendable {
  public let relyingPartyIdentifier: String

  public init(relyingPartyIdentifier: String) {
    self.relyingPartyIdentifier = relyingPartyIdentifier
  }

  public func createCredentialAssertionRequest(challenge: Data)
    -> ASAuthorizationPlatformPublicKeyCredentialAssertionRequest
  {
    .init(relyingPartyIdentifier: relyingPartyIdentifier, challenge: challenge)
  }

  public func createCredentialRegistrationRequest(challenge: Data, name: String, userID: Data)
    -> ASAuthorizationPlatformPublicKeyCredentialRegistrationRequest
  {
    .init(relyingPartyIdentifier: relyingPartyIdentifier, challenge: challenge, name: name, userID: userID)
  }
}

/// Makes requests for an Apple account, and knows no user.
public final class ASAuthorizationAppleIDProvider: NSObject, Sendable {
  /// Whether a user is still signed in.
  public enum CredentialState: Int, Sendable {
    case revoked, authorized, notFound, transferred
  }

  public static let credentialRevokedNotification: Notification.Name = Notification.Name(
    "ASAuthorizationAppleIDCredentialRevokedNotification")

  public func createRequest() -> ASAuthorizationAppleIDRequest { ASAuthorizationAppleIDRequest() }
  public func credentialState(forUserID userID: String) async throws -> CredentialState { .notFound }

  @preconcurrency
  public func getCredentialState(
    forUserID userID: String, completion: @escaping @Sendable (CredentialState, (any Error)?) -> Void
  ) {
    DispatchQueue.global().async { completion(.notFound, ASAuthorizationError.unavailable) }
  }
}
