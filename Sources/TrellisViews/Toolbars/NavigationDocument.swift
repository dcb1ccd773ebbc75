import Foundation
import TrellisCore

extension View {
  /// Puts an icon for a file before the page's title. It can be dragged, and its tip shows the path.
  public func navigationDocument(_ url: URL) -> some View {
    documentIcon(for: url, name: Text(url.isFileURL ? url.path : url.absoluteString))
  }

  /// Puts an icon for a value before the page's title. It can be dragged.
  public func navigationDocument(_ document: some Transferable) -> some View {
    documentIcon(for: document, name: document.suggestedFilename.map { Text($0) } ?? Text(.own("Untitled")))
  }

  /// Puts an icon for a value before the page's title. It can be dragged, and its tip shows the preview's title.
  public func navigationDocument(
    _ document: some Transferable, preview: SharePreview<some Transferable, some Transferable>
  ) -> some View {
    documentIcon(for: document, name: preview.title)
  }

  private func documentIcon(for document: some Transferable, name: Text) -> some View {
    toolbar {
      ToolbarItem(placement: .navigation) {
        Image(systemName: "doc").foregroundStyle(.secondary).contentShape(.rect).draggable(document).accessibilityLabel(
          name
        ).help(name)
      }
    }
  }
}
