import Foundation

/// Has flatpak-builder wrap a package in GNOME's runtime, which has GTK and the other libraries.
struct FlatpakManifest: Encodable {
  struct Source: Encodable {
    let type: String
    let path: String
    var sha256: String? = nil
    var destination: String? = nil
    var fileName: String? = nil

    enum CodingKeys: String, CodingKey {
      case type, path, sha256
      case destination = "dest"
      case fileName = "dest-filename"
    }
  }

  struct Module: Encodable {
    let name: String
    let buildsystem: String = "simple"
    let commands: [String]
    let sources: [Source]

    enum CodingKeys: String, CodingKey {
      case name, buildsystem, sources
      case commands = "build-commands"
    }
  }

  enum CodingKeys: String, CodingKey {
    case id, runtime, sdk, command, modules
    case runtimeVersion = "runtime-version"
    case permissions = "finish-args"
  }

  /// What is added to the name of the package's file.
  static let ending: String = ".flatpak.json"

  private static let frameworkPermissions: [String: String] = [
    "TrellisMedia": "--socket=pulseaudio", "TrellisNotifications": "--talk-name=org.freedesktop.Notifications",
  ]

  let id: String
  let runtime: String = "org.gnome.Platform"
  let runtimeVersion: String = "48"
  let sdk: String = "org.gnome.Sdk"
  let command: String
  let permissions: [String]
  let modules: [Module]

  /// - Parameter file: The name of the package's file, which lies beside the manifest.
  init(of package: AppPackage, format: PackageFormat, file: String, sha256: String) {
    id = package.listing.id
    command = package.command
    permissions =
      ["--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri"]
      + (package.dependencies.usesNetwork ? ["--share=network"] : [])
      + (package.identity.folders == .user ? ["--filesystem=home"] : [])
      + package.dependencies.frameworks.compactMap { Self.frameworkPermissions[$0] }
    // Under a fixed name, so that the user's own never reaches a shell.
    let archive: Source = Source(type: "file", path: file, sha256: sha256, fileName: "package")
    let unpacking: [String] =
      format == .deb
      ? ["ar x package", "tar -C /app --strip-components=2 --no-same-owner -xf data.tar.xz"]
      : ["tar -C /app --strip-components=1 --no-same-owner -xf package"]
    // The runtime has neither, so they come from the Debian packages on the machine that makes the Flatpak.
    let look: Module = Module(
      name: "symbols-and-font",
      commands: ["mkdir -p /app/share/fonts", "cp -r bootstrap-icons /app/share", "cp -r inter /app/share/fonts"],
      sources: [
        Source(type: "dir", path: "/usr/share/bootstrap-icons", destination: "bootstrap-icons"),
        Source(type: "dir", path: "/usr/share/fonts/opentype/inter", destination: "inter"),
      ])
    modules = [look, Module(name: package.listing.package, commands: unpacking, sources: [archive])]
  }

  /// Flatpak is stricter than D-Bus.
  var hasValidID: Bool {
    let parts: [Substring] = id.split(separator: ".")
    return parts.count >= 3 && !parts.dropLast().contains { $0.contains("-") }
  }
}
