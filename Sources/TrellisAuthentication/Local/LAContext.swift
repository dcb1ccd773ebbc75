import Foundation

// swift-format-ignore: AlwaysUseLowerCamelCase
public let LAErrorDomain: String = "com.apple.LocalAuthentication"

/// Why the user could not be recognised.
public struct LAError: _BridgedStoredNSError {
  /// The kind of failure.
  public enum Code: Int, _ErrorCodeProtocol, Sendable {
    public typealias _ErrorType = LAError

    case authenticationFailed = -1
    case userCancel = -2
    case userFallback = -3
    case systemCancel = -4
    case passcodeNotSet = -5
    case biometryNotAvailable = -6
    case biometryNotEnrolled = -7
    case biometryLockout = -8
    case appCancel = -9
    case invalidContext = -10
    case notInteractive = -1004
  }

  public let _nsError: NSError

  public init(_nsError error: NSError) { _nsError = error }

  public static var _nsErrorDomain: String { LAErrorDomain }
  public static var authenticationFailed: Code { .authenticationFailed }
  public static var userCancel: Code { .userCancel }
  public static var userFallback: Code { .userFallback }
  public static var systemCancel: Code { .systemCancel }
  public static var passcodeNotSet: Code { .passcodeNotSet }
  public static var biometryNotAvailable: Code { .biometryNotAvailable }
  public static var biometryNotEnrolled: Code { .biometryNotEnrolled }
  public static var biometryLockout: Code { .biometryLockout }
  public static var appCancel: Code { .appCancel }
  public static var invalidContext: Code { .invalidContext }
  public static var notInteractive: Code { .notInteractive }
}

/// How the user may prove who they are.
public enum LAPolicy: Int, Sendable {
  case deviceOwnerAuthenticationWithBiometrics = 1
  case deviceOwnerAuthentication, deviceOwnerAuthenticationWithWatch, deviceOwnerAuthenticationWithBiometricsOrWatch
}

/// The sensor that a device recognises its owner with.
public enum LABiometryType: Int, Sendable {
  case none, touchID, faceID
  case opticID = 4
}

/// Recognises the device's owner. It has no sensor and no passcode, and never succeeds.
open class LAContext: NSObject {
  public var localizedReason: String = ""
  public var localizedFallbackTitle: String? = nil
  public var localizedCancelTitle: String? = nil
  public var interactionNotAllowed: Bool = false
  public var touchIDAuthenticationAllowableReuseDuration: TimeInterval = 0
  private var isValid: Bool = true

  open var biometryType: LABiometryType { .none }
  public var evaluatedPolicyDomainState: Data? { nil }

  open func canEvaluatePolicy(_ policy: LAPolicy, error: UnsafeMutablePointer<NSError?>?) -> Bool {
    error?.pointee = failure(of: policy)._nsError
    return false
  }

  @preconcurrency
  open func evaluatePolicy(
    _ policy: LAPolicy, localizedReason: String, reply: @escaping @Sendable (Bool, (any Error)?) -> Void
  ) {
    let error: LAError = failure(of: policy)
    DispatchQueue.global().async { reply(false, error) }
  }

  @discardableResult
  nonisolated(nonsending) public func evaluatePolicy(_ policy: LAPolicy, localizedReason: String) async throws -> Bool {
    throw failure(of: policy)
  }

  public func invalidate() { isValid = false }

  private func failure(of policy: LAPolicy) -> LAError {
    let code: LAError.Code = policy == .deviceOwnerAuthentication ? .passcodeNotSet : .biometryNotAvailable
    return LAError(
      isValid ? code : .invalidContext,
      userInfo: [NSLocalizedDescriptionKey: "Biometrics and passcodes are not available on this system."])
  }
}
