import Foundation

/// A gesture or a control that may yet get the input.
@MainActor
protocol Contender: AnyObject {
  var element: Element? { get }
  var standing: Standing { get }
  /// Whether it neither waits for others nor stops them.
  var isSimultaneous: Bool { get }
  /// Whether those after it must wait while it is undecided.
  var holdsOthersBack: Bool { get }
  /// When it must hear a tick.
  var deadline: Double? { get }
  /// Whether its view has been removed, disabled or covered.
  var isGone: Bool { get }

  /// - Parameter isWaiting: Whether one that comes before it is undecided.
  func hear(_ event: _GestureEvent, isWaiting: Bool)
  /// Does what it has been waiting to.
  func act()
  /// Undoes whatever it has begun.
  func cancel()
}

extension Hit {
  /// Those with a high priority from the outside in, and then the rest from the inside out.
  @MainActor
  func contenders(hasButton: Bool) -> [any Contender] {
    let masking: Int? = stops.lastIndex {
      ($0.element as? GestureElement)?.attachment?.mask.contains(.subviews) == false
    }
    var (contenders, hasClick): ([any Contender], Bool) = ([], false)
    var scroll: ScrollContender? = nil
    for index in (masking ?? 0)..<stops.count {
      let stop: Stop = stops[index]
      if let element = stop.element as? GestureElement {
        guard let attachment = element.attachment, attachment.mask.contains(.gesture) else { continue }
        let site: GestureSite = GestureSite(element, at: stop, in: Array(stops[index...]))
        contenders.insert(
          GestureContender(at: site, isSimultaneous: attachment.priority == .simultaneous),
          at: attachment.priority == .high ? 0 : contenders.count)
      } else if hasButton, case .scroll(let area) = stop.annotation.kind {
        scroll = ScrollContender(area, at: stop)
        if let scroll { contenders.insert(scroll, at: scroll.catchesContent ? 0 : contenders.count) }
      } else if hasButton, case .interaction(let target) = stop.annotation.kind, let interaction = target.interaction {
        // A click is for the innermost alone, but a list can be swiped by a button in its row.
        guard !hasClick || interaction.isDragging != nil else { continue }
        // A list's own scroll view waits to see whether a row is being swiped or moved.
        let isList: Bool =
          interaction.isDragging != nil && scroll?.catchesContent == false && contenders.last === scroll
        contenders.insert(
          PressContender(target, at: stop, takesClick: !hasClick), at: contenders.count - (isList ? 1 : 0))
        hasClick = true
      }
    }
    return contenders
  }
}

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
    wasInFront = site.element?.isInFront == true
  }

  var element: Element? { root.site.element }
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
