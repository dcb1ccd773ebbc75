import Foundation
import TrellisGraph

extension View {
  /// Animates whatever changes in this view in an update that changes `value`.
  nonisolated public func animation<Value: Equatable>(_ animation: Animation?, value: Value) -> some View {
    transaction(value: value) { if !$0.disablesAnimations { $0.animation = animation } }
  }

  /// The older form, which animates every change in this view.
  @_disfavoredOverload
  nonisolated public func animation(_ animation: Animation?) -> some View {
    transaction { if !$0.disablesAnimations { $0.animation = animation } }
  }

  /// Changes the transaction of every change in this view.
  nonisolated public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
    modifier(TransactionModifier<Never>(value: nil, transform: transform))
  }

  /// Changes the transaction, for this view, of an update that changes `value`.
  nonisolated public func transaction<Value: Equatable>(
    value: Value, _ transform: @escaping (inout Transaction) -> Void
  ) -> some View {
    modifier(TransactionModifier(value: value, transform: transform))
  }
}

/// The views below one modifier that may change their transaction.
@MainActor
final class TransactionScope {
  private let outer: TransactionScope?
  /// Returns how the scope changes a change's transaction, if it does.
  var transform: (Change) -> ((inout Transaction) -> Void)? = { _ in nil }
  fileprivate var members: WeakList<ScopeElement> = WeakList()

  init(outer: TransactionScope?) {
    self.outer = outer
  }

  func transaction(in change: Change) -> Transaction {
    if let known = change.resolved[ObjectIdentifier(self)] { return known.transaction }
    var transaction: Transaction = change.transaction(in: outer)
    transform(change)?(&transaction)
    change.resolved[ObjectIdentifier(self)] = (self, transaction)
    return transaction
  }

  /// Gives each member's move in the window this scope's animation, whichever of its ancestors made the move.
  func correctMoves(in change: Change) {
    guard !change.moves.isEmpty else { return }
    for member in members.members where member.subgraph.isAlive && member.identity < change.firstNewIdentity {
      member.correctMoves(in: change, with: transaction(in: change))
    }
  }
}

extension ViewContext {
  /// The transaction of the change that is being shown, if it animates these views. Call it from a rule.
  var animatedTransaction: Transaction? {
    (services.clock.change?.transaction(in: scope)).flatMap { $0.animation == nil ? nil : $0 }
  }
}

private struct TransactionModifier<Value: Equatable> {
  /// `nil` for one that acts on every change.
  let value: Value?
  let transform: (inout Transaction) -> Void
}

extension TransactionModifier: PrimitiveModifier {
  static func makeList(_ modifier: Field<Self>, in context: ViewContext, content: @escaping (ViewContext) -> ViewList)
    -> ViewList
  {
    let (scope, clock): (TransactionScope, AnimationClock) = (
      TransactionScope(outer: context.scope), context.services.clock
    )
    let isConstant: Bool = Value.self == Never.self
    var latest: Self? = nil
    weak var cause: Change? = nil
    // A barrier, so that it has run before anything is drawn.
    let watcher: Attribute<Void> = context.subgraph.rule(evaluation: .barrier) { [unowned clock] in
      let new: Self = modifier.evaluate()
      guard let old = exchange(&latest, with: new), old.value != new.value, let change = clock.change else { return }
      cause = change
      change.add(scope)
    }
    watcher.schedule()
    scope.transform = { change in
      if watcher.isAlive { watcher.untrackedValue }
      return isConstant || cause === change ? latest?.transform : nil
    }
    clock.isInUse = true
    if isConstant { clock.constantScopes.append(scope) }
    var inner: ViewContext = context.decorated { element, context in
      let member: ScopeElement = ScopeElement(element, inner: scope, in: context)
      scope.members.append(member)
      return member
    }
    inner.scope = scope
    return content(inner)
  }
}

/// The top of a scope. Positions are relative, so a member is carried along by ancestors that know nothing of its scope.
/// This undoes their motion, and adds its own.
private final class ScopeElement: WrapperElement {
  let inner: TransactionScope

  init(_ content: Element, inner: TransactionScope, in context: ViewContext) {
    self.inner = inner
    super.init(content, in: context)
  }

  override var isContained: Bool { content.isContained }

  func correctMoves(in change: Change, with transaction: Transaction) {
    for (animation, distance) in moves(in: change, isOwnScopeLeftOut: true)
    where animation != transaction.animation && distance != .zero {
      if let animation {
        content.ensuredMotion.origin.add(.zero - distance, in: Transaction(animation: animation), on: clock)
      }
      content.ensuredMotion.origin.add(distance, in: transaction, on: clock)
      redraw()
    }
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let (list, origin): (DisplayList, CGPoint) = (super.draw(proposal), content.present(origin: .zero, from: self))
    return origin == .zero ? list : DisplayList(children: [DisplayList.Child(offset: origin, list: list)])
  }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(inner)
  }
}

extension Element {
  /// How far a change has moved this element in the window, by the animation that each part of the way has.
  func moves(in change: Change, isOwnScopeLeftOut: Bool = false) -> [Animation?: Planar] {
    var distances: [Animation?: Planar] = [:]
    // Above a scope, every move has been given that scope's animation.
    var outer: Animation?? = .none
    for element in sequence(first: self, next: \.parent) {
      if element !== self, element.has(GeometryGroupElement.self) { break }
      if outer == .none, element !== self || !isOwnScopeLeftOut, let scope = element.capability(TransactionScope.self),
        scope.transform(change) != nil
      {
        outer = .some(scope.transaction(in: change).animation)
      }
      for move in change.moves[ObjectIdentifier(element)] ?? [] {
        distances[outer ?? move.animation, default: .zero] += move.distance
      }
    }
    return distances
  }
}
