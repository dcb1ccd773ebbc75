import TrellisCore

/// What one part of a gesture remembers, from a press until it is over.
///
/// A gesture is a value that each body makes anew, and every event is given to the newest, with its newest closures.
/// So progress is kept apart, in a tree of nodes that has the gesture's shape.
@MainActor
public final class _GestureNode {
  let site: GestureSite
  /// Undoes what the part's callbacks have begun. It is called once, however the part ends.
  var cleanUp: (() -> Void)? = nil
  /// Whether Escape cancels the whole gesture.
  var isEscapable: Bool = false

  /// The node's place in its tree, as a bit for each level.
  private let path: Int
  private var type: ObjectIdentifier? = nil
  /// Its type is the gesture's own business, as is that of `result`.
  private var memory: Any? = nil
  private var result: (phase: Any, isFailure: Bool)? = nil
  private var children: [_GestureNode] = []

  init(site: GestureSite, path: Int = 1) {
    self.site = site
    self.path = path
  }

  var first: _GestureNode { child(0) }
  var second: _GestureNode { child(1) }
  var hasEscapablePart: Bool { isEscapable || children.contains(where: \.hasEscapablePart) }

  subscript<Memory>(type: Memory.Type) -> Memory? {
    get { memory.flatMap { $0 as? Memory } }
    set { memory = newValue.map { $0 } }
  }

  /// A part that is over keeps its result, except that one which has failed gets another chance with each press.
  func advance<Part: Gesture>(_ gesture: Part, by event: _GestureEvent) -> _GestureOutcome<Part.Value> {
    let own: ObjectIdentifier = ObjectIdentifier(Part.self)
    if exchange(&type, with: own) ?? own != own || event.kind == .down && result?.isFailure == true {
      abandon()
      (memory, result, children) = (nil, nil, [])
    }
    if let phase = result?.phase as? GesturePhase<Part.Value> { return _GestureOutcome(phase) }
    let outcome: _GestureOutcome<Part.Value> = gesture._advance(self, by: event)
    if outcome.standing.isOver { result = (outcome.phase, outcome.standing == .failed) }
    return outcome
  }

  /// Cleans up after the parts that are over.
  func tidy() {
    guard result == nil else { return abandon() }
    for child in children { child.tidy() }
  }

  /// Cleans up after every part.
  func abandon() {
    for child in children { child.abandon() }
    cleanUp.take()?()
  }

  /// A copy of a gesture whose dynamic properties are connected.
  func installed<Custom: Gesture>(_ gesture: Custom) -> Custom {
    site.element?.properties.installed(gesture, at: path) ?? gesture
  }

  private func child(_ index: Int) -> _GestureNode {
    while children.count <= index { children.append(_GestureNode(site: site, path: path &* 2 &+ children.count)) }
    return children[index]
  }
}
