import Foundation
import Observation
import TrellisCombine
import TrellisCore
import UniformTypeIdentifiers

/// An open document, whatever its type.
@MainActor
protocol AnyOpenDocument: AnyObject {
  var kind: ObjectIdentifier { get }
  var file: DocumentFile { get }
  var ticket: AnyHashable { get }

  func attach(to environment: EnvironmentValues)
  func present(with openWindow: OpenWindowAction)
  /// Reads its file again, in place of all that has been edited.
  func revert() throws
}

/// The value of an open document, and how changes to it are noticed and undone.
@MainActor @Observable
final class OpenDocument<Value> {
  /// Each step holds a whole value.
  private static var undoLimit: Int { 200 }

  let format: DocumentFormat<Value>
  let file: DocumentFile
  private(set) var value: Value
  /// Changes when it is read again, so that views do not keep what belonged to the old value.
  private(set) var generation: Int = 0
  @ObservationIgnored private weak var link: HostLink? = nil
  @ObservationIgnored private var subscription: AnyCancellable? = nil
  @ObservationIgnored private var wasTyping: Bool = false

  private init(_ value: Value, file: DocumentFile, format: DocumentFormat<Value>) {
    self.value = value
    self.file = file
    self.format = format
    file.contents = { [unowned self] in try format.write(self.value, $0) }
    file.hasUnwrittenChanges = { [unowned self] in format.hasUnwrittenChanges(self.value) }
    watch()
  }

  convenience init(new value: Value, format: DocumentFormat<Value>) {
    self.init(
      value, file: DocumentFile(type: format.writable.first ?? .data, writable: format.writable), format: format)
    file.takeAsBlank()
  }

  convenience init(at url: URL, type: UTType, format: DocumentFormat<Value>) throws {
    let file: DocumentFile = DocumentFile(url: url, type: type, writable: format.make == nil ? [] : format.writable)
    self.init(try file.read(by: format.read), file: file, format: format)
  }

  convenience init(_ draft: Draft, type: UTType, format: DocumentFormat<Value>) throws {
    let value: Value = try format.read(FileDocumentReadConfiguration(contentType: type, file: draft.read()))
    self.init(value, file: DocumentFile(draft, type: type, writable: format.writable), format: format)
  }

  private var environment: EnvironmentValues { EnvironmentValues(of: link) }
  var url: URL? { file.url }
  var isEditable: Bool { file.isEditable }

  /// What the views' binding reads and writes.
  var editedValue: Value {
    get { value }
    set {
      guard isEditable else {
        return environment.report(
          "A document was changed in a viewer, and the change was dropped.",
          hint: "Check `isEditable`, or use DocumentGroup(newDocument:editor:).")
      }
      // Typing is undone in runs, which end at each autosave.
      let isTyping: Bool = link?.isTyping() == true
      let continuesRun: Bool = isTyping && wasTyping && file.needsDraft
      replace(with: newValue, registersUndo: !continuesRun)
      wasTyping = isTyping
    }
  }

  private func replace(with new: Value, registersUndo: Bool = true) {
    if registersUndo, let manager: UndoManager = environment.undoManager {
      if manager.levelsOfUndo == 0 { manager.levelsOfUndo = Self.undoLimit }
      manager.registerUndo(withTarget: self) { [value] in $0.replace(with: value) }
    }
    wasTyping = false
    value = new
    file.noteChange()
  }

  private func watch() {
    subscription = format.watch(value) { [weak file] in file?.noteChange() }
  }
}

extension OpenDocument: AnyOpenDocument {
  var kind: ObjectIdentifier { format.id }
  var ticket: AnyHashable { DocumentTicket(document: self) }

  func attach(to environment: EnvironmentValues) { link = environment.hostLink }
  func present(with openWindow: OpenWindowAction) { openWindow.present(DocumentTicket(document: self)) }

  func revert() throws {
    value = try file.read(by: format.read)
    generation += 1
    environment.undoManager?.removeAllActions()
    watch()
  }
}

protocol AnyDocumentTicket {
  @MainActor var anyDocument: any AnyOpenDocument { get }
}

/// What a document's window presents. Two for one file are equal, so that its window comes to the front.
struct DocumentTicket<Value>: AnyDocumentTicket, Hashable, CustomStringConvertible {
  let document: OpenDocument<Value>

  var anyDocument: any AnyOpenDocument { document }

  static func == (first: Self, second: Self) -> Bool {
    let files: (DocumentFile, DocumentFile) = (first.document.file, second.document.file)
    return MainActor.assumeIsolated { files.0 === files.1 || files.0.url.map(files.1.isAt) == true }
  }

  /// Saving may change the file.
  func hash(into hasher: inout Hasher) {}

  /// This is what a test sees of the window.
  var description: String { MainActor.assumeIsolated { [file = document.file] in file.name } }
}
