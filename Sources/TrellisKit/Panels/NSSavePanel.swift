import SwiftUI

extension NSApplication {
  /// How a panel or an alert was answered.
  public struct ModalResponse: RawRepresentable, Hashable, Sendable {
    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
    public init(_ rawValue: Int) { self.rawValue = rawValue }

    // swift-format-ignore: AlwaysUseLowerCamelCase
    public static let OK: Self = Self(1)
    public static let cancel: Self = Self(0)
    public static let stop: Self = Self(-1000)
    public static let abort: Self = Self(-1001)
    public static let alertFirstButtonReturn: Self = Self(1000)
    public static let alertSecondButtonReturn: Self = Self(1001)
    public static let alertThirdButtonReturn: Self = Self(1002)
  }
}

/// Asks where to save a file, through the desktop's dialog.
@MainActor @preconcurrency
open class NSSavePanel: NSObject {
  open var title: String! = ""
  /// It is the dialog's title, if there is no other.
  open var message: String! = ""
  /// The title of the button that confirms.
  open var prompt: String! = ""
  open var nameFieldStringValue: String = ""
  open var directoryURL: URL? = nil
  open var allowedContentTypes: [UTType] = []
  /// Extensions, or the identifiers of types.
  open var allowedFileTypes: [String]? = nil
  open var allowsOtherFileTypes: Bool = false

  // Accepted, since the desktop's dialog decides these.
  open var nameFieldLabel: String! = ""
  open var canCreateDirectories: Bool = true
  open var isExtensionHidden: Bool = false
  open var canSelectHiddenExtension: Bool = false
  open var showsHiddenFiles: Bool = false
  open var showsTagField: Bool = false
  open var treatsFilePackagesAsDirectories: Bool = false
  open var level: NSWindow.Level = .normal

  var chosen: [URL] = []

  public override init() {}

  /// The file that was chosen.
  open var url: URL? { chosen.first }

  /// Shows the dialog, and waits for the answer. With no desktop it gives a diagnostic, and `cancel`.
  @discardableResult
  open func runModal() -> NSApplication.ModalResponse {
    guard let desktop: any NativeDesktop = NativeWindow.desktop else {
      reportUnsupported("\(Self.self)", "It needs a window on a desktop. `fileImporter` and `fileExporter` do not.")
      return finish(with: nil)
    }
    return finish(with: desktop.runFileDialog(request))
  }

  /// Shows the dialog, and calls back with the answer.
  open func begin(completionHandler handler: @escaping (NSApplication.ModalResponse) -> Void) {
    guard let host: any NativeWindowHost = NativeWindow.desktop?.frontWindow?.host else { return handler(runModal()) }
    _ = host.chooseFiles(request) { handler(self.finish(with: $0)) }
  }

  open func begin() async -> NSApplication.ModalResponse {
    await withCheckedContinuation { continuation in begin { continuation.resume(returning: $0) } }
  }

  open func beginSheetModal(for window: NSWindow, completionHandler: @escaping (NSApplication.ModalResponse) -> Void) {
    begin(completionHandler: completionHandler)
  }

  open func beginSheetModal(for window: NSWindow) async -> NSApplication.ModalResponse { await begin() }

  var kind: FileRequest.Kind {
    let name: String = nameFieldStringValue.isEmpty ? "Untitled" : nameFieldStringValue
    return .destination(name: completing(name))
  }

  var confirmation: String { "Save" }

  /// Empty if any file will do.
  var extensions: [String] {
    let named: [[String]] = (allowedFileTypes ?? []).map { UTType($0)?.tags ?? [$0] }
    let all: [[String]] = allowedContentTypes.map(\.tags) + named
    return all.contains([]) ? [] : all.flatMap(\.self)
  }

  private var request: FileRequest {
    FileRequest(
      kind, title: [title, message].compactMap(\.self).first { !$0.isEmpty } ?? confirmation,
      confirmation: prompt?.isEmpty == false ? prompt : confirmation, folder: directoryURL?.path,
      extensions: extensions.isEmpty ? nil : extensions)
  }

  private func completing(_ name: String) -> String {
    let ending: String = URL(filePath: name).pathExtension.lowercased()
    guard let usual: String = extensions.first, !extensions.contains(ending), ending.isEmpty || !allowsOtherFileTypes
    else { return name }
    return name + "." + usual
  }

  private func finish(with paths: [String]?) -> NSApplication.ModalResponse {
    chosen = (paths ?? []).map { path in
      // The dialog has asked about replacing only the name that was typed.
      let keepsName: Bool = self is NSOpenPanel || FileManager.default.fileExists(atPath: completing(path))
      return URL(fileURLWithPath: keepsName ? path : completing(path))
    }
    return chosen.isEmpty ? .cancel : .OK
  }
}

extension UTType {
  /// The extensions of its files, or none for a type that is too wide to have any.
  fileprivate var tags: [String] { admittedExtensions ?? [] }
}
