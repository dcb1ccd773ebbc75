import SwiftUI

/// What a controller reports to. Both methods are optional.
@MainActor @preconcurrency
public protocol ASAuthorizationControllerDelegate: AnyObject {
  func authorizationController(
    controller: ASAuthorizationController, didCompleteWithAuthorization authorization: ASAuthorization)
  func authorizationController(controller: ASAuthorizationController, didCompleteWithError error: any Error)
}

extension ASAuthorizationControllerDelegate {
  public func authorizationController(
    controller: ASAuthorizationController, didCompleteWithAuthorization authorization: ASAuthorization
  ) {}
  public func authorizationController(controller: ASAuthorizationController, didCompleteWithError error: any Error) {}
}

/// Says which window to sign in over. It is never asked, so any kind of window will do.
@MainActor @preconcurrency
public protocol ASAuthorizationControllerPresentationContextProviding: AnyObject {}

/// Runs requests to sign in, and tells its delegate that they failed.
open class ASAuthorizationController: NSObject {
  /// How requests are shown.
  public struct RequestOptions: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let preferImmediatelyAvailableCredentials: Self = Self(rawValue: 1)
  }

  public weak var delegate: (any ASAuthorizationControllerDelegate)? = nil
  public weak var presentationContextProvider: (any ASAuthorizationControllerPresentationContextProviding)? = nil
  public let authorizationRequests: [ASAuthorizationRequest]

  public init(authorizationRequests: [ASAuthorizationRequest]) {
    self.authorizationRequests = authorizationRequests
  }

  public func performRequests(options: RequestOptions = []) {
    // The app has handed the controller over, and next meets it on the main queue.
    nonisolated(unsafe) let controller: ASAuthorizationController = self
    DispatchQueue.main.async {
      controller.delegate?.authorizationController(
        controller: controller, didCompleteWithError: ASAuthorizationError.unavailable)
    }
  }

  public func performAutoFillAssistedRequests() { performRequests() }

  /// A request has failed by the time that it could be cancelled.
  public func cancel() {}
}

/// Runs requests to sign in from a view, and throws.
@MainActor
public struct AuthorizationController {
  public func performRequest(_ request: ASAuthorizationRequest, options: ASAuthorizationController.RequestOptions = [])
    async throws -> ASAuthorizationResult
  { throw ASAuthorizationError.unavailable }

  public func performRequests(
    _ requests: [ASAuthorizationRequest], options: ASAuthorizationController.RequestOptions = []
  ) async throws -> ASAuthorizationResult { throw ASAuthorizationError.unavailable }

  public func performAutoFillAssistedRequest(_ request: ASAuthorizationRequest) async throws -> ASAuthorizationResult {
    throw ASAuthorizationError.unavailable
  }
}

extension EnvironmentValues {
  public var authorizationController: AuthorizationController { AuthorizationController() }
}
