import Foundation

extension XcodeFile {
  /// What old projects have in place of a language's code.
  private static let languageCodes: [String: String] = [
    "English": "en", "French": "fr", "German": "de", "Italian": "it", "Spanish": "es", "Dutch": "nl", "Japanese": "ja",
  ]

  private func configurationList(of owner: Tree) -> Tree { objects[owner["buildConfigurationList"].string ?? ""] }

  /// The configurations of the project or of a target.
  func configurations(of owner: Tree) -> [Tree] { all(configurationList(of: owner)["buildConfigurations"]) }

  /// The one that was asked for, or else Debug or Release, or else what takes its place in this project.
  func configuration(for request: Configuration.Request, target: String) throws -> Configuration {
    let names: [String] = [project, objects[target]].flatMap(configurations).compactMap { $0["name"].string }.distinct
    guard !names.isEmpty else { return try request.standard() }
    if let name: String = names.first(where: { $0.lowercased() == request.name.lowercased() }) {
      return Configuration(name: name)
    }
    let alike: [String] = names.filter { Configuration(name: $0).isDebug == request.isDebug }
    let usual: String? = configurationList(of: project)["defaultConfigurationName"].string
    // Any will do to try an app, but what is shipped is never picked from several.
    let sole: String? =
      names.count == 1 || request.isDebug ? alike.first ?? names[0] : alike.count == 1 ? alike[0] : nil
    guard !request.isExplicit, let name: String = alike.first(where: { $0 == usual }) ?? sole else {
      throw Failure(
        "\(bundle.lastPathComponent) has no configuration called \(request.name.debugDescription). "
          + "Choose one with --configuration: \(names.map(\.debugDescription).joined(separator: ", ")).")
    }
    noteOnce("\(bundle.lastPathComponent) has no \(request.name) configuration, so \(name) is used.")
    return Configuration(name: name)
  }

  /// - Parameter sdk: Such as `iphoneos`, or empty before it is known.
  func settings(of target: String, in configuration: Configuration, sdk: String) throws -> BuildSettings {
    var assignments: [BuildSettings.Assignment] = defaults(of: target, in: configuration, sdk: sdk)
    var missingFiles: [URL] = []
    for level in [project, objects[target]].compactMap({ self.configuration(configuration, of: $0) }) {
      let file: ConfigurationFile? = try baseFile(of: level).map(ConfigurationFile.init)
      assignments += file?.assignments ?? []
      missingFiles += file?.missingFiles ?? []
      // In this order, a setting with a condition comes after the plain one, and so wins.
      let own: Tree = level["buildSettings"]
      assignments += own.keys.map {
        BuildSettings.Assignment($0, own[$0].string ?? own[$0].strings.joined(separator: " "))
      }
    }
    var settings: BuildSettings = try BuildSettings(
      assignments, facts: ["sdk": sdk, "config": configuration.name, "arch": "arm64", "variant": "normal"])
    settings.missingFiles = missingFiles
    return settings
  }

  /// The project's or a target's own of that name, or else its default.
  private func configuration(_ wanted: Configuration, of owner: Tree) -> Tree? {
    let names: [String?] = [wanted.name, configurationList(of: owner)["defaultConfigurationName"].string]
    let own: [Tree] = configurations(of: owner)
    return names.lazy.compactMap { name in own.first { $0["name"].string == name } }.first
  }

  /// The xcconfig file, which the project lists itself or finds in a synchronised folder.
  private func baseFile(of configuration: Tree) -> URL? {
    let folder: URL? = places[configuration["baseConfigurationReferenceAnchor"].string ?? ""]
    return places[configuration["baseConfigurationReference"].string ?? ""]
      ?? folder?.appending(path: configuration["baseConfigurationReferenceRelativePath"].string ?? "")
  }

  private func defaults(of target: String, in configuration: Configuration, sdk: String) -> [BuildSettings.Assignment] {
    let region: String = project["developmentRegion"].string ?? "en"
    let isFramework: Bool = targets(ofType: "framework").contains(target)
    let values: [String: String] = [
      "TARGET_NAME": name(of: target), "TARGETNAME": name(of: target),
      "PROJECT_NAME": bundle.deletingPathExtension().lastPathComponent, "PROJECT": "$(PROJECT_NAME)",
      "SRCROOT": folder.path, "SOURCE_ROOT": folder.path, "PROJECT_DIR": folder.path,
      "CONFIGURATION": configuration.name, "PLATFORM_NAME": sdk,
      "PRODUCT_NAME": "$(TARGET_NAME)", "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)",
      "EXECUTABLE_NAME": "$(PRODUCT_NAME)", "PRODUCT_BUNDLE_PACKAGE_TYPE": isFramework ? "FMWK" : "APPL",
      "DEVELOPMENT_LANGUAGE": Self.languageCodes[region] ?? region,
      "SWIFT_OPTIMIZATION_LEVEL": configuration.optimization,
    ]
    return values.map { BuildSettings.Assignment($0.key, $0.value) }
  }
}
