import Foundation

extension [String] {
  /// The files and URLs among a command line's arguments. What is there for an option is left out.
  ///
  /// - Parameter schemes: Those that count even with no slash after the colon, as in `mailto:`.
  package func openedURLs(schemes: @autoclosure () -> [String] = Bundle.main.urlSchemes) -> [URL] {
    zip([""] + self, self).compactMap { previous, argument in
      if let url: URL = URL(string: argument), let scheme: String = url.scheme?.lowercased(),
        argument.contains(":/") || schemes().contains(scheme)
      {
        return url
      }
      let isOption: Bool =
        argument.hasPrefix("-") || previous.hasPrefix("-") && !FileManager.default.fileExists(atPath: argument)
      return isOption ? nil : URL(filePath: argument).absoluteURL
    }
  }

  /// The same, without the words that name no file.
  package var existingURLs: [URL] {
    openedURLs().filter {
      !$0.isFileURL || FileManager.default.fileExists(atPath: $0.path) || contains($0.absoluteString)
    }
  }
}

extension Bundle {
  /// Those that its Info.plist declares, in lower case.
  package var urlSchemes: [String] {
    let types: [[String: Any]] = object(forInfoDictionaryKey: "CFBundleURLTypes") as? [[String: Any]] ?? []
    return types.flatMap { $0["CFBundleURLSchemes"] as? [String] ?? [] }.map { $0.lowercased() }
  }

  /// What the user knows the app as.
  package var displayName: String {
    let names: [String] = ["CFBundleDisplayName", "CFBundleName"].compactMap {
      object(forInfoDictionaryKey: $0) as? String
    }
    return names.first { !$0.isEmpty } ?? ProcessInfo.processInfo.processName
  }
}
