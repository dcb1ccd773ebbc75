import Foundation

// swift-format-ignore: AlwaysUseLowerCamelCase
public let PHPhotosErrorDomain: String = "PHPhotosErrorDomain"

/// Why the photo library refused.
public struct PHPhotosError: _BridgedStoredNSError {
  /// The kind of failure.
  public enum Code: Int, _ErrorCodeProtocol, Sendable {
    public typealias _ErrorType = PHPhotosError

    case userCancelled = 3072
    case accessRestricted = 3310
    case accessUserDenied
  }

  public let _nsError: NSError

  public init(_nsError error: NSError) { _nsError = error }

  public static var _nsErrorDomain: String { PHPhotosErrorDomain }
  public static var userCancelled: Code { .userCancelled }
  public static var accessRestricted: Code { .accessRestricted }
  public static var accessUserDenied: Code { .accessUserDenied }

  static var denied: PHPhotosError {
    PHPhotosError(.accessUserDenied, userInfo: [NSLocalizedDescriptionKey: "There is no photo library on this system."])
  }
}

/// Whether an app may use the photo library.
public enum PHAuthorizationStatus: Int, Sendable {
  case notDetermined, restricted, denied, authorized, limited
}

/// What an app wants to do with the photo library.
public enum PHAccessLevel: Int, Sendable {
  case addOnly = 1
  case readWrite
}

/// The user's photos, to which every app is denied.
public final class PHPhotoLibrary: NSObject, Sendable {
  private static let library: PHPhotoLibrary = PHPhotoLibrary()

  public static func shared() -> PHPhotoLibrary { library }
  public static func authorizationStatus(for accessLevel: PHAccessLevel = .readWrite) -> PHAuthorizationStatus {
    .denied
  }
  public static func requestAuthorization(for accessLevel: PHAccessLevel) async -> PHAuthorizationStatus { .denied }

  @preconcurrency
  public static func requestAuthorization(
    for accessLevel: PHAccessLevel, handler: @escaping @Sendable (PHAuthorizationStatus) -> Void
  ) { requestAuthorization(handler) }

  @preconcurrency
  public static func requestAuthorization(_ handler: @escaping @Sendable (PHAuthorizationStatus) -> Void) {
    DispatchQueue.global().async { handler(.denied) }
  }

  // As when an app is denied on a device, the block of changes is not run.
  nonisolated(nonsending) public func performChanges(_ changeBlock: @escaping () -> Void) async throws {
    throw PHPhotosError.denied
  }
  public func performChangesAndWait(_ changeBlock: @escaping () -> Void) throws { throw PHPhotosError.denied }

  @preconcurrency
  public func performChanges(
    _ changeBlock: @escaping () -> Void, completionHandler: (@Sendable (Bool, (any Error)?) -> Void)? = nil
  ) {
    DispatchQueue.global().async { completionHandler?(false, PHPhotosError.denied) }
  }
}
