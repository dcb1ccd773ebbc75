import Foundation
import TrellisCore
import UniformTypeIdentifiers

/// How a share sheet describes an item. Here the title names the file that is saved.
public struct SharePreview {
  fileprivate let title: String

  /// Creates a preview with a localized title. A menu has no room for the pictures.
  public init(_ titleKey: LocalizedStringKey, image: Image? = nil, icon: Image? = nil) {
    title = Text(titleKey).string
  }

  /// Creates a preview with a stored string as its title.
  @_disfavoredOverload
  public init(_ title: some StringProtocol, image: Image? = nil, icon: Image? = nil) {
    self.title = String(title)
  }
}

/// A menu that copies an item, opens it, puts it in an email or saves it. A Linux desktop has no share sheet.
public struct ShareLink<Item: Transferable, Label: View> {
  private let item: Item
  private let subject: Text?
  private let message: Text?
  private let preview: SharePreview?
  private let label: Label
  @State private var isSaving: Bool = false
  @Environment(\.pasteboard) private var pasteboard: Pasteboard
  @Environment(\.openURL) private var openURL: OpenURLAction
  @Environment(\.report) private var report: Reporter

  /// Creates a link with any view as its label.
  public init(
    item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil,
    @ViewBuilder label: () -> Label
  ) {
    (self.item, self.subject, self.message, self.preview, self.label) = (item, subject, message, preview, label())
  }
}

extension ShareLink where Label == TrellisViews.Label<Text, Image> {
  /// Creates a link with a localized title.
  public init(
    _ titleKey: LocalizedStringKey = "Share…", item: Item, subject: Text? = nil, message: Text? = nil,
    preview: SharePreview? = nil
  ) {
    self.init(item: item, subject: subject, message: message, preview: preview) {
      Label(titleKey == "Share…" ? .own("Share…") : titleKey, systemImage: "square.and.arrow.up")
    }
  }

  /// Creates a link with a stored string as its title.
  @_disfavoredOverload
  public init(
    _ title: some StringProtocol, item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil
  ) {
    self.init(item: item, subject: subject, message: message, preview: preview) {
      Label(title, systemImage: "square.and.arrow.up")
    }
  }
}

extension ShareLink: View, BuiltInView {
  public var body: some View {
    let form: _TransferForm<Item>? = Item.transferForms.first { $0.encode != nil }
    Menu {
      if let url = item as? URL { Button(.own("Open")) { openURL(url) } }
      if form?.type.conforms(to: .text) == true || form?.type == .url {
        Button(.own("Copy")) { text.map(pasteboard.copy) }
        Button(.own("Email")) { email.map { openURL($0) } }
      }
      if form != nil, form?.type != .url { Button(.own("Save…")) { isSaving = true } }
    } label: {
      label
    }
    .menuIndicator(.hidden)
    .fileExporter(
      isPresented: $isSaving, document: isSaving ? data.map(SharedFile.init) : nil, contentType: form?.type ?? .data,
      defaultFilename: preview?.title ?? subject?.string
    ) { _ in }
  }

  @MainActor private var data: Data? {
    do {
      return try Item.transferForms.lazy.compactMap(\.encode).first?(item)
    } catch {
      report(
        "A ShareLink's item cannot be exported: \(Diagnostic.marking("\(error)"))",
        hint: "Check its transferRepresentation.")
      return nil
    }
  }

  @MainActor private var text: String? { data.map { String(decoding: $0, as: UTF8.self) } }

  @MainActor private var email: URL? {
    var parts: URLComponents = URLComponents()
    parts.scheme = "mailto"
    parts.queryItems = [
      URLQueryItem(name: "subject", value: subject?.string ?? ""),
      URLQueryItem(name: "body", value: [message?.string, text].compactMap(\.self).joined(separator: "\n")),
    ]
    return parts.url
  }
}

private struct SharedFile {
  let data: Data
}

extension SharedFile: FileDocument {
  static var readableContentTypes: [UTType] { [.data] }

  init(configuration: ReadConfiguration) { data = configuration.file.regularFileContents ?? Data() }

  func fileWrapper(configuration: WriteConfiguration) -> FileWrapper { FileWrapper(regularFileWithContents: data) }
}
