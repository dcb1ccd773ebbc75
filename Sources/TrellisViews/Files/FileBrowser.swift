import Foundation
import TrellisContainer
import TrellisCore
import UniformTypeIdentifiers

/// The state of a file dialog, and what its keys and buttons do.
struct FileBrowser {
  enum Purpose {
    case importing([UTType], allowsMany: Bool)
    case exporting(UTType, name: String)

    static var choosingFolder: Purpose { .importing([.folder], allowsMany: false) }
  }

  /// What the user has settled on.
  struct Choice {
    let urls: [URL]
    var replacesFile: Bool = false
  }

  let purpose: Purpose
  /// Which files may be imported, of those whose type is right.
  var isEnabled: Predicate<URL>? = nil
  private(set) var folder: Folder
  private(set) var problem: String? = nil
  /// Counts the folders that have been read.
  private(set) var visit: Int = 0
  private var typed: String = ""
  private var selected: Set<Int> = []
  /// A folder that cannot be left.
  private let root: String?

  init(_ purpose: Purpose, at start: URL?, within root: URL?) {
    self.purpose = purpose
    self.root = root.map { (try? Self.realPath($0.path)) ?? $0.path }
    let fallback: String = self.root ?? FileManager.default.currentDirectoryPath
    folder = Folder(emptyAt: fallback)
    typed = defaultName
    attempt { browser throws(FileProblem) in try browser.enter(start?.path ?? fallback) }
    if start != nil, problem != nil { try? enter(fallback) }
  }

  /// For checking what another dialog has chosen, which needs no folder read.
  init(unlisted purpose: Purpose) {
    self.purpose = purpose
    root = nil
    folder = Folder(emptyAt: "/")
  }

  /// Takes an absolute path as the user's answer. Returns `nil`, with a problem, if it will not do.
  mutating func take(_ path: String) -> Choice? {
    typed = path
    return attempt { browser throws(FileProblem) in
      if case .exporting(let type, _) = browser.purpose { return try browser.destination(for: type) }
      return Choice(urls: [try browser.source(at: path)])
    }
  }

  var showsHidden: Bool = false {
    didSet { attempt { browser throws(FileProblem) in try browser.enter(browser.folder.path) } }
  }

  /// A name or a path. Typing one clears the selection.
  var name: String {
    get { typed }
    set { (typed, selected, problem) = (newValue, [], nil) }
  }

  var selection: Set<Int> {
    get { selected }
    set {
      (selected, problem) = (newValue, nil)
      guard let entry: Folder.Entry = entries(newValue).first else { return }
      if !isExporting { typed = "" } else if entry.kind == .file, entry.isUnicode { typed = entry.name }
    }
  }

  var soleSelection: Int? {
    get { selected.first }
    set { selection = newValue.map { [$0] } ?? [] }
  }

  var isExporting: Bool { if case .exporting = purpose { true } else { false } }
  var canGoUp: Bool { folder.path != root ?? "/" }
  var canConfirm: Bool { !typed.isEmpty || !isExporting && (!selected.isEmpty || admits("", kind: .folder)) }

  /// Whether an entry can be entered or chosen.
  func isUsable(_ entry: Folder.Entry) -> Bool {
    entry.isUnicode && (entry.kind == .folder || admits(entry.name, kind: entry.kind))
  }

  mutating func goUp() {
    attempt { browser throws(FileProblem) in try browser.enter(browser.folder.path(of: "..")) }
  }

  /// For Return or a double click in the list, which enters a folder even if folders can be chosen.
  mutating func open(_ ids: Set<Int>) -> Choice? {
    guard !ids.isEmpty else { return nil }
    selection = ids
    return attempt { browser throws(FileProblem) in
      let paths: [String] = try browser.selectedPaths()
      guard paths.count == 1, FileKind(at: paths[0]) == .folder else { return try browser.choose() }
      try browser.enter(paths[0])
      return nil
    } ?? nil
  }

  /// For the default button. It returns `nil` if the dialog stays open.
  mutating func confirm() -> Choice? {
    attempt { browser throws(FileProblem) in try browser.choose() } ?? nil
  }

  private var defaultName: String { if case .exporting(_, let name) = purpose { name } else { "" } }

  @discardableResult
  private mutating func attempt<Value>(_ step: (inout FileBrowser) throws(FileProblem) -> Value) -> Value? {
    problem = nil
    do { return try step(&self) } catch { problem = error.message }
    return nil
  }

  private mutating func enter(_ path: String) throws(FileProblem) {
    folder = try Folder(at: resolved(path), showsHidden: showsHidden)
    (selected, visit) = ([], visit + 1)
  }

  private mutating func choose() throws(FileProblem) -> Choice? {
    guard !typed.utf8.contains(0) else { throw FileProblem(.own("A name cannot have a null character.")) }
    let paths: [String] = typed.isEmpty ? try selectedPaths() : [typedPath]
    if paths.count == 1, FileKind(at: paths[0]) == .folder, !isDocument(folderAt: paths[0]),
      !typed.isEmpty || !admits(paths[0], kind: .folder)
    {
      try enter(paths[0])
      typed = defaultName
      return nil
    }
    if case .exporting(let type, _) = purpose { return typed.isEmpty ? nil : try destination(for: type) }
    var urls: [URL] = []
    for path: String in paths.isEmpty ? [folder.path] : paths { urls.append(try source(at: path)) }
    return Choice(urls: urls)
  }

  private func source(at path: String) throws(FileProblem) -> URL {
    let real: String = try resolved(path)
    guard let kind = FileKind(at: real), access(real, R_OK) == 0 else { throw FileProblem(errno, with: path) }
    let url: URL = URL(filePath: path, directoryHint: kind == .folder ? .isDirectory : .notDirectory)
    guard admits(path, kind: kind) else {
      throw FileProblem(.own("“\(url.lastPathComponent)” is not of a kind that can be opened here."))
    }
    return url
  }

  private func destination(for type: UTType) throws(FileProblem) -> Choice {
    let parts: [Substring.UTF8View] = typedPath[...].utf8.split(separator: 0x2F, omittingEmptySubsequences: false)
    let parent: String = try resolved(parts.dropLast().map { String(Substring($0)) + "/" }.joined())
    let name: String = type.completing(String(Substring(parts[parts.count - 1])))
    guard access(parent, W_OK) == 0 else { throw FileProblem(errno, with: parent) }
    let path: String = (parent == "/" ? "" : parent) + "/" + name
    guard let kind = FileKind(at: path) else {
      guard errno == ENOENT else { throw FileProblem(errno, with: path) }
      return Choice(urls: [URL(filePath: path)])
    }
    guard kind == .file || kind == .folder && isDocument(folderAt: path) else {
      throw FileProblem(.own("“\(name)” is not a file, so it cannot be replaced."))
    }
    guard access(path, W_OK) == 0 else { throw FileProblem(errno, with: path) }
    // A link stays a link, and what it leads to is replaced.
    return Choice(urls: [URL(filePath: try resolved(path))], replacesFile: true)
  }

  /// Whether a folder that was named for an export is taken for a document to replace, and not for a place to go.
  private func isDocument(folderAt path: String) -> Bool {
    guard case .exporting(let type, let usualName) = purpose, !typed.isEmpty, !path.hasSuffix("/") else { return false }
    let name: String = URL(filePath: path).lastPathComponent
    if type.preferredFilenameExtension != nil {
      return type.conforms(to: .directory) && type.filenameExtensions.contains(name.ending.lowercased())
    }
    // Nothing says whether a type of the app's own is a package, or what its extension is.
    guard type.conforms(to: .directory) || !type.isCommon else { return false }
    return typed == usualName || !usualName.ending.isEmpty && name.ending == usualName.ending
      || !name.hasPrefix(".") && !name.ending.isEmpty && name.ending.allSatisfy(\.isLetter)
  }

  private var typedPath: String {
    // The user means their own home, even in an app that has a container.
    if typed == "~" || typed.hasPrefix("~/") { return UserFolders().home + typed.dropFirst() }
    return typed.utf8.first == 0x2F ? typed : folder.path(of: typed)
  }

  private func entries(_ ids: Set<Int>) -> [Folder.Entry] {
    ids.sorted().filter(folder.entries.indices.contains).map { folder.entries[$0] }
  }

  private func selectedPaths() throws(FileProblem) -> [String] {
    if let odd: Folder.Entry = entries(selected).first(where: { !$0.isUnicode }) {
      throw FileProblem(.own("The name of “\(odd.name)” is not UTF-8. Rename it to use it."))
    }
    return entries(selected).map { folder.path(of: $0.name) }
  }

  private func admits(_ path: String, kind: FileKind) -> Bool {
    if !isExporting, kind == .file, let isEnabled {
      let file: URL = URL(filePath: path.hasPrefix("/") ? path : folder.path(of: path))
      guard (try? isEnabled.evaluate(file)) == true else { return false }
    }
    let types: [UTType] =
      switch purpose {
      case .importing(let types, _): types
      case .exporting(let type, _): kind == .folder ? [] : [type]
      }
    return kind != .special && types.contains { $0.admits(extension: path.ending, isFolder: kind == .folder) }
  }

  private func resolved(_ path: String) throws(FileProblem) -> String {
    let real: String = try Self.realPath(path)
    guard let root, !(real + "/").utf8.starts(with: (root + "/").utf8) else { return real }
    throw FileProblem(.own("Only what is in “\(root)” can be used."))
  }

  private static func realPath(_ path: String) throws(FileProblem) -> String {
    guard let real: UnsafeMutablePointer<CChar> = realpath(path, nil) else { throw FileProblem(errno, with: path) }
    defer { free(real) }
    guard let text = String(validatingCString: real) else {
      throw FileProblem(.own("The path “\(String(cString: real))” is not UTF-8. Rename it to use it."))
    }
    return text
  }
}

extension String {
  /// The extension of the last part of a path.
  fileprivate var ending: String {
    lastIndex { $0 == "." || $0 == "/" }.map { self[$0] == "." ? String(self[$0...].dropFirst()) : "" } ?? ""
  }
}

extension UTType {
  /// Adds the usual extension to a name that has none of this type's.
  func completing(_ name: String) -> String {
    guard let usual = preferredFilenameExtension,
      name.ending.isEmpty || !admits(extension: name.ending, isFolder: conforms(to: .directory))
    else { return name }
    return name + "." + usual
  }
}
