// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public let AVFoundationErrorDomain: String = "AVFoundationErrorDomain"

/// Why something could not be played or recorded.
public struct AVError: CustomNSError, LocalizedError, CustomStringConvertible {
  public enum Code: Int, Sendable {
    case unknown = -11800
    case fileFormatNotRecognized = -11828
    case decoderNotFound = -11833
    case applicationIsNotAuthorizedToUseDevice = -11852
  }

  static let denied: AVError = AVError(.applicationIsNotAuthorizedToUseDevice, "Recording is unavailable in Trellis.")

  public let code: Code
  public let description: String

  init(_ code: Code, _ description: String) {
    self.code = code
    self.description = description
  }

  static func missingPlugins(_ reason: String) -> AVError {
    AVError(.decoderNotFound, "GStreamer lacks a part (\(reason)). Install the package gstreamer1.0-plugins-good.")
  }

  public static var errorDomain: String { AVFoundationErrorDomain }

  public var errorCode: Int { code.rawValue }
  public var errorDescription: String? { description }
  public var errorUserInfo: [String: Any] { [NSLocalizedDescriptionKey: description] }
}
