import Foundation
import TrellisCanvas
import TrellisFoundation
import TrellisPlatform
import TrellisScreenReader

/// One showing of the desktop's file dialog: the portal's, or else GTK's.
@MainActor
final class FileChooser {
  private static let portal: Bus.Remote = .portal("FileChooser")
  private static var count: Int = 0

  static let hasPortal: Bool =
    Bus.session?.ask(portal.properties, "Get", [.string(portal.interface), .string("version")], seconds: 3) != nil

  private let request: FileRequest
  private let window: Handle?
  /// Whether the app is waiting for the answer, so that the main queue does not run.
  private let isAwaited: Bool
  /// It is `nil` once there has been an answer, or none is wanted.
  private var finish: (@MainActor ([String]?) -> Void)?
  private var withdraw: () -> Void = {}

  init(
    _ request: FileRequest, over window: Handle?, isAwaited: Bool = false,
    finish: @escaping @MainActor ([String]?) -> Void
  ) {
    self.request = request
    self.window = window
    self.isAwaited = isAwaited
    self.finish = finish
  }

  var isUp: Bool { finish != nil }

  /// - Parameter parent: The name by which the portal knows the window.
  func show(parent: String) {
    guard finish != nil else { return }
    guard Self.hasPortal, let bus: Bus = .session else { return showGTKDialog() }
    askPortal(on: bus, parent: parent)
  }

  func cancel() {
    if finish.take() != nil { withdraw() }
    withdraw = {}
  }

  private func end(with paths: [String]?) {
    withdraw = {}
    guard let finish: @MainActor ([String]?) -> Void = finish.take() else { return }
    if isAwaited { finish(paths) } else { DispatchQueue.main.async { finish(paths) } }
  }

  /// Globs match case, and extensions should not.
  private var patterns: [String] {
    (request.extensions ?? []).map { ending in
      "*." + ending.map { $0.isCased ? "[\($0.lowercased())\($0.uppercased())]" : "[\($0)]" }.joined()
    }
  }

  private var filterName: String {
    let all: [String] = (request.extensions ?? []).map { "*." + $0 }
    return all.prefix(5).joined(separator: ", ") + (all.count > 5 ? ", …" : "")
  }

  /// An underscore would mark the next letter as the button's key.
  private var confirmation: String { request.confirmation.replacing("_", with: "__") }

  private func askPortal(on bus: Bus, parent: String) {
    Self.count += 1
    let token: String = "trellis\(Self.count)"
    var options: [String: BusValue] = [
      "handle_token": .string(token), "accept_label": .string(confirmation), "modal": .bool(true),
    ]
    options["current_folder"] = request.folder.map(BusValue.filePath)
    if !patterns.isEmpty {
      let globs: BusValue = .array(patterns.map { .tuple([.uint32(0), .string($0)]) }, of: "(us)")
      options["filters"] = .array([.tuple([.string(filterName), globs])], of: "(sa(us))")
    }
    var method: String = "OpenFile"
    switch request.kind {
    case .files(let allowsMany): options["multiple"] = .bool(allowsMany)
    case .folders(let allowsMany): (options["multiple"], options["directory"]) = (.bool(allowsMany), .bool(true))
    case .destination(let name): (method, options["current_name"]) = ("SaveFile", .string(name))
    }
    // The answer may come before the call returns, so its path is worked out beforehand.
    let sender: String = String(bus.uniqueName.dropFirst().replacing(".", with: "_"))
    let pending: Bus.Remote = .portal("Request", at: "\(Self.portal.path)/request/\(sender)/\(token)")
    var unsubscribe: () -> Void = {}
    unsubscribe = bus.onSignal("Response", from: pending) { [self] response in
      exchange(&unsubscribe, with: {})()
      let addresses: [BusValue] = response.first?.int == 0 ? response.last?["uris"]?.members ?? [] : []
      let urls: [URL] = addresses.compactMap { $0.string.flatMap(URL.init(string:)) }.filter(\.isFileURL)
      end(with: urls.isEmpty ? nil : urls.map(\.path))
    }
    withdraw = {
      exchange(&unsubscribe, with: {})()
      bus.call(pending, "Close")
    }
    bus.call(Self.portal, method, [.string(parent), .string(request.title), .properties(options)]) { [self] answer in
      guard answer == nil, finish != nil else { return }
      exchange(&unsubscribe, with: {})()
      showGTKDialog()
    }
  }

  /// Sound because the dialog is released once: after its answer, or when it is withdrawn.
  private func showGTKDialog() {
    let action: Int32 =
      switch request.kind {
      case .files: GTK.chooseFile
      case .folders: GTK.chooseFolder
      case .destination: GTK.chooseDestination
      }
    let dialog: Handle = GTK.chooserNew(request.title, window, action, confirmation, nil)
    switch request.kind {
    case .files(let allowsMany), .folders(let allowsMany): GTK.chooserSetMany(dialog, allowsMany ? 1 : 0)
    case .destination(let name): GTK.chooserSetName(dialog, name)
    }
    if let folder: Handle = request.folder.map({ GLib.fileNew($0) }) {
      _ = GTK.chooserSetFolder(dialog, folder, nil)
      GLib.objectUnref(folder)
    }
    if !patterns.isEmpty {
      let filter: Handle = GTK.filterNew()
      GTK.filterSetName(filter, filterName)
      for pattern: String in patterns { GTK.filterAddPattern(filter, pattern) }
      GTK.chooserAddFilter(dialog, filter)
      GLib.objectUnref(filter)
    }
    dialog.onInteger("response") { [self] response in
      guard finish != nil else { return }
      end(with: response == GTK.accepted ? Self.paths(in: dialog) : nil)
      DispatchQueue.main.async { GLib.objectUnref(dialog) }
    }
    withdraw = {
      GTK.dialogHide(dialog)
      GLib.objectUnref(dialog)
    }
    GTK.dialogSetModal(dialog, 1)
    GTK.dialogShow(dialog)
  }

  private static func paths(in dialog: Handle) -> [String] {
    let files: Handle = GTK.chooserGetFiles(dialog)
    defer { GLib.objectUnref(files) }
    var paths: [String?] = []
    while let file: Handle = GLib.listModelGetItem(files, UInt32(paths.count)) {
      paths.append(GLib.fileGetPath(file).map(String.init(taking:)))
      GLib.objectUnref(file)
    }
    return paths.compactMap(\.self)
  }
}
