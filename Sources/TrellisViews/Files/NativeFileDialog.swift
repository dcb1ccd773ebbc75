import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// Asks with the desktop's file dialog, and holds its answer to the rules of our own.
@MainActor
final class NativeFileDialog {
  var finish: ([URL]?) -> Void = { _ in }
  private var cancel: (() -> Void)? = nil

  nonisolated init() {}

  /// Returns false if the desktop has no dialog, or none that can ask for this.
  func open(for purpose: FileBrowser.Purpose, confirmation: LocalizedStringKey, in environment: EnvironmentValues)
    -> Bool
  {
    let options: FileDialogOptions = environment.fileDialogOptions
    guard let host: any NativeWindowHost = environment.nativeWindow?.host, host.hasFileDialog,
      environment.fileDialogRoot == nil, let (kind, types) = Self.kind(of: purpose)
    else { return false }
    let context: FormatContext = environment.formatContext
    let button: String = (options.confirmation ?? Text(confirmation)).string(in: context)
    let start: URL? = options.lastFolder(in: environment.defaultAppStorage) ?? environment.fileDialogDirectory
    let lists: [[String]?] = types.map(\.admittedExtensions)
    let request: FileRequest = FileRequest(
      kind, title: options.message?.string(in: context) ?? button, confirmation: button, folder: start?.path,
      extensions: lists.contains(nil) ? nil : lists.flatMap { $0 ?? [] })
    ask(request, of: host, for: purpose, in: environment)
    return true
  }

  func close() { cancel.take()?() }

  /// The desktop's dialog picks files or folders, and not both.
  private static func kind(of purpose: FileBrowser.Purpose) -> (FileRequest.Kind, [UTType])? {
    switch purpose {
    case .exporting(let type, let name):
      return (.destination(name: name), type.conforms(to: .directory) ? [.item] : [type])
    case .importing(let types, let allowsMany):
      let folders: Int = types.count { $0.conforms(to: .directory) }
      if folders == 0 { return (.files(allowsMany: allowsMany), types) }
      return folders == types.count ? (.folders(allowsMany: allowsMany), [.item]) : nil
    }
  }

  private func ask(
    _ request: FileRequest, of host: any NativeWindowHost, for purpose: FileBrowser.Purpose,
    in environment: EnvironmentValues
  ) {
    cancel = host.chooseFiles(request) { [weak self, weak host] paths in
      guard let self, let host, cancel.take() != nil else { return }
      guard let paths, let first: String = paths.first else { return finish(nil) }
      var again: FileRequest = request
      again.folder = URL(filePath: first).deletingLastPathComponent().path
      guard let urls: [URL] = Self.accept(paths, for: purpose, in: environment, orAsk: &again) else {
        return ask(again, of: host, for: purpose, in: environment)
      }
      environment.fileDialogOptions.remember(folder: again.folder, in: environment.defaultAppStorage)
      finish(urls)
    }
  }

  /// Returns `nil` if the user must be asked again, and says why in the request.
  private static func accept(
    _ paths: [String], for purpose: FileBrowser.Purpose, in environment: EnvironmentValues,
    orAsk again: inout FileRequest
  ) -> [URL]? {
    var urls: [URL] = []
    for path: String in paths {
      var browser: FileBrowser = FileBrowser(unlisted: purpose)
      browser.isEnabled = environment.fileDialogOptions.isEnabled
      guard let choice: FileBrowser.Choice = browser.take(path) else {
        again.title = browser.problem ?? again.title
        return nil
      }
      // An extension has been added. The dialog has not asked about that file, nor let a sandboxed app at it.
      let name: String = URL(filePath: path).lastPathComponent
      if case .exporting(let type, _) = purpose, type.completing(name) != name,
        choice.replacesFile || FileManager.default.fileExists(atPath: "/.flatpak-info")
      {
        again.kind = .destination(name: type.completing(name))
        return nil
      }
      urls += choice.urls
    }
    return urls
  }
}
