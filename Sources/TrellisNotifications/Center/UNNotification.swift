// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// The action of a click on the notification itself.
public let UNNotificationDefaultActionIdentifier: String = "com.apple.UNNotificationDefaultActionIdentifier"
/// The action of closing a notification whose category has `customDismissAction`.
public let UNNotificationDismissActionIdentifier: String = "com.apple.UNNotificationDismissActionIdentifier"

/// A notification whose time has come.
public final class UNNotification: NSObject, Sendable {
  public let request: UNNotificationRequest
  public let date: Date = Date()

  init(_ request: UNNotificationRequest) {
    self.request = request
  }
}

/// What the user did with a notification. Nothing in it changes once it is made.
public class UNNotificationResponse: NSObject, @unchecked Sendable {
  public let notification: UNNotification
  public let actionIdentifier: String

  init(to notification: UNNotification, action: String) {
    self.notification = notification
    actionIdentifier = action
  }
}

/// A typed reply. None comes here, since its action is not offered.
public final class UNTextInputNotificationResponse: UNNotificationResponse, @unchecked Sendable {
  public let userText: String = ""
}
