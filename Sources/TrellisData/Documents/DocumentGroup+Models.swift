import TrellisCore
import TrellisViews
import UniformTypeIdentifiers

@MainActor
extension DocumentGroup where Document == ModelDocument {
  /// Creates a scene that edits documents of a model and those that it relates to.
  public init(
    editing modelType: any PersistentModel.Type, contentType: UTType, @ViewBuilder editor: @escaping () -> Content,
    prepareDocument: @escaping (ModelContext) -> Void = { _ in }
  ) {
    self.init(
      format: DocumentFormat(contentType, schema: Schema([modelType]), plan: nil, prepare: prepareDocument),
      content: editor)
  }

  /// Creates a scene that edits documents of some models.
  public init(
    editing modelTypes: [any PersistentModel.Type], contentType: UTType, @ViewBuilder editor: @escaping () -> Content,
    prepareDocument: @escaping (ModelContext) -> Void = { _ in }
  ) {
    self.init(
      format: DocumentFormat(contentType, schema: Schema(modelTypes), plan: nil, prepare: prepareDocument),
      content: editor)
  }

  /// Creates a scene that edits documents of the last of a plan's schemas, and migrates older ones.
  public init(
    editing contentType: UTType, migrationPlan: any SchemaMigrationPlan.Type,
    @ViewBuilder editor: @escaping () -> Content, prepareDocument: @escaping (ModelContext) -> Void = { _ in }
  ) {
    self.init(
      format: DocumentFormat(
        contentType, schema: migrationPlan.latestSchema, plan: migrationPlan, prepare: prepareDocument), content: editor
    )
  }

  /// Creates a scene that shows documents of a model and those that it relates to.
  public init(
    viewing modelType: any PersistentModel.Type, contentType: UTType, @ViewBuilder viewer: @escaping () -> Content
  ) {
    self.init(
      format: DocumentFormat(contentType, schema: Schema([modelType]), plan: nil, prepare: nil), content: viewer)
  }

  /// Creates a scene that shows documents of some models.
  public init(
    viewing modelTypes: [any PersistentModel.Type], contentType: UTType, @ViewBuilder viewer: @escaping () -> Content
  ) {
    self.init(format: DocumentFormat(contentType, schema: Schema(modelTypes), plan: nil, prepare: nil), content: viewer)
  }

  /// Creates a scene that shows documents of the last of a plan's schemas, and migrates older ones.
  public init(
    viewing contentType: UTType, migrationPlan: any SchemaMigrationPlan.Type,
    @ViewBuilder viewer: @escaping () -> Content
  ) {
    self.init(
      format: DocumentFormat(contentType, schema: migrationPlan.latestSchema, plan: migrationPlan, prepare: nil),
      content: viewer)
  }
}

extension SchemaMigrationPlan {
  fileprivate static var latestSchema: Schema { schemas.last.map { Schema(versionedSchema: $0) } ?? Schema() }
}

extension NewDocumentAction {
  /// Shows a new document of models, which `prepareDocument` fills.
  public func callAsFunction(contentType: UTType, prepareDocument: @escaping (ModelContext) -> Void) {
    show(contentType) { (document: ModelDocument) in prepareDocument(document.container.mainContext) }
  }
}
