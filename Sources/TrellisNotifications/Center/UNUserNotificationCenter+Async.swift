extension UNUserNotificationCenter {
  @discardableResult
  public func requestAuthorization(options: UNAuthorizationOptions = []) async throws -> Bool {
    await notificationSettings().authorizationStatus == .authorized
  }

  public func notificationSettings() async -> UNNotificationSettings {
    await scheduler.result { UNNotificationSettings(capabilities: $0.desktop.capabilities()) }
  }

  public func add(_ request: UNNotificationRequest) async throws {
    guard await scheduler.result(of: { $0.add(request) }) else { throw UNError(.notificationsNotAllowed) }
  }

  public func setBadgeCount(_ newBadgeCount: Int) async throws {
    guard await scheduler.result(of: { $0.desktop.setBadge(newBadgeCount) }) else {
      throw UNError(.notificationsNotAllowed)
    }
  }

  public func pendingNotificationRequests() async -> [UNNotificationRequest] {
    await scheduler.result { $0.pendingRequests }
  }

  public func deliveredNotifications() async -> [UNNotification] {
    await scheduler.result { $0.deliveredNotifications }
  }
  public func notificationCategories() async -> Set<UNNotificationCategory> { await scheduler.result { $0.categories } }
}
