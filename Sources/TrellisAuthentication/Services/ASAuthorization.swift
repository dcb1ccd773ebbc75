import Foundation

// Signing in never succeeds, so no app ever holds one of these.

/// A sign-in that succeeded.
public final class ASAuthorization: Sendable {
  /// A fact about the user that an app asks for.
  public struct Scope: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let fullName: Self = Self(rawValue: "full_name")
    public static let email: Self = Self(rawValue: "email")
  }

  public let credential: any ASAuthorizationCredential

  private init(credential: any ASAuthorizationCredential) { self.credential = credential }
}

/// Proof of who the user is.
public protocol ASAuthorizationCredential: Sendable {}

/// How sure Apple is that the user is a person.
public enum ASUserDetectionStatus: Int, Sendable {
  case unsupported, unknown, likelyReal
}

/// Proof of an Apple account.
public struct ASAuthorizationAppleIDCredential: ASAuthorizationCredential {
  public let user: String
  public let email: String?
  public let fullName: PersonNameComponents?
  public let state: String?
  public let identityToken: Data?
  public let authorizationCode: Data?
  public let authorizedScopes: [ASAuthorization.Scope]
  public let realUserStatus: ASUserDetectionStatus
}

/// A name and a password.
public final class ASPasswordCredential: NSObject, ASAuthorizationCredential {
  public let user: String
  public let password: String

  public init(user: String, password: String) {
    self.user = user
    self.password = password
  }
}

/// Proof of a passkey.
public struct ASAuthorizationPlatformPublicKeyCredentialAssertion: ASAuthorizationCredential {
  public let credentialID: Data
  public let rawClientDataJSON: Data
  public let userID: Data!
  public let signature: Data!
  public let rawAuthenticatorData: Data!
}

/// A new passkey.
public struct ASAuthorizationPlatformPublicKeyCredentialRegistration: ASAuthorizationCredential {
  public let credentialID: Data
  public let rawClientDataJSON: Data
  public let rawAttestationObject: Data?
}

/// The credential that a sign-in gave.
public enum ASAuthorizationResult: Sendable {
  case appleID(ASAuthorizationAppleIDCredential)
  case password(ASPasswordCredential)
  case passkeyAssertion(ASAuthorizationPlatformPublicKeyCredentialAssertion)
  case passkeyRegistration(ASAuthorizationPlatformPublicKeyCredentialRegistration)
}
