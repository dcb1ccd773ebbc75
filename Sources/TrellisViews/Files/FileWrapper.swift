import Foundation

/// A file, a symbolic link, or a folder of them, in memory. Foundation has none on Linux.
public final class FileWrapper {
  enum Contents {
    case file(Data)
    case folder([String: FileWrapper])
    /// Where it leads, as it is spelled: a relative link must stay relative.
    case link(String)
  }

  private struct Parent {
    weak var wrapper: FileWrapper?
  }

  private(set) var contents: Contents
  /// Those of the file that it was read from, for a copy that replaces nothing.
  var permissions: mode_t? = nil
  private var parents: [Parent] = []

  /// The name that it was read from.
  public var filename: String? = nil

  /// The name that it would like to have. A change renames it in the folders that hold it.
  public var preferredFilename: String? = nil {
    didSet {
      guard preferredFilename != nil, preferredFilename != oldValue else { return }
      for parent: FileWrapper in parents.compactMap(\.wrapper) where parent.keyForChildFileWrapper(self) != nil {
        parent.removeFileWrapper(self)
        parent.addFileWrapper(self)
      }
    }
  }

  init(_ contents: Contents) {
    self.contents = contents
    for child: FileWrapper in (fileWrappers ?? [:]).values { child.remember(parent: self) }
  }

  /// Creates a file.
  public convenience init(regularFileWithContents contents: Data) {
    self.init(.file(contents))
  }

  /// Creates a folder. A child with no preferred name gets its key for one.
  public convenience init(directoryWithFileWrappers childrenByPreferredName: [String: FileWrapper]) {
    for (name, child) in childrenByPreferredName where child.preferredFilename == nil { child.preferredFilename = name }
    self.init(.folder(childrenByPreferredName))
  }

  /// Creates a symbolic link.
  public convenience init(symbolicLinkWithDestinationURL url: URL) {
    self.init(.link(url.relativePath))
  }

  /// The bytes of a file, or else `nil`.
  public var regularFileContents: Data? { if case .file(let data) = contents { data } else { nil } }
  /// What a folder holds, by name, or else `nil`.
  public var fileWrappers: [String: FileWrapper]? { if case .folder(let children) = contents { children } else { nil } }
  /// Where a symbolic link leads, or else `nil`.
  public var symbolicLinkDestinationURL: URL? {
    if case .link(let path) = contents { URL(filePath: path) } else { nil }
  }

  /// Whether this is a file.
  public var isRegularFile: Bool { regularFileContents != nil }
  /// Whether this is a folder.
  public var isDirectory: Bool { fileWrappers != nil }
  /// Whether this is a symbolic link.
  public var isSymbolicLink: Bool { symbolicLinkDestinationURL != nil }

  /// Adds a child to a folder, and returns its key: its preferred name, with a number in front if that is taken.
  @discardableResult
  public func addFileWrapper(_ child: FileWrapper) -> String {
    guard var children: [String: FileWrapper] = fileWrappers else {
      preconditionFailure("Only a folder's FileWrapper can have children.")
    }
    let name: String = child.preferredFilename ?? child.filename ?? "Untitled"
    var key: String = name
    var number: Int = 1
    while let other: FileWrapper = children[key], other !== child {
      number += 1
      key = "\(number)-\(name)"
    }
    // Letting go of the old dictionary first saves copying it.
    contents = .folder([:])
    children[key] = child
    contents = .folder(children)
    child.remember(parent: self)
    return key
  }

  /// Adds a file to a folder, and returns its key.
  @discardableResult
  public func addRegularFile(withContents data: Data, preferredFilename fileName: String) -> String {
    let child: FileWrapper = FileWrapper(regularFileWithContents: data)
    child.preferredFilename = fileName
    return addFileWrapper(child)
  }

  /// Removes a child from a folder.
  public func removeFileWrapper(_ child: FileWrapper) {
    guard let children: [String: FileWrapper] = fileWrappers else { return }
    contents = .folder(children.filter { $0.value !== child })
  }

  /// Returns the name under which a folder holds a child.
  public func keyForChildFileWrapper(_ child: FileWrapper) -> String? {
    fileWrappers?.first { $0.value === child }?.key
  }

  private func remember(parent: FileWrapper) {
    parents.removeAll { $0.wrapper == nil || $0.wrapper === parent }
    parents.append(Parent(wrapper: parent))
  }
}
