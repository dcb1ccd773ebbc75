import SwiftUI

/// Asks for files or folders, through the desktop's dialog.
open class NSOpenPanel: NSSavePanel {
  open var canChooseFiles: Bool = true
  /// A desktop's dialog takes files or folders. If both are allowed, it takes files, unless only folders' types are.
  open var canChooseDirectories: Bool = false
  open var allowsMultipleSelection: Bool = false
  /// Accepted, since there are no aliases.
  open var resolvesAliases: Bool = true

  /// What was chosen.
  open var urls: [URL] { chosen }

  override var kind: FileRequest.Kind {
    let wantsFolders: Bool =
      !allowedContentTypes.isEmpty && allowedContentTypes.allSatisfy { $0.conforms(to: .directory) }
    return wantsFolders || canChooseDirectories && !canChooseFiles
      ? .folders(allowsMany: allowsMultipleSelection) : .files(allowsMany: allowsMultipleSelection)
  }

  override var confirmation: String { "Open" }
}
