import SwiftUI

/// Makes a representable's object once, and updates it in its own body, so that it follows whatever that reads.
struct Represented<Object, Coordinator>: View {
  @MainActor
  private final class Storage {
    var made: (object: Object, coordinator: Coordinator)? = nil
    var revision: Int = 0
    var dismantle: @MainActor (Object, Coordinator) -> Void = { _, _ in }

    isolated deinit {
      if let made { dismantle(made.object, made.coordinator) }
    }
  }

  let makeCoordinator: @MainActor () -> Coordinator
  let make: @MainActor (Coordinator, EnvironmentValues) -> Object
  let update: @MainActor (Object, Coordinator, EnvironmentValues) -> Void
  let dismantle: @MainActor (Object, Coordinator) -> Void
  let view: @MainActor (Object) -> _PlatformView
  @State private var storage: Storage = Storage()
  @Environment(\.self) private var environment: EnvironmentValues

  var body: some View { ShownView(view: refresh(), revision: storage.revision) }

  private func refresh() -> _PlatformView {
    let wasMuted: Bool = exchange(&ViewChanges.isMuted, with: true)
    defer { ViewChanges.isMuted = wasMuted }
    let coordinator: Coordinator = storage.made?.coordinator ?? makeCoordinator()
    let object: Object = storage.made?.object ?? make(coordinator, environment)
    storage.made = (object, coordinator)
    storage.dismantle = dismantle
    storage.revision += 1
    update(object, coordinator, environment)
    return view(object)
  }
}
