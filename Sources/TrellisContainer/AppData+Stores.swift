import Foundation

extension AppData {
  /// The folder of the app's model stores, or of those that it shares with an app group.
  package func storeFolder(group: String?, user: UserFolders = UserFolders()) -> String {
    let own: String =
      container?.path(of: .applicationSupportDirectory)
      // With no container, Application Support is a folder that all the user's programs share.
      ?? "\(user.data)/\(identity?.id ?? ProcessInfo.processInfo.processName)"
    guard let group else { return own }
    // A name with `../` in it must not lead out of the folder.
    let name: String = group.replacing("%", with: "%25").replacing("/", with: "%2F").replacing("..", with: ".%2E")
    let isApart: Bool = identity?.isApart == true || identity == nil && container != nil
    return isApart ? "\(own)/Groups/\(name)" : "\(user.data)/trellis/groups/\(name)"
  }
}
