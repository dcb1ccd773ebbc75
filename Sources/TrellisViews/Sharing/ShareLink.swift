import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// A menu that copies items, opens them, puts them in an email or saves them. A Linux desktop has no share sheet.
public struct ShareLink<
  Data: RandomAccessCollection, PreviewImage: Transferable, PreviewIcon: Transferable, Label: View
>
where Data.Element: Transferable {
  private let items: Data
  private let subject: Text?
  private let message: Text?
  private let title: Text?
  private let label: Label
  @State private var isSaving: Bool = false
  /// As of when the dialog opened, which decided what it asks for.
  @State private var savesMany: Bool = false
  @Environment(\.pasteboard) private var pasteboard: Pasteboard
  @Environment(\.openURL) private var openURL: OpenURLAction
  @Environment(\.report) private var report: Reporter

  init(_ items: Data, subject: Text?, message: Text?, title: Text?, label: Label) {
    self.items = items
    self.subject = subject
    self.message = message
    self.title = title
    self.label = label
  }
}

extension ShareLink: View, BuiltInView {
  public var body: some View {
    let type: UTType? = items.first?.exportedContentTypes().first
    let isFile: Bool = (items.first as? URL)?.isFileURL == true
    let isText: Bool = type?.conforms(to: .text) == true || type == .url && !isFile
    Menu {
      if items.first is URL { Button(.own("Open")) { for case let url as URL in items { openURL(url) } } }
      Button(.own("Copy")) { pasteboard.copy(providers) { reportFailure($0) } }
      if isText { Button(.own("Email")) { email() } }
      if type != nil, type != .url || isFile {
        Button(.own("Save…")) {
          savesMany = items.count > 1
          isSaving = true
        }
      }
    } label: {
      label
    }
    .menuIndicator(.hidden)
    .exporter(isPresented: $isSaving, files: isSaving ? files : [], intoFolder: savesMany) {
    } onCompletion: {
      if case .failure(let error) = $0 { reportFailure(error) }
    }
  }

  private var providers: [NSItemProvider] { items.map { NSItemProvider($0) } }

  private var files: [ExportedFile] {
    items.prefix(savesMany ? .max : 1).map {
      ExportedFile(sharing: $0, name: items.count == 1 ? (title ?? subject)?.string : nil)
    }
  }

  @MainActor
  private func reportFailure(_ error: (any Error)?) {
    if let error { report(transferFailure: error, of: "shared") }
  }

  @MainActor
  private func email() {
    gather(providers.map { $0.loadShared }) { results in
      do {
        let texts: [String] = try results.map { String(decoding: try $0.get().data, as: UTF8.self) }
        var parts: URLComponents = URLComponents()
        parts.scheme = "mailto"
        parts.queryItems = [
          URLQueryItem(name: "subject", value: subject?.string ?? ""),
          URLQueryItem(name: "body", value: ((message.map { [$0.string] } ?? []) + texts).joined(separator: "\n")),
        ]
        if let url: URL = parts.url { openURL(url) }
      } catch {
        reportFailure(error)
      }
    }
  }
}

/// A title with the symbol for sharing.
public struct DefaultShareLinkLabel: View, BuiltInView {
  let title: Text

  nonisolated init(title: Text) {
    self.title = title
  }

  public var body: some View {
    Label {
      title
    } icon: {
      Image(systemName: "square.and.arrow.up")
    }
  }
}
