import Foundation

/// A write to a published property from off the main actor, from its announcement until its value is stored.
///
/// A view that hears the announcement may run its body before the value is there, and so must hear again afterwards.
package final class BackgroundWrite: Sendable {
  /// Set while the write is being announced, and so also while another object passes the announcement on.
  @TaskLocal package static var current: BackgroundWrite? = nil

  private static let mainQueueKey: Handover<DispatchSpecificKey<Bool>> = {
    let key: DispatchSpecificKey<Bool> = DispatchSpecificKey()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return Handover(key)
  }()

  /// `nil` once the value is stored.
  private let actions: Guarded<[() -> Void]?> = Guarded([])

  /// Under an async `main`, the main queue runs on some other thread than the first.
  package static var isOffMainActor: Bool {
    DispatchQueue.getSpecific(key: mainQueueKey.value) != true && !Thread.isMainThread
  }

  /// Has `action` called once the value is stored. Returns false if it is stored already.
  package func onStore(_ action: @escaping () -> Void) -> Bool {
    actions.withValue { $0?.append(action) != nil }
  }

  func finish() {
    for action in actions.exchange(nil) ?? [] { action() }
  }
}
