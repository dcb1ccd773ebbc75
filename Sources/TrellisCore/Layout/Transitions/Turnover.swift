import Foundation
import TrellisGraph

/// What is kept of a member that has been removed.
@MainActor
struct Departure {
  let identity: Int
  /// What its state is kept by. A presentation has none, since one that is shown again starts afresh.
  let subgraph: Subgraph?
  let likeness: Likeness
  let list: DisplayList
  /// In its container.
  let frame: CGRect
  let isInFront: Bool
  let transition: DeclaredTransition?
  let scope: TransactionScope?
}

/// Tells which picture a new member takes over from, among those that are leaving.
struct Likeness: Equatable {
  private let ids: [AnyHashable]
  private let types: [ObjectIdentifier]
  private let size: CGSize

  @MainActor
  init(_ element: Element, size: CGSize) {
    (ids, types, self.size) = (
      element.memberID?.values ?? [], element.wrapped.map { ObjectIdentifier(type(of: $0)) }, size
    )
  }
}

/// The members that one change has added to a container and removed from it.
@MainActor
struct Turnover {
  let container: Element
  let arrivals: [(element: Element, size: CGSize)]
  let departures: [Departure]

  func makeStages(in change: Change, context: ViewContext) -> [Stage] {
    guard container.subgraph.isAlive, change.mayAnimate || container.clock.hasSelfAnimatingTransitions else {
      return []
    }
    let entrances: [Stage] = arrivals.compactMap { entrance(of: $0.element, size: $0.size, in: change, context) }
    let stages: [Stage] = entrances + departures.compactMap { exit(of: $0, in: change, context) }
    container.restage()
    return stages
  }

  private func entrance(of element: Element, size: CGSize, in change: Change, _ context: ViewContext) -> Stage? {
    guard element.subgraph.isAlive else { return nil }
    var transaction: Transaction = change.transaction(in: element.innermostScope)
    // One that comes back goes on from where it had got to.
    if let exits = container.motion?.exits, !exits.isEmpty {
      let likeness: Likeness = Likeness(element, size: size)
      if let exit = exits.last(where: { $0.departure?.likeness == likeness }) {
        let (wanted, environment): (Double, EnvironmentValues) = (1 - exit.progress, container.clock.environment)
        transaction.animation = transaction.animation.map { animation in
          animation.delay(-Animation.firstTime { animation.made(of: 1.0, at: $0, in: environment) ?? 1 >= wanted })
        }
        exit.end()
      }
    }
    let picture: Stage.Picture = Stage.Picture(
      size: { element.placedSize }, list: { element.display(for: element.placedProposal).value })
    let stage: Stage? = stage(picture, element.transition, isEntrance: true, transaction, in: element.subgraph, context)
    stage?.didEnd = { [weak element, weak container] in
      element?.motion?.entrance = nil
      container?.restage()
    }
    if let stage { element.ensuredMotion.entrance = stage }
    hold(&element.ensuredMotion.origin, in: change)
    return stage
  }

  private func exit(of departure: Departure, in change: Change, _ context: ViewContext) -> Stage? {
    let matches: Matches = context.services.matches
    let still: DisplayList = departure.list.frozen(in: DisplaySpace()) { _, _ in nil }
    var origin: () -> CGPoint = { .zero }
    let hasMatches: Bool = matches.isFollowed(in: departure.list)
    let picture: Stage.Picture = Stage.Picture {
      departure.frame.size
    } list: { [unowned container] in
      var properties: SemanticsProperties = SemanticsProperties()
      properties.details.isLeaving = true
      let list: DisplayList =
        hasMatches
        ? matches.flying(departure.list, from: container.shownOriginInWindow.moved(by: origin())) : still
      return list.marked(Passive(), size: .zero).marked(properties, size: departure.frame.size)
    }
    let transaction: Transaction = change.transaction(in: departure.scope)
    guard
      let stage = stage(picture, departure.transition, isEntrance: false, transaction, in: container.subgraph, context)
    else { return nil }
    stage.departure = departure
    let distance: Planar = hold(&stage.drift, in: change)
    stage.origin = departure.frame.origin.moved(by: CGPoint(x: -distance.x, y: -distance.y))
    origin = { [unowned stage] in stage.shownOrigin }
    stage.didEnd = { [weak container] in
      container?.motion?.exits.removeAll { !$0.subgraph.isAlive }
      container?.restage()
    }
    container.ensuredMotion.exits.append(stage)
    context.services.exits.begin(stage.exit, of: departure.identity, from: departure.subgraph)
    return stage
  }

  /// Undoes the container's own motion, so that what comes or goes stands still in the window. Returns how far that is.
  @discardableResult
  private func hold(_ runs: inout Runs<Planar>?, in change: Change) -> Planar {
    let moves: [Animation?: Planar] = container.moves(in: change)
    for (animation, distance) in moves {
      runs.add(.zero - distance, in: Transaction(animation: animation), on: container.clock)
    }
    return moves.values.reduce(.zero, +)
  }

  private func stage(
    _ picture: Stage.Picture, _ declared: DeclaredTransition?, isEntrance: Bool, _ transaction: Transaction,
    in subgraph: Subgraph, _ root: ViewContext
  ) -> Stage? {
    let transition: AnyTransition = declared?.transition ?? .opacity
    let side: AnyTransition.Side = isEntrance ? transition.insertion : transition.removal
    guard transaction.animation != nil || side.isSelfAnimating && !transaction.disablesAnimations else { return nil }
    var context: ViewContext = root
    context.subgraph = subgraph
    return Stage(
      picture, side: side, isEntrance: isEntrance, transaction: transaction,
      environment: declared?.environment ?? root.services.clock.environment, in: context)
  }
}

extension Element {
  /// This element, and the ones inside it that modifiers have wrapped. It reads no attribute.
  fileprivate var wrapped: some Sequence<Element> { sequence(first: self, next: \.wrappedMember) }

  /// A scope that has come or gone with the member says nothing, so the innermost serves for all those around it.
  fileprivate var innermostScope: TransactionScope? { wrapped.reduce(self) { $1 }.scope }

  /// Has the container drawn again, with the stages that it has now.
  fileprivate func restage() {
    guard subgraph.isAlive else { return }
    ensuredMotion.version += 1
    redraw()
  }

  /// Notes which members have come and gone since the container was last drawn. Call it from a rule.
  func noteTurnover(
    from old: [(element: Element, size: CGSize)], to new: [(element: Element, size: CGSize)], in change: Change,
    admitsArrivals: (_ hasDepartures: Bool) -> Bool = { _ in true }, isInSight: (Element) -> Bool = { _ in true }
  ) {
    let departures: [Departure] = old.enumerated().compactMap { index, member -> Departure? in
      let element: Element = member.element
      guard !element.subgraph.isAlive, let list = element.motion?.entrance?.list ?? element.lastDrawing,
        isInSight(element)
      else { return nil }
      let rest: Planar = element.motion?.origin?.remainder(at: clock.now) ?? .zero
      let origin: CGPoint =
        element.shown.origin.x.isNaN ? .zero : element.shown.origin.moved(by: CGPoint(x: -rest.x, y: -rest.y))
      return Departure(
        identity: element.identity, subgraph: element.parent == nil ? nil : element.subgraph,
        likeness: Likeness(element, size: member.size), list: list,
        frame: CGRect(origin: origin, size: member.size),
        isInFront: index == old.count - 1 && new.count < old.count, transition: element.transition,
        scope: element.innermostScope)
    }
    let known: Set<ObjectIdentifier> = Set(old.map { ObjectIdentifier($0.element) })
    let arrivals: [(element: Element, size: CGSize)] =
      admitsArrivals(!departures.isEmpty)
      ? new.filter {
        $0.element.identity >= change.firstNewIdentity && !known.contains(ObjectIdentifier($0.element))
          && isInSight($0.element)
      } : []
    if !departures.isEmpty || !arrivals.isEmpty {
      change.turnovers.append(Turnover(container: self, arrivals: arrivals, departures: departures))
    }
  }

  /// The change to note turnovers for, if there is one. A container that is itself new has none.
  var changeForTurnover: Change? { clock.change.flatMap { clock.isInUse && identity < $0.firstNewIdentity ? $0 : nil } }

  /// What the container draws, with the members that are leaving it.
  func withExits(_ list: DisplayList, areInFront: Bool = false) -> DisplayList {
    guard let exits = motion?.exits, !exits.isEmpty else { return list }
    func drawn(inFront: Bool) -> [DisplayList.Child] {
      exits.compactMap { stage in
        guard let departure = stage.departure, (areInFront || departure.isInFront) == inFront else { return nil }
        return DisplayList.Child(offset: stage.shownOrigin, list: stage.display.value)
      }
    }
    return DisplayList(
      children: drawn(inFront: false) + [DisplayList.Child(offset: .zero, list: list)] + drawn(inFront: true))
  }
}
