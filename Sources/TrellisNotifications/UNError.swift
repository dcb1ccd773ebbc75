// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public let UNErrorDomain: String = "UNErrorDomain"

/// Why a notification was refused.
public struct UNError: CustomNSError, LocalizedError, Hashable {
  public enum Code: Int, Sendable {
    case notificationsNotAllowed = 1
    case attachmentInvalidURL = 100

    public static func ~= (code: Code, error: any Error) -> Bool { (error as? UNError)?.code == code }
  }

  public let code: Code

  public init(_ code: Code) {
    self.code = code
  }

  public static var notificationsNotAllowed: Code { .notificationsNotAllowed }
  public static var attachmentInvalidURL: Code { .attachmentInvalidURL }
  public static var errorDomain: String { UNErrorDomain }

  public var errorCode: Int { code.rawValue }

  public var errorDescription: String? {
    code == .attachmentInvalidURL ? "The attachment is not a file that can be read." : "Notifications are not allowed."
  }
}
