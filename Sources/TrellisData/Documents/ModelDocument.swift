import Foundation
import TrellisCombine
import TrellisCore
import TrellisGraph
import TrellisViews
import UniformTypeIdentifiers

/// A document that is a store of models. Its file is a package, with the store in it.
public struct ModelDocument {
  static let storeName: String = "StoreContent"

  let container: ModelContainer

  /// With no file, the store is empty.
  fileprivate init(_ file: FileWrapper?, schema: Schema, plan: (any SchemaMigrationPlan.Type)?, isEditable: Bool) throws
  {
    let configuration: ModelConfiguration = ModelConfiguration(isStoredInMemoryOnly: true, allowsSave: isEditable)
    guard let file else {
      container = try ModelContainer(for: schema, migrationPlan: plan, configurations: configuration)
      return
    }
    let store: FileWrapper? = file.isDirectory ? file.fileWrappers?[Self.storeName] : file
    guard let contents: Data = store?.regularFileContents, !contents.isEmpty else {
      throw SwiftDataError(.loadIssueModelContainer, "The document has no store of models in it.")
    }
    let opened: Store = try Store.open(
      contents: contents, as: configuration, for: Migration(to: schema, without: [], plan: plan))
    container = ModelContainer(Catalog(schema: schema, migrationPlan: plan, stores: [opened]))
  }

  @MainActor
  fileprivate func fileWrapper(configuration: FileDocumentWriteConfiguration) throws -> FileWrapper {
    // An app that saves by hand may still mean to roll its changes back.
    if !configuration.isForDraft || container.mainContext.autosaveEnabled { try container.mainContext.save() }
    let store: FileWrapper = FileWrapper(regularFileWithContents: try container.catalog.stores[0].contents())
    guard configuration.contentType.conforms(to: .directory) else { return store }
    // Whatever else the package holds stays in it.
    let others: [String: FileWrapper] = configuration.existingFile?.fileWrappers ?? [:]
    return FileWrapper(directoryWithFileWrappers: others.merging([Self.storeName: store]) { $1 })
  }

  /// Calls `action` for a change in the main context, and for a save by any other.
  @MainActor
  fileprivate func watch(_ action: @escaping () -> Void) -> AnyCancellable {
    let session: Session = container.mainContext.session
    session.locked { session.didChange = { MainQueue.run(action) } }
    return NotificationCenter.default.publisher(for: ModelContext.didSave).sink { [weak container, weak session] in
      // What the main context saves by hand is in no draft yet.
      guard let context = $0.object as? ModelContext, context.container == container,
        context.session !== session || !context.autosaveEnabled
      else { return }
      MainQueue.run(action)
    }
  }
}

extension DocumentFormat where Value == ModelDocument {
  /// With no `prepare`, it is a viewer's.
  init(_ type: UTType, schema: Schema, plan: (any SchemaMigrationPlan.Type)?, prepare: ((ModelContext) -> Void)?) {
    func make(_ prepare: (ModelContext) -> Void) throws -> ModelDocument {
      let new: ModelDocument = try ModelDocument(nil, schema: schema, plan: plan, isEditable: true)
      prepare(new.container.mainContext)
      return new
    }
    self.init(
      readable: [type], writable: [type], make: prepare.map { prepare in { try make(prepare) } },
      read: { try ModelDocument($0.file, schema: schema, plan: plan, isEditable: prepare != nil) },
      write: { try $0.fileWrapper(configuration: $1) }, watch: { $0.watch($1) },
      provide: { AnyView($1.modifier(Undoing(context: $0.container.mainContext)).modelContainer($0.container)) })
    hasUnwrittenChanges = { $0.container.mainContext.hasChanges }
  }
}

/// Has the window undo the changes to a document's models.
private struct Undoing: ViewModifier, BuiltInView {
  let context: ModelContext
  @Environment(\.undoManager) var undoManager: UndoManager?

  func body(content: Content) -> some View {
    content.onChange(of: 0, initial: true) { context.undoManager = undoManager }
  }
}
