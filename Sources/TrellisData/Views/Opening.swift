import Foundation
import TrellisCombine
import TrellisCore

/// What `modelContainer(for:)` was given.
struct ContainerRequest: Hashable {
  /// Not yet a schema, since this is made each time that a body runs.
  let classes: Set<_ModelClass>
  let inMemory: Bool
  let isAutosaveEnabled: Bool
  let isUndoEnabled: Bool
}

/// One attempt to open a container.
@MainActor
final class Opening: ObservableObject {
  /// Those of scenes, which last as long as the app.
  private static var ofScenes: [ContainerRequest: Opening] = [:]

  let result: Result<ModelContainer, any Error>
  /// Whether the app has been told of the result.
  let isHandled: Bool
  let isUndoEnabled: Bool

  init(_ request: ContainerRequest, onSetup: ((Result<ModelContainer, any Error>) -> Void)?) {
    result = Result {
      try ModelContainer(
        for: Schema(request.classes.map(\.type)),
        configurations: ModelConfiguration(isStoredInMemoryOnly: request.inMemory))
    }
    isHandled = onSetup != nil
    isUndoEnabled = request.isUndoEnabled
    try? result.get().mainContext.autosaveEnabled = request.isAutosaveEnabled
    onSetup?(result)
  }

  static func shared(_ request: ContainerRequest, onSetup: ((Result<ModelContainer, any Error>) -> Void)?) -> Opening {
    let opening: Opening = ofScenes[request] ?? Opening(request, onSetup: onSetup)
    ofScenes[request] = opening
    return opening
  }
}

/// Opens a container once, and puts it in the environment. A scene can use it, since its body has no branches.
struct OpenedContainer: ViewModifier, BuiltInView {
  @StateObject private var opening: Opening

  init(_ open: @escaping @MainActor () -> Opening) {
    _opening = StateObject(wrappedValue: open())
  }

  func body(content: Content) -> some View {
    content.environment(\.modelContext, (try? opening.result.get().mainContext) ?? EnvironmentValues().modelContext)
      .environment(\.opening, opening)
  }
}

/// Stands inside an `OpenedContainer`, where there is a window to show a failure in and to undo with.
struct OpeningGate: ViewModifier, BuiltInView {
  @Environment(\.opening) private var opening: Opening?
  @Environment(\.undoManager) private var undoManager: UndoManager?
  @Environment(\.scenePhase) private var phase: ScenePhase

  func body(content: Content) -> some View {
    switch opening?.result {
    case nil:
      content
    case .success(let container):
      content.onChange(of: phase, initial: true) {
        // Each window has its own manager, and the user works in the active one.
        guard opening?.isUndoEnabled == true, phase == .active || container.mainContext.undoManager == nil else {
          return
        }
        container.mainContext.undoManager = undoManager
      }
    case .failure(let error):
      Group {
        // An app that seemed to work would lose all that was typed into it.
        if opening?.isHandled == true {
          content
        } else {
          Text(verbatim: "The app's data cannot be opened.\n\n\(error)").padding()
        }
      }
      .reporting("The model container cannot be opened. \(error)", hint: "Pass onSetup to handle this in the app.")
    }
  }
}

extension EnvironmentValues {
  private struct OpeningKey: EnvironmentKey {
    static let defaultValue: Opening? = nil
  }

  fileprivate var opening: Opening? {
    get { self[OpeningKey.self] }
    set { self[OpeningKey.self] = newValue }
  }
}
