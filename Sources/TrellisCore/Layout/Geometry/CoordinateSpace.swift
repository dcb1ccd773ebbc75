import TrellisGraph

/// What a frame is measured from.
public enum CoordinateSpace: Hashable {
  /// The top-left corner of the window.
  case global
  /// The top-left corner of the view itself.
  case local
  /// The top-left corner of the nearest ancestor with this name.
  case named(AnyHashable)

  public var isGlobal: Bool { self == .global }
  public var isLocal: Bool { self == .local }
}

/// A type that stands for a coordinate space.
public protocol CoordinateSpaceProtocol {
  /// The space that it stands for.
  var coordinateSpace: CoordinateSpace { get }
}

/// The coordinates of the window.
public struct GlobalCoordinateSpace: CoordinateSpaceProtocol {
  public init() {}

  public var coordinateSpace: CoordinateSpace { .global }
}

/// The coordinates of the view itself.
public struct LocalCoordinateSpace: CoordinateSpaceProtocol {
  public init() {}

  public var coordinateSpace: CoordinateSpace { .local }
}

/// The coordinates of an ancestor.
public struct NamedCoordinateSpace: CoordinateSpaceProtocol, Equatable {
  let name: AnyHashable

  public var coordinateSpace: CoordinateSpace { .named(name) }
}

extension CoordinateSpaceProtocol where Self == GlobalCoordinateSpace {
  public static var global: GlobalCoordinateSpace { GlobalCoordinateSpace() }
}

extension CoordinateSpaceProtocol where Self == LocalCoordinateSpace {
  public static var local: LocalCoordinateSpace { LocalCoordinateSpace() }
}

extension CoordinateSpaceProtocol where Self == NamedCoordinateSpace {
  /// The coordinates of the nearest ancestor with this name.
  public static func named(_ name: some Hashable) -> NamedCoordinateSpace { NamedCoordinateSpace(name: name) }

  /// The coordinates of the nearest enclosing scroll view.
  public static var scrollView: NamedCoordinateSpace { named(ScrollViewName(axes: [.horizontal, .vertical])) }

  /// The coordinates of the nearest enclosing scroll view that scrolls along `axis`.
  public static func scrollView(axis: Axis) -> NamedCoordinateSpace { named(ScrollViewName(axes: axis.asSet)) }
}

private struct ScrollViewName: Hashable, CustomStringConvertible {
  let axes: Axis.Set

  var description: String { "scrollView" }

  func hash(into hasher: inout Hasher) {
    hasher.combine(axes.rawValue)
  }
}

extension View {
  /// Names this view's coordinates, so that views inside it can measure their frames in them.
  nonisolated public func coordinateSpace(name: some Hashable) -> some View {
    modifier(SpaceName(name: name))
  }

  /// Names this view's coordinates, so that views inside it can measure their frames in them.
  nonisolated public func coordinateSpace(_ name: NamedCoordinateSpace) -> some View {
    modifier(SpaceName(name: name.name))
  }
}

private struct SpaceName {
  let name: AnyHashable
}

extension SpaceName: ElementModifier {
  static func wrap(_ element: Element, modifier: Attribute<Self>, in context: ViewContext) -> Element {
    NamedElement(element, name: modifier, in: context)
  }
}

private final class NamedElement: WrapperElement {
  private let name: Attribute<SpaceName>

  init(_ content: Element, name: Attribute<SpaceName>, in context: ViewContext) {
    self.name = name
    super.init(content, in: context)
  }

  override var isContained: Bool { content.isContained }

  override func draw(_ proposal: ProposedViewSize) -> DisplayList { landmark(super.draw(proposal), for: proposal) }

  override func answer<Capability>(_ request: CapabilityRequest<Capability>) -> Capability? {
    request.offer(name)
  }
}

extension Element {
  package func ancestor(named name: AnyHashable) -> Element? {
    guard let scrollView = name.base as? ScrollViewName else {
      return ancestors.first { $0.capability(Attribute<SpaceName>.self)?.value.name == name }
    }
    return ancestors.first { $0.capability((any Viewport).self)?.axes.isDisjoint(with: scrollView.axes) == false }
  }
}
