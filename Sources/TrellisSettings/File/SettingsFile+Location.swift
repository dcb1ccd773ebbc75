import Foundation
import TrellisContainer
import TrellisCore

extension SettingsFile {
  /// The domain of `UserDefaults.standard`.
  package static let appDomain: String = Bundle.main.bundleIdentifier ?? ProcessInfo.processInfo.processName

  /// Finds one of this program's files.
  ///
  /// - Parameter domain: The app's own or a suite's. An absolute path, less its `.plist`, names the file itself.
  package init(domain: String, report: @escaping @Sendable (Diagnostic) -> Void) {
    let kind: AppData.Domain =
      switch domain {
      case Self.appDomain: .standard
      case Self.appDomain + ".scenes": .scenes
      default: .suite(domain)
      }
    let path: String = AppData.current.settingsFile(for: kind, ofProgram: Self.appDomain)
    AppData.current.reserve(settingsFile: path)
    self.init(path: path, report: report)
  }
}
