import Foundation

// swift-format-ignore: AlwaysUseLowerCamelCase
public let MKErrorDomain: String = "MKErrorDomain"

/// Why a search or a request for directions failed.
public struct MKError: _BridgedStoredNSError {
  /// The kind of failure.
  public enum Code: Int, _ErrorCodeProtocol, Sendable {
    public typealias _ErrorType = MKError

    case unknown = 1
    case serverFailure, loadingThrottled, placemarkNotFound, directionsNotFound, decodingFailed
  }

  public let _nsError: NSError

  public init(_nsError error: NSError) { _nsError = error }

  public static var _nsErrorDomain: String { MKErrorDomain }
  public static var unknown: Code { .unknown }
  public static var serverFailure: Code { .serverFailure }
  public static var loadingThrottled: Code { .loadingThrottled }
  public static var placemarkNotFound: Code { .placemarkNotFound }
  public static var directionsNotFound: Code { .directionsNotFound }
  public static var decodingFailed: Code { .decodingFailed }

  static var offline: MKError {
    MKError(.serverFailure, userInfo: [NSLocalizedDescriptionKey: "There is no map server on this system."])
  }
}
