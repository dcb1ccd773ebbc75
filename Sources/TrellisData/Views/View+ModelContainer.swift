import Foundation
import TrellisCore

extension EnvironmentValues {
  private struct ModelContextKey: EnvironmentKey {
    /// It has no store, so whatever is done with it is reported. Its session's lock makes it safe to share.
    nonisolated(unsafe) static let defaultValue: ModelContext = ModelContext(
      ModelContainer(Catalog(schema: Schema(), migrationPlan: nil, stores: [])))
  }

  /// The context that queries fetch from, and that actions change.
  public var modelContext: ModelContext {
    get { self[ModelContextKey.self] }
    set { self[ModelContextKey.self] = newValue }
  }
}

extension View {
  /// Gives a context to the views inside this one.
  public func modelContext(_ modelContext: ModelContext) -> some View {
    Followers.add(modelContext.session)
    return environment(\.modelContext, modelContext)
  }

  /// Gives the main context of a container to the views inside this one.
  public func modelContainer(_ container: ModelContainer) -> some View {
    modifier(GivenContainer(container: container))
  }

  /// Opens a container for a model and those that it relates to, and gives its main context to the views inside.
  public func modelContainer(
    for modelType: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: ((Result<ModelContainer, any Error>) -> Void)? = nil
  ) -> some View {
    modelContainer(
      for: [modelType], inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled, isUndoEnabled: isUndoEnabled,
      onSetup: onSetup)
  }

  /// Opens a container for some models, and gives its main context to the views inside this one.
  ///
  /// If it cannot be opened and there is no `onSetup` to hear of it, the reason is shown in place of the views.
  public func modelContainer(
    for modelTypes: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: ((Result<ModelContainer, any Error>) -> Void)? = nil
  ) -> some View {
    let request = ContainerRequest(
      classes: Set(modelTypes.map { $0._modelClass }), inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled,
      isUndoEnabled: isUndoEnabled
    )
    return modifier(OpeningGate()).modifier(OpenedContainer { Opening(request, onSetup: onSetup) })
  }
}

extension Scene {
  /// Gives a context to the scene's views.
  public func modelContext(_ modelContext: ModelContext) -> some Scene {
    Followers.add(modelContext.session)
    return environment(\.modelContext, modelContext)
  }

  /// Gives the main context of a container to the scene's views.
  public func modelContainer(_ container: ModelContainer) -> some Scene {
    modifyingViews(with: GivenContainer(container: container))
  }

  /// Opens a container for a model and those that it relates to, and gives its main context to the scene's views.
  public func modelContainer(
    for modelType: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: ((Result<ModelContainer, any Error>) -> Void)? = nil
  ) -> some Scene {
    modelContainer(
      for: [modelType], inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled, isUndoEnabled: isUndoEnabled,
      onSetup: onSetup)
  }

  /// Opens a container for some models, and gives its main context to the scene's views, in all their windows.
  ///
  /// If it cannot be opened and there is no `onSetup` to hear of it, the reason is shown in place of the views.
  public func modelContainer(
    for modelTypes: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
    isUndoEnabled: Bool = false, onSetup: ((Result<ModelContainer, any Error>) -> Void)? = nil
  ) -> some Scene {
    let request = ContainerRequest(
      classes: Set(modelTypes.map { $0._modelClass }), inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled,
      isUndoEnabled: isUndoEnabled
    )
    return modifyingViews(with: OpenedContainer { Opening.shared(request, onSetup: onSetup) })
      .wrappingWindows(in: OpeningGate())
  }
}

/// Holds the container too, for an app that does not.
private struct GivenContainer: ViewModifier, BuiltInView {
  let container: ModelContainer

  func body(content: Content) -> some View {
    content.environment(\.modelContext, container.mainContext)
  }
}
