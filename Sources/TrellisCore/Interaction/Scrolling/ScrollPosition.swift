import Foundation

/// Where a scroll view is or should go: to a view, an edge or an offset.
public struct ScrollPosition: Equatable, @unchecked Sendable {
  enum Place: Equatable {
    case unspecified
    case view(AnyHashable, anchor: UnitPoint?)
    case edge(Edge)
    case offset(x: CGFloat?, y: CGFloat?)
    /// Wherever the user has left it, with the id of the view there.
    case user(AnyHashable?)
  }

  var place: Place = .unspecified
  /// The type of the ids to report. `Never` stands for any.
  private(set) var idType: any Hashable.Type

  /// Creates a position that leaves the scroll view where it is.
  public init(idType: (some Hashable & Sendable).Type = Never.self) {
    self.idType = idType
  }

  /// Creates the position of a view.
  public init(id: some Hashable & Sendable, anchor: UnitPoint? = nil) {
    idType = type(of: id)
    scrollTo(id: id, anchor: anchor)
  }

  /// Creates the position at an edge of the content.
  public init(idType: (some Hashable & Sendable).Type = Never.self, edge: Edge) {
    (self.idType, place) = (idType, .edge(edge))
  }

  /// Creates the position at an offset.
  public init(idType: (some Hashable & Sendable).Type = Never.self, point: CGPoint) {
    self.init(idType: idType, x: point.x, y: point.y)
  }

  /// Creates the position at an offset.
  public init(idType: (some Hashable & Sendable).Type = Never.self, x: CGFloat, y: CGFloat) {
    (self.idType, place) = (idType, .offset(x: x, y: y))
  }

  /// Creates the position at a horizontal offset.
  public init(idType: (some Hashable & Sendable).Type = Never.self, x: CGFloat) {
    (self.idType, place) = (idType, .offset(x: x, y: nil))
  }

  /// Creates the position at a vertical offset.
  public init(idType: (some Hashable & Sendable).Type = Never.self, y: CGFloat) {
    (self.idType, place) = (idType, .offset(x: nil, y: y))
  }

  /// Scrolls to the view with `id`.
  public mutating func scrollTo(id: some Hashable & Sendable, anchor: UnitPoint? = nil) {
    place = .view(id, anchor: anchor)
  }

  /// Scrolls to an edge of the content, and stays there as the content changes size.
  public mutating func scrollTo(edge: Edge) { place = .edge(edge) }

  /// Scrolls to an offset from the start of the content.
  public mutating func scrollTo(point: CGPoint) { scrollTo(x: point.x, y: point.y) }

  /// Scrolls to an offset from the start of the content.
  public mutating func scrollTo(x: CGFloat, y: CGFloat) { place = .offset(x: x, y: y) }

  /// Scrolls to a horizontal offset.
  public mutating func scrollTo(x: CGFloat) { place = .offset(x: x, y: nil) }

  /// Scrolls to a vertical offset.
  public mutating func scrollTo(y: CGFloat) { place = .offset(x: nil, y: y) }

  /// Whether the user has scrolled since the app last set the position.
  public var isPositionedByUser: Bool {
    get { if case .user = place { true } else { false } }
    set { if newValue != isPositionedByUser { place = newValue ? .user(id) : .unspecified } }
  }

  /// The edge that the app has scrolled to, until the user scrolls.
  public var edge: Edge? { if case .edge(let edge) = place { edge } else { nil } }
  /// The horizontal offset that the app has scrolled to, until the user scrolls.
  public var x: CGFloat? { if case .offset(let x, _) = place { x } else { nil } }
  /// The vertical offset that the app has scrolled to, until the user scrolls.
  public var y: CGFloat? { if case .offset(_, let y) = place { y } else { nil } }
  /// The offset that the app has scrolled to on both axes, until the user scrolls.
  public var point: CGPoint? { x.flatMap { x in y.map { CGPoint(x: x, y: $0) } } }

  /// The id of the view that the app or the user has scrolled to.
  public var viewID: (any Hashable & Sendable)? {
    // No cast can test for `Sendable`, which adds nothing to a value's layout.
    (id?.base as? any Hashable).map { unsafeBitCast($0 as any Hashable, to: (any Hashable & Sendable).self) }
  }

  /// The id of the view that the app or the user has scrolled to, if it is of a type.
  public func viewID<ID: Hashable & Sendable>(type: ID.Type) -> ID? { id?.base as? ID }

  public static func == (lhs: ScrollPosition, rhs: ScrollPosition) -> Bool {
    lhs.place == rhs.place && lhs.idType == rhs.idType
  }

  private var id: AnyHashable? {
    switch place {
    case .view(let id, _): id
    case .user(let id): id
    case .unspecified, .edge, .offset: nil
    }
  }
}
