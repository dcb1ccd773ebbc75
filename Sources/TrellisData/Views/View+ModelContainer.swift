import Foundation
import TrellisCombine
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
    let request = ContainerRequest(schema: Schema(modelTypes), inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled)
    return modifier(
      OpenedContainer(
        opening: StateObject(wrappedValue: Opening(request, onSetup: onSetup)), isUndoEnabled: isUndoEnabled))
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
    let request = ContainerRequest(schema: Schema(modelTypes), inMemory: inMemory, isAutosaveEnabled: isAutosaveEnabled)
    let opening: Opening = Opening.shared(request, onSetup: onSetup)
    let outcome = OpenedContainer(opening: StateObject(wrappedValue: opening), isUndoEnabled: isUndoEnabled)
    // A scene cannot be left out on a condition, so that choice is made in each of its windows.
    return modifyingViews(with: SceneContainer(context: try? opening.result.get().mainContext, outcome: outcome))
      .wrappingWindows(in: WindowContainer())
  }
}

/// Holds the container too, for an app that does not.
private struct GivenContainer: ViewModifier {
  let container: ModelContainer

  func body(content: Content) -> some View {
    content.environment(\.modelContext, container.mainContext)
  }
}

extension EnvironmentValues {
  private struct SceneContainerKey: EnvironmentKey {
    static var defaultValue: OpenedContainer? { nil }
  }

  fileprivate var sceneContainer: OpenedContainer? {
    get { self[SceneContainerKey.self] }
    set { self[SceneContainerKey.self] = newValue }
  }
}

private struct SceneContainer: ViewModifier {
  let context: ModelContext?
  let outcome: OpenedContainer

  func body(content: Content) -> some View {
    content.environment(\.sceneContainer, outcome).transformEnvironment(\.modelContext) { $0 = context ?? $0 }
  }
}

private struct WindowContainer: ViewModifier {
  @Environment(\.sceneContainer) private var outcome: OpenedContainer?

  func body(content: Content) -> some View {
    if let outcome { content.modifier(outcome) } else { content }
  }
}

private struct ContainerRequest: Hashable {
  let schema: Schema
  let inMemory: Bool
  let isAutosaveEnabled: Bool
}

/// One attempt to open a container.
@MainActor
private final class Opening: ObservableObject {
  /// Those of scenes, which last as long as the app.
  private static var ofScenes: [ContainerRequest: Opening] = [:]

  let result: Result<ModelContainer, any Error>
  /// Whether the app has been told of the result.
  let isHandled: Bool

  init(_ request: ContainerRequest, onSetup: ((Result<ModelContainer, any Error>) -> Void)?) {
    result = Result {
      try ModelContainer(
        for: request.schema, configurations: ModelConfiguration(isStoredInMemoryOnly: request.inMemory))
    }
    isHandled = onSetup != nil
    try? result.get().mainContext.autosaveEnabled = request.isAutosaveEnabled
    onSetup?(result)
  }

  static func shared(_ request: ContainerRequest, onSetup: ((Result<ModelContainer, any Error>) -> Void)?) -> Opening {
    let opening: Opening = ofScenes[request] ?? Opening(request, onSetup: onSetup)
    ofScenes[request] = opening
    return opening
  }
}

private struct OpenedContainer: ViewModifier {
  @StateObject private var opening: Opening
  @Environment(\.undoManager) private var undoManager: UndoManager?
  private let isUndoEnabled: Bool

  init(opening: StateObject<Opening>, isUndoEnabled: Bool) {
    _opening = opening
    self.isUndoEnabled = isUndoEnabled
  }

  func body(content: Content) -> some View {
    switch opening.result {
    case .success(let container):
      content.environment(\.modelContext, container.mainContext)
        .onAppear { if isUndoEnabled { container.mainContext.undoManager = undoManager } }
    case .failure(let error):
      Group {
        // An app that seemed to work would lose all that was typed into it.
        if opening.isHandled {
          content
        } else {
          Text(verbatim: "The app's data cannot be opened.\n\n\(error)").padding()
        }
      }
      .reporting("The model container cannot be opened. \(error)", hint: "Pass onSetup to handle this in the app.")
    }
  }
}
