import Foundation
import TrellisCore

extension SettingsFile {
  /// The domain of `UserDefaults.standard`.
  package static let appDomain: String = Bundle.main.bundleIdentifier ?? ProcessInfo.processInfo.processName

  /// Finds the file where Foundation would.
  ///
  /// - Parameter domain: An app's name or a suite's. An absolute path, less its `.plist`, names the file itself.
  package init(
    domain: String, environment: [String: String] = ProcessInfo.processInfo.environment,
    report: @escaping @Sendable (Diagnostic) -> Void
  ) {
    let home: String = environment["HOME"].flatMap { $0.isEmpty ? nil : $0 } ?? NSHomeDirectory()
    let folder: String = environment["XDG_CONFIG_HOME"].flatMap { $0.hasPrefix("/") ? $0 : nil } ?? home + "/.config"
    self.init(path: (domain.hasPrefix("/") ? domain : folder + "/" + domain) + ".plist", report: report)
  }
}
