import TrellisCore

/// A view's gesture, from a press until it is over.
@MainActor
final class GestureContender: Contender {
  let isSimultaneous: Bool
  private(set) var standing: Standing = .possible
  private(set) var deadline: Double? = nil

  private let root: _GestureNode
  private let wasInFront: Bool
  private var actions: [() -> Void] = []

  init(at site: GestureSite, isSimultaneous: Bool) {
    self.isSimultaneous = isSimultaneous
    root = _GestureNode(site: site)
    wasInFront = site.element?.element.isInFront == true
  }

  var element: Element? { root.site.element?.element }
  var holdsOthersBack: Bool { true }
  var isEscapable: Bool { root.hasEscapablePart }

  var isGone: Bool {
    root.site.element?.attachment?.mask.contains(.gesture) != true || wasInFront && element?.isInFront != true
  }

  func hear(_ event: _GestureEvent, isWaiting: Bool) {
    guard !standing.isOver, event.kind != .tick || deadline ?? .infinity <= event.time + 1e-9 else { return }
    guard let gesture = root.site.element?.attachment?.gesture else {
      standing = .failed
      return
    }
    advance(gesture, by: event)
  }

  private func advance<Root: Gesture>(_ gesture: Root, by event: _GestureEvent) {
    let outcome: _GestureOutcome<Root.Value> = root.advance(gesture, by: event)
    (standing, deadline) = (outcome.standing, outcome.deadline)
    actions += outcome.actions
  }

  func act() {
    for action in exchange(&actions, with: []) { action() }
    root.tidy()
  }

  func cancel() {
    (standing, actions) = (.failed, [])
    root.abandon()
  }
}
