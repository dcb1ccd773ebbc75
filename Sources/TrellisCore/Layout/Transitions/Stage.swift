import Foundation
import TrellisGraph

/// One view's transition, while it runs.
///
/// The transition's modifiers go around a picture of the view, in a subgraph of their own. For a view that comes, the
/// picture is live. For one that goes, it is its last drawing: the view itself has been freed, since its rules would
/// read data that is no longer there.
@MainActor
final class Stage {
  /// What a stage draws before its modifiers. These run in rules.
  struct Picture {
    let size: () -> CGSize
    let list: () -> DisplayList
  }

  @MainActor
  private final class Last {
    var list: DisplayList = .empty
  }

  let subgraph: Subgraph
  let display: Attribute<DisplayList>
  /// `nil` for a view that comes.
  var departure: Departure? = nil
  /// Where the view that goes ends up in its container, and its way there.
  var origin: CGPoint = .zero
  var drift: Runs<Planar>? = nil
  let exit: Exit = Exit()
  var didEnd: () -> Void = {}
  /// What was drawn last.
  var list: DisplayList { last.list }

  private let last: Last
  private let phase: Input<TransitionPhase>
  private let scope: TransactionScope
  private let services: ViewServices
  private var transaction: Transaction?
  private let animation: Animation?
  private let startTime: Double

  init(
    _ picture: Picture, side: AnyTransition.Side, isEntrance: Bool, transaction: Transaction,
    environment: EnvironmentValues, in outer: ViewContext
  ) {
    var context: ViewContext = outer
    let subgraph: Subgraph = outer.subgraph.subgraph(name: "transition")
    let phase: Input<TransitionPhase> = subgraph.input(isEntrance ? .willAppear : .identity, name: "transition phase")
    (self.subgraph, self.phase, scope, services) = (subgraph, phase, TransactionScope(outer: nil), outer.services)
    (self.transaction, animation, startTime) = (transaction, transaction.animation, outer.services.clock.now)
    (context.subgraph, context.scope) = (subgraph, scope)
    context.environment = EnvironmentScope(subgraph.input(environment).attribute, in: subgraph)
    let content: AnyView = AnyView(PictureView(picture: picture))
    let view: Attribute<AnyView> = subgraph.rule { side.apply(content, phase.value) }
    let element: Element = context.makeContainer(
      subgraph.input(LayerLayout(alignment: .center)).attribute, content: Field(view))
    let last: Last = Last()
    self.last = last
    display = subgraph.rule(name: "drawing of a transition") {
      let size: CGSize = picture.size()
      let child: DisplayList.Child = element.drawn(
        at: element.placement(.center, in: size, proposal: ProposedViewSize(size)), in: element)
      last.list = DisplayList(children: [child])
      return last.list
    }
    exit.cutShort = { [weak self] in self?.end() }
    subgraph.onInvalidate { [self] in exit.finish(in: services) }
  }

  /// Moves to the second phase. The stage ends when the last animation that this starts does.
  func start(in change: Change) {
    guard subgraph.isAlive, var transaction = transaction.take() else { return }
    transaction.completions.append(Completion(.removed) { [weak self] in self?.end() })
    change.resolved[ObjectIdentifier(scope)] = (scope, transaction)
    phase.value = departure == nil ? .identity : .didDisappear
  }

  func end() {
    guard subgraph.isAlive else { return }
    subgraph.invalidate()
    didEnd()
  }

  /// Call it from a rule.
  var shownOrigin: CGPoint {
    drift.remainder(on: services.clock).map { origin.moved(by: CGPoint(x: -$0.x, y: -$0.y)) } ?? origin
  }

  /// From 0 to 1.
  var progress: Double {
    animation?.made(of: 1.0, at: services.clock.now - startTime, in: services.clock.environment) ?? 1
  }
}

private struct PictureView {
  let picture: Stage.Picture
}

extension PictureView: ElementView {
  var body: Never { noBody(Self.self) }

  static func makeElement(_ view: Field<Self>, in context: ViewContext) -> Element {
    PictureElement(view[\.picture].attribute(in: context.subgraph), in: context)
  }
}

private final class PictureElement: Element {
  private let picture: Attribute<Stage.Picture>

  init(_ picture: Attribute<Stage.Picture>, in context: ViewContext) {
    self.picture = picture
    super.init(in: context)
  }

  override func size(for proposal: ProposedViewSize) -> CGSize { picture.value.size() }
  override func draw(_ proposal: ProposedViewSize) -> DisplayList { picture.value.list() }
}

extension Element {
  package final func drawn(at placement: ChildPlacement, in parent: Element) -> DisplayList.Child {
    DisplayList.Child(
      offset: present(origin: placement.frame.origin, from: parent),
      list: motion?.entrance?.display.value ?? drawing(for: placement.proposal))
  }

  /// What the element's container shows of it.
  final func stagedDisplay(for proposal: ProposedViewSize) -> Attribute<DisplayList> {
    motion?.entrance?.display ?? display(for: proposal)
  }
}
