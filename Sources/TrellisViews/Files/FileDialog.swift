import Foundation
import TrellisCore

extension EnvironmentValues {
  private enum DirectoryKey: EnvironmentKey {
    static let defaultValue: URL? = nil
  }

  private enum RootKey: EnvironmentKey {
    static let defaultValue: URL? = nil
  }

  var fileDialogDirectory: URL? {
    get { self[DirectoryKey.self] }
    set { self[DirectoryKey.self] = newValue }
  }

  /// A folder that file dialogs cannot leave, for tests that send random input.
  package var fileDialogRoot: URL? {
    get { self[RootKey.self] }
    set { self[RootKey.self] = newValue }
  }
}

/// The sheet of `fileImporter` and `fileExporter`. It reads no folder until it is shown.
struct FileDialog: View, BuiltInView {
  let purpose: () -> FileBrowser.Purpose
  /// Hears `nil` for Cancel.
  let finish: ([URL]?) -> Void
  /// The title of the default button.
  var confirmation: LocalizedStringKey = .own("Open")
  @State private var browser: FileBrowser? = nil
  @Environment(\.fileDialogDirectory) private var start: URL?
  @Environment(\.fileDialogRoot) private var root: URL?
  @Environment(\.fileDialogOptions) private var options: FileDialogOptions
  @Environment(\.defaultAppStorage) private var settings: UserDefaults

  var body: some View {
    ZStack {
      if let browser = Binding($browser) {
        FileBrowserView(browser: browser, options: options, finish: end, confirmation: confirmation)
      }
    }
    .onAppear { browser = browser ?? makeBrowser() }
    .interactiveDismissDisabled()
  }

  private func makeBrowser() -> FileBrowser {
    let last: URL? = options.lastFolder(in: settings)
    var new: FileBrowser = FileBrowser(purpose(), at: last ?? start, within: root)
    new.isEnabled = options.isEnabled
    if options.browser.contains(.includeHiddenFiles) { new.showsHidden = true }
    return new
  }

  private func end(with urls: [URL]?) {
    if urls != nil { options.remember(folder: browser?.folder.path, in: settings) }
    finish(urls)
  }
}

private struct FileBrowserView {
  @Binding var browser: FileBrowser
  let options: FileDialogOptions
  let finish: ([URL]?) -> Void
  let confirmation: LocalizedStringKey
  @State var replacing: URL? = nil
  @Environment(\.controlLook) var look: ControlLook
}

extension FileBrowserView: View, BuiltInView {
  private var metrics: LookMetrics.Files { look.metrics.files }

  var body: some View {
    VStack(alignment: .leading, spacing: metrics.spacing) {
      options.message?.lineLimit(3).layoutPriority(1)
      HStack {
        Button(.own("Up")) { browser.goUp() }.keyboardShortcut(.upArrow, modifiers: .option).disabled(!browser.canGoUp)
        Text(browser.folder.path).font(.headline).lineLimit(1).truncationMode(.head)
      }
      HStack {
        if browser.isExporting { options.nameLabel }
        TextField(.own("Name or path"), text: $browser.name).textFieldStyle(.roundedBorder)
      }
      list
      if let problem = browser.problem {
        Text(problem).foregroundStyle(.red).lineLimit(3).layoutPriority(1)
      } else if !browser.folder.isComplete {
        Text(.own("Only \(Folder.limit) items are listed. Type the name of another.")).foregroundStyle(.secondary)
      }
      HStack {
        Toggle(.own("Hidden files"), isOn: $browser.showsHidden).toggleStyle(.checkbox)
        Spacer(minLength: 0)
        Button(.own("Cancel"), role: .cancel) { finish(nil) }.keyboardShortcut(.cancelAction).layoutPriority(1)
        Button(action: { accept(browser.confirm()) }, label: { options.confirmation ?? Text(confirmation) })
          .buttonStyle(.borderedProminent).keyboardShortcut(.defaultAction).disabled(!browser.canConfirm)
          .layoutPriority(1)
      }
      .lineLimit(1)
    }
    .padding(metrics.padding)
    // The app's own submit actions and styles are not for this.
    .submitScope().buttonStyle(.automatic)
    .alert(
      isReplacingFolder ? .own("Replace the folder and all that is in it?") : .own("Replace the file?"),
      isPresented: $replacing.isPresent, presenting: replacing
    ) { url in
      Button(.own("Replace"), role: .destructive) { finish([url]) }
    } message: { url in
      Text(.own("“\(url.lastPathComponent)” already exists.")).lineLimit(3)
    }
  }

  private var isReplacingFolder: Bool { replacing.flatMap { FileKind(at: $0.path) } == .folder }

  @MainActor private var list: some View {
    ScrollViewReader { proxy in
      Group {
        if case .importing(_, allowsMany: true) = browser.purpose {
          List(browser.folder.entries, selection: $browser.selection, rowContent: row)
        } else {
          List(browser.folder.entries, selection: $browser.soleSelection, rowContent: row)
        }
      }
      .listStyle(.bordered)
      .contextMenu(forSelectionType: Int.self, menu: { _ in }, primaryAction: { accept(browser.open($0)) })
      .onChange(of: browser.visit) { if !browser.folder.entries.isEmpty { proxy.scrollTo(0) } }
    }
    .overlay {
      if browser.folder.entries.isEmpty { Text(.own("No files")).foregroundStyle(.secondary).allowsHitTesting(false) }
    }
  }

  @MainActor
  private func row(_ entry: Folder.Entry) -> some View {
    let symbol: String? = entry.kind == .folder ? metrics.folderSymbol : metrics.fileSymbol
    return HStack(spacing: metrics.entrySpacing) {
      if let symbol { Image(systemName: symbol).decorative() }
      // A line break would hide the rest of the name.
      Text(String(entry.name.map { $0.isNewline ? "␤" : $0 })).lineLimit(1).truncationMode(.middle)
      if entry.kind == .folder, let suffix: String = metrics.folderSuffix { Text(verbatim: suffix).decorative() }
    }
    .opacity(browser.isUsable(entry) ? 1 : 0.45)
  }

  @MainActor
  private func accept(_ choice: FileBrowser.Choice?) {
    guard let choice else { return }
    if choice.replacesFile { replacing = choice.urls.first } else { finish(choice.urls) }
  }
}
