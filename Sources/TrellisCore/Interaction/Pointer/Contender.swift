import Foundation

/// A gesture or a control that may yet get the input.
@MainActor
package protocol Contender: AnyObject {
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
  /// Whether Escape cancels it.
  var isEscapable: Bool { get }

  /// - Parameter isWaiting: Whether one that comes before it is undecided.
  func hear(_ event: _GestureEvent, isWaiting: Bool)
  /// Does what it has been waiting to.
  func act()
  /// Undoes whatever it has begun.
  func cancel()
}

/// The capability of having a gesture. Its element must put a `landmark` around what it draws.
@MainActor
package protocol GestureSource {
  /// Whether the gestures and controls inside the element are switched off.
  var masksSubviews: Bool { get }

  /// What follows a press on the element, and whether it comes before those that are further in.
  ///
  /// - Parameter surroundings: The stops from the element's own outwards.
  func contender(at stop: Hit.Stop, in surroundings: [Hit.Stop]) -> (contender: any Contender, hasPriority: Bool)?
}

extension Hit {
  /// Those with a high priority from the outside in, and then the rest from the inside out.
  @MainActor
  func contenders(hasButton: Bool) -> [any Contender] {
    let sources: [(any GestureSource)?] = stops.map { $0.element?.capability((any GestureSource).self) }
    let masking: Int? = sources.lastIndex { $0?.masksSubviews == true }
    var contenders: [any Contender] = []
    var hasClick: Bool = false
    var scroll: ScrollContender? = nil
    for index in (masking ?? 0)..<stops.count {
      let stop: Stop = stops[index]
      if let source = sources[index] {
        guard let (contender, hasPriority) = source.contender(at: stop, in: Array(stops[index...])) else { continue }
        contenders.insert(contender, at: hasPriority ? 0 : contenders.count)
      } else if hasButton, let area = stop.annotation.mark(ScrollArea.self) {
        scroll = ScrollContender(area, at: stop)
        if let scroll { contenders.insert(scroll, at: scroll.catchesContent ? 0 : contenders.count) }
      } else if hasButton, let target = stop.annotation.mark(InteractionTarget.self),
        let interaction = target.interaction
      {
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
