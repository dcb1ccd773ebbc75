import Foundation
import TrellisGraph

/// A name for a set of matched views, which lasts as long as the view that declares it.
@propertyWrapper
public struct Namespace: DynamicProperty, Sendable {
  /// Tells one namespace from the others.
  public struct ID: Hashable, Sendable {
    fileprivate let number: Int
  }

  private static let count: Locked<Int> = Locked(0)

  @State private var mark: Mark = Mark()

  /// All are equal, so that a namespace does not make one value of a view differ from the last.
  private struct Mark: Equatable {
    let number: Int = Namespace.count.withValue { count in
      count += 1
      return count
    }

    static func == (first: Mark, second: Mark) -> Bool { true }
  }

  public init() {}

  public var wrappedValue: ID { ID(number: mark.number) }
}

/// The parts of a frame that a matched view takes from another.
public struct MatchedGeometryProperties: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) {
    self.rawValue = rawValue
  }

  public static let position: MatchedGeometryProperties = MatchedGeometryProperties(rawValue: 1)
  public static let size: MatchedGeometryProperties = MatchedGeometryProperties(rawValue: 2)
  public static let frame: MatchedGeometryProperties = [.position, .size]
}

extension View {
  /// Has the view come from where the one with the same id was, if that goes in the same animated change.
  ///
  /// - Parameter isSource: If false, the view is instead shown wherever the source with that id is.
  nonisolated public func matchedGeometryEffect(
    id: some Hashable, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
    anchor: UnitPoint = .center, isSource: Bool = true
  ) -> some View {
    modifier(
      Match(key: MatchKey(namespace: namespace, id: id), properties: properties, anchor: anchor, isSource: isSource))
  }
}

/// As a mark, it says that what is inside has a matched geometry effect.
struct MatchKey: Hashable, DisplayMark {
  let namespace: Namespace.ID
  let id: AnyHashable
}

private struct Match: Equatable {
  let key: MatchKey
  let properties: MatchedGeometryProperties
  let anchor: UnitPoint
  let isSource: Bool

  /// The frame that a view takes from `other`.
  func frame(_ own: CGRect, matching other: CGRect) -> CGRect {
    let size: CGSize = properties.contains(.size) ? other.size : own.size
    let point: CGPoint = anchor.point(in: properties.contains(.position) ? other : own)
    return CGRect(origin: point.moved(by: anchor.point(in: size).negated), size: size)
  }
}

extension Match: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    MatchedElement(element, match: modifier, in: context)
  }
}

private final class MatchedElement: WrapperElement {
  private let match: Attribute<Match>
  private(set) var latest: Match? = nil
  /// How far the frame that it is shown in is from its own.
  private var tween: Tween<CGRect.AnimatableData> = Tween()
  private var displacement: CGRect.AnimatableData = .zero
  private var matches: Matches { instance.services.matches }

  init(_ content: Element, match: Attribute<Match>, in context: ViewContext) {
    self.match = match
    super.init(content, in: context)
    subgraph.rule(evaluation: .barrier) { [self] in
      matches.register(self, as: match.value, instead: exchange(&latest, with: match.value))
    }.schedule()
    subgraph.onInvalidate { [self] in matches.register(self, as: nil, instead: latest) }
  }

  /// As of this frame. It reads no attribute.
  var shownFrame: CGRect? {
    guard !shown.size.width.isNaN else { return nil }
    var frame: CGRect = CGRect(origin: shownOriginInWindow, size: shown.size)
    let growth: Planar = motion?.size?.remainder(at: clock.now) ?? .zero
    frame.size = CGSize(width: frame.width - growth.x, height: frame.height - growth.y)
    frame.animatableData += displacement - (tween.runs?.remainder(at: clock.now) ?? .zero)
    return frame
  }

  func come(from old: CGRect, in change: Change) {
    guard let own = shownFrame, let latest else { return }
    tween.runs.add(
      own.animatableData - latest.frame(own, matching: old).animatableData, in: change.transaction(in: scope), on: clock
    )
    redraw()
  }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList {
    let (match, size): (Match, CGSize) = (match.value, presentedSize(for: proposal))
    displacement = .zero
    if !match.isSource, let source = matches.source(followedAs: match.key) {
      displacement =
        match.frame(frameInWindow, matching: source.frameInWindow).animatableData - frameInWindow.animatableData
    }
    var frame: CGRect = CGRect(origin: .zero, size: size)
    frame.animatableData += tween.present(displacement, on: clock) { transaction } ?? displacement
    // The content is offered the new size, and one that cannot take it keeps its place in the frame.
    var place: ChildPlacement = content.placement(
      offering: frame.size == size ? proposal : ProposedViewSize(frame.size))
    if frame.size == size { place.frame.size = size }
    place.frame.origin = match.anchor.point(in: frame).moved(by: match.anchor.point(in: place.frame.size).negated)
    let list: DisplayList = content.display(for: place.proposal).value.marked(match.key, size: place.frame.size)
    return place.frame.origin == .zero
      ? list : DisplayList(children: [DisplayList.Child(offset: place.frame.origin, list: list)])
  }
}

/// The matched views of one host.
@MainActor
final class Matches {
  private var sources: [MatchKey: WeakList<MatchedElement>] = [:]
  /// For the views that follow a source.
  private let version: Input<Int>
  private var hasFollowers: Bool = false
  /// In the change that is being shown.
  private var departed: [MatchKey: CGRect] = [:]
  private var arrived: WeakList<MatchedElement> = WeakList()

  init(in graph: Graph) {
    version = graph.input(0, name: "matched views")
  }

  private func living(_ key: MatchKey) -> [MatchedElement] {
    sources[key]?.members.filter { $0.subgraph.isAlive && $0.latest?.key == key && $0.latest?.isSource == true } ?? []
  }

  fileprivate func source(followedAs key: MatchKey) -> Element? {
    _ = version.value
    hasFollowers = true
    return living(key).first
  }

  fileprivate func register(_ element: MatchedElement, as new: Match?, instead old: Match?) {
    let services: ViewServices = element.instance.services
    if let old, old.isSource {
      if new == nil, services.clock.change != nil { departed[old.key] = element.shownFrame }
      if living(old.key).isEmpty { sources[old.key] = nil }
    }
    if let new, new.isSource {
      if !living(new.key).contains(element) { sources[new.key, default: WeakList()].append(element) }
      if old == nil, services.clock.change != nil { arrived.append(element) }
      services.effects.add(.change) { [self] in
        guard
          living(new.key).count(where: { $0.query { [element = $0] in element.isPlaced && !element.isCovered } == true }
          ) > 1
        else { return }
        element.instance.report(
          "Several views are the source for the matched id \(Diagnostic.quoting(new.key.id.base)).",
          hint: "Show one at a time, or pass isSource: false for the others.")
      }
    }
    if hasFollowers { services.adjustments.add(.viewport) { [version] in version.value += 1 } }
  }

  /// Sends each new source on its way from where the last one was.
  func start(in change: Change) {
    for element in arrived.members where element.subgraph.isAlive {
      if let key = element.latest?.key, let old = departed[key] { element.come(from: old, in: change) }
    }
  }

  func endChange() {
    (departed, arrived) = ([:], WeakList())
  }

  /// Whether a drawing that is leaving has a view whose place another has just taken.
  func isFollowed(in list: DisplayList) -> Bool {
    var isFound: Bool = false
    guard !departed.isEmpty else { return false }
    list.walk(in: nil) { list, _ in
      if let key = list.mark(MatchKey.self), !living(key).isEmpty { isFound = true }
    }
    return isFound
  }

  /// A leaving drawing, at `origin` in the window, with each matched view where its successor is now. Call it from a rule.
  func flying(_ list: DisplayList, from origin: CGPoint) -> DisplayList {
    list.frozen(in: DisplaySpace().moved(by: origin)) { key, frame in
      guard let successor = living(key).first, let new = successor.shownFrame else { return nil }
      successor.clock.awaitFrame()
      return successor.latest?.frame(frame, matching: new)
    }
  }
}

extension ViewServices {
  var matches: Matches { self[Matches.self] }
}
