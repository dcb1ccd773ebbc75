import Foundation
import Observation
import TrellisCore
import UniformTypeIdentifiers

/// Makes, opens, saves and closes documents on behalf of one window.
@MainActor @Observable
final class DocumentController {
  enum Question {
    case closing(proceed: () -> Void)
    case conflict(proceed: () -> Void)
    case reverting
    case failure(title: LocalizedStringKey, reason: String)
  }

  enum Dialog {
    case opening
    case saving(proceed: () -> Void)
  }

  private static var started: WeakList<DocumentController> = WeakList()

  /// `nil` in a window of another scene, and in a viewer that has opened nothing.
  private(set) var document: (any AnyOpenDocument)? = nil
  private(set) var recents: [URL] = []
  /// The first is on show.
  private(set) var questions: [(id: UUID, question: Question)] = []
  var dialog: Dialog? = nil
  /// What the window can do is known only once all its views have been made.
  private(set) var canMakeNew: Bool = false
  private(set) var showsDocuments: Bool = false
  @ObservationIgnored private(set) var environment: EnvironmentValues = EnvironmentValues()
  /// The kind that this window's scene shows.
  @ObservationIgnored private var ownKind: ObjectIdentifier? = nil
  @ObservationIgnored private var allKinds: [any DocumentKind] = []

  nonisolated init() {}

  /// A terminal shows only its first scene.
  private var kinds: [any DocumentKind] { allKinds.filter { environment.supportsMultipleWindows || $0.id == ownKind } }
  private var drafts: Drafts? { environment.documentLaunch?.drafts }
  var readable: [UTType] { kinds.flatMap(\.readable) }

  /// Keeps no more of it than is needed, since the rest leads back here.
  func attach(to full: EnvironmentValues) {
    environment = EnvironmentValues(of: full.hostLink)
    environment.documentLaunch = full.documentLaunch
  }

  func register(_ kind: any DocumentKind, isOwn: Bool = false) {
    if isOwn { ownKind = kind.id }
    if let index: Int = allKinds.firstIndex(where: { $0.id == kind.id }) {
      if allKinds[index].readable != kind.readable {
        environment.report(
          "Two DocumentGroups have one type of document, and only the last can open files.",
          hint: "An app can have one DocumentGroup for SwiftData.")
      }
      allKinds[index] = kind
    } else {
      allKinds.append(kind)
    }
  }

  private func ask(_ question: Question) { questions.append((UUID(), question)) }
  func dismissQuestion(_ id: UUID) { questions.removeAll { $0.id == id } }

  // MARK: The window's life

  /// That of a window, or for one that has none, such as Settings, of another of the app's.
  static func of(_ link: HostLink?) -> DocumentController? {
    let all: [DocumentController] = started.members.filter { $0.environment.hostLink?.services != nil }
    return all.first { $0.environment.hostLink === link }
      ?? all.first { link?.system != nil && $0.environment.hostLink?.system === link?.system }
  }

  func start() {
    Self.started.append(self)
    canMakeNew = kinds.contains { !$0.isViewer }
    showsDocuments = ownKind != nil
    environment.hostLink?.window.confirmClosing = { [weak self] proceed in
      if let self { confirmClosing(then: proceed) } else { proceed() }
    }
    recents = drafts?.recents ?? []
    if let ticket = environment.hostLink?.window.value?.base as? any AnyDocumentTicket {
      return adopt(ticket.anyDocument)
    }
    if let files: [URL] = environment.documentLaunch?.takeFiles() { launch(with: files) }
    guard document == nil, let kind: any DocumentKind = kinds.first(where: { $0.id == ownKind }) else { return }
    if let new: any AnyOpenDocument = makeDocument(of: kind) {
      adopt(new)
    } else if questions.isEmpty {
      dialog = .opening
    }
  }

  private func launch(with files: [URL]) {
    let hasRoom: () -> Bool = { [self] in environment.supportsMultipleWindows || document == nil }
    for url: URL in files {
      guard hasRoom() else {
        return environment.report(
          "Only one file was opened, because there are no windows here to show the others in.",
          hint: "Open the others from the File menu.")
      }
      open(url)
    }
    for draft: Draft in drafts?.orphans ?? [] where hasRoom() {
      if let recovered: any AnyOpenDocument = recover(draft) { show(recovered) }
    }
  }

  func comeToFront() {
    recents = drafts?.recents ?? recents
    if let document, !document.file.isEdited, document.file.isOutdated { revert() }
  }

  func autosave() {
    attempt(.own("The unsaved changes could not be backed up.")) { try document?.file.updateDraft(in: drafts) }
  }

  /// By now there is no window to show a failure in.
  func end() {
    do {
      try document?.file.close(into: drafts)
    } catch {
      environment.report(
        "Unsaved changes could not be backed up: \(error.localizedDescription)", hint: "Save the document.")
    }
  }

  func confirmClosing(then proceed: @escaping () -> Void) {
    autosave()
    guard let file: DocumentFile = document?.file, file.isEdited, !file.isAbandoned else { return proceed() }
    let isBusy: Bool = dialog != nil || questions.contains { if case .failure = $0.question { false } else { true } }
    if isBusy { DocumentFile.callOffClosing() } else { ask(.closing(proceed: proceed)) }
  }

  // MARK: Opening

  private func makeDocument(of kind: any DocumentKind) -> (any AnyOpenDocument)? {
    var new: (any AnyOpenDocument)? = nil
    attempt(.own("A new document could not be made.")) { new = try kind.makeDocument() }
    return new
  }

  /// Returns whether there is a scene that edits such documents.
  @discardableResult
  func makeNew(of type: UTType? = nil, prepare: (any AnyOpenDocument) -> Void = { _ in }) -> Bool {
    guard let kind: any DocumentKind = kinds.first(where: { !$0.isViewer && type.map($0.readable.contains) != false })
    else { return false }
    if let new: any AnyOpenDocument = makeDocument(of: kind) {
      prepare(new)
      show(new, replacesBlank: false)
    }
    return true
  }

  func makeNew<Value>(_ value: Value) -> Bool {
    guard
      let format: DocumentFormat<Value> = kinds.lazy.compactMap({ $0 as? DocumentFormat<Value> }).first(where: {
        $0.make != nil
      })
    else { return false }
    let new: OpenDocument<Value> = OpenDocument(new: value, format: format)
    // It may hold what is nowhere else.
    new.file.takeAsUnsaved()
    show(new, replacesBlank: false)
    return true
  }

  func open(_ url: URL) {
    attempt(.own("“\(url.lastPathComponent)” could not be opened.")) { try openOrThrow(url) }
  }

  func openOrThrow(_ url: URL) throws {
    guard document?.file.isAt(url) != true else { return }
    let draft: Draft? = drafts?.orphans.first {
      $0.record.path.map { URL(filePath: $0).isSameFile(as: url) } == true
    }
    show(try draft.flatMap(recover) ?? read(url))
    noteRecent(url)
  }

  private func read(_ url: URL) throws -> any AnyOpenDocument {
    guard let found: FileKind = FileKind(at: url.path) else { throw FileProblem(errno, with: url.path) }
    let ending: String = url.pathExtension.lowercased()
    let fitting: [(kind: any DocumentKind, type: UTType)] = kinds.flatMap { kind in
      kind.readable.filter { $0.admits(extension: ending, isFolder: found == .folder) }.map { (kind, $0) }
    }
    guard let best = fitting.first(where: { $0.type.filenameExtensions.contains(ending) }) ?? fitting.first else {
      throw FileProblem(.own("“\(url.lastPathComponent)” is not of a kind that can be opened here."))
    }
    return try best.kind.open(url, as: best.type)
  }

  private func recover(_ draft: Draft) -> (any AnyOpenDocument)? {
    var recovered: (any AnyOpenDocument)? = nil
    attempt(.own("The unsaved changes in “\(draft.place.path)” could not be read.")) {
      for kind: any DocumentKind in kinds where recovered == nil { recovered = try kind.recover(draft) }
    }
    return recovered
  }

  private func show(_ new: any AnyOpenDocument, replacesBlank: Bool = true) {
    guard environment.supportsMultipleWindows else { return confirmClosing { [self] in adopt(new) } }
    let isVacant: Bool = document.map { replacesBlank && $0.file.url == nil && !$0.file.isEdited } ?? true
    let isElsewhere: Bool = environment.hostLink?.system?.windows?.isPresenting(new.ticket) == true
    if isVacant, new.kind == ownKind, !isElsewhere { adopt(new) } else { new.present(with: environment.openWindow) }
  }

  private func adopt(_ new: any AnyOpenDocument) {
    end()
    environment.undoManager?.removeAllActions()
    environment.hostLink?.window.value = new.ticket
    new.attach(to: environment)
    document = new
  }

  func clearRecents() { setRecents([]) }

  private func noteRecent(_ url: URL) {
    setRecents([url] + (drafts?.recents ?? recents).filter { $0.path != url.path })
  }

  private func setRecents(_ urls: [URL]) {
    recents = urls
    do {
      try drafts?.setRecents(urls)
    } catch {
      environment.report(
        "The list of recent documents could not be written: \(error.localizedDescription)",
        hint: "Check the app's data folder.")
    }
  }

  // MARK: Saving

  func save(isForced: Bool = false, then proceed: @escaping () -> Void = {}) {
    guard let place: URL = document?.file.placeToSave else {
      dialog = .saving(proceed: proceed)
      return
    }
    save(to: place, isForced: isForced, then: proceed)
  }

  func save(to place: URL, isForced: Bool, then proceed: @escaping () -> Void) {
    attempt(.own("“\(place.lastPathComponent)” could not be saved.")) {
      do {
        try document?.file.save(to: place, isForced: isForced)
      } catch is DocumentFile.ChangedOnDisk {
        return ask(.conflict(proceed: proceed))
      }
      noteRecent(place)
      proceed()
    }
  }

  func askToRevert() { ask(.reverting) }

  func revert() {
    guard let document else { return }
    attempt(.own("“\(document.file.name)” could not be opened."), document.revert)
  }

  private func attempt(_ title: LocalizedStringKey, _ step: () throws -> Void) {
    do { try step() } catch {
      DocumentFile.callOffClosing()
      ask(.failure(title: title, reason: error.localizedDescription))
    }
  }
}
