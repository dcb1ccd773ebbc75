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
    let isText: Bool = type?.conforms(to: .text) == true || type == .url
    Menu {
      if items.first is URL { Button(.own("Open")) { for case let url as URL in items { openURL(url) } } }
      Button(.own("Copy")) { pasteboard.copy(providers) { reportFailure($0) } }
      if isText { Button(.own("Email")) { email() } }
      if type != nil, type != .url { Button(.own("Save…")) { isSaving = true } }
    } label: {
      label
    }
    .menuIndicator(.hidden)
    .exporter(isPresented: $isSaving, files: isSaving ? files : [], onCancellation: {}) {
      if case .failure(let error) = $0 { reportFailure(error) }
    }
  }

  private var providers: [NSItemProvider] { items.map { NSItemProvider($0) } }

  private var files: [ExportedFile] {
    items.map { ExportedFile($0, contentTypes: [], name: items.count == 1 ? (title ?? subject)?.string : nil) }
  }

  @MainActor
  private func reportFailure(_ error: (any Error)?) {
    if let error { report(transferFailure: error, of: "shared") }
  }

  @MainActor
  private func email() {
    gather(providers.map { provider in { provider.load(nil, reply: $0) } }) { results in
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
