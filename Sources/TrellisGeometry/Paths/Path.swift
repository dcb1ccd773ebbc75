import Foundation

/// The outline of a shape, as lines and curves.
public struct Path: Equatable, Sendable {
  /// One step of a path.
  public enum Element: Equatable, Sendable {
    case move(to: CGPoint)
    case line(to: CGPoint)
    case quadCurve(to: CGPoint, control: CGPoint)
    case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
    case closeSubpath
  }

  /// The common shapes keep their parameters, so that they are cheap to compare and a host can recognise them.
  package enum Form: Equatable, Sendable {
    case elements([Element])
    indirect case box(RoundedBox)
    indirect case ellipse(CGRect)
    /// The area that stroking another path covers.
    indirect case outline(Path, StrokeStyle)
  }

  package private(set) var form: Form

  package init(form: Form) {
    self.form = form
  }

  /// Creates an empty path.
  public init() { form = .elements([]) }

  /// Creates a rectangle, which runs clockwise from its top-left corner.
  public init(_ rect: CGRect) { self.init(roundedRect: rect, cornerRadius: 0) }

  /// Creates a rectangle with round corners.
  public init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(roundedRect: rect, cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  /// Creates a rectangle with elliptical corners.
  public init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    form = rect.isNull ? .elements([]) : .box(RoundedBox(rect, cornerSize: cornerSize, style: style))
  }

  /// Creates a rectangle with a radius for each corner.
  public init(roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    form = rect.isNull ? .elements([]) : .box(RoundedBox(rect, radii: cornerRadii, style: style))
  }

  /// Creates an ellipse, which runs clockwise from its rightmost point.
  public init(ellipseIn rect: CGRect) { form = rect.isNull ? .elements([]) : .ellipse(rect.standardized) }

  /// Creates a path by letting `callback` add to an empty one.
  public init(_ callback: (inout Path) -> Void) {
    self.init()
    callback(&self)
  }

  public var isEmpty: Bool { if case .box = form { false } else { elements.isEmpty } }

  /// The smallest rectangle that holds the path, not counting control points. Null for an empty path.
  public var boundingRect: CGRect {
    switch form {
    case .box(let box): box.rect
    case .ellipse(let rect): rect
    case .elements, .outline: CGRect(around: subpaths.flatMap { [$0.start] + $0.segments.flatMap(\.extremes) })
    }
  }

  /// Where the next line would start, or `nil` for an empty path.
  public var currentPoint: CGPoint? {
    let elements: [Element] = elements
    guard elements.last == .closeSubpath else { return elements.last?.points.last }
    for case .move(let start) in elements.reversed() { return start }
    return nil
  }

  /// Calls `body` with each element in order.
  public func forEach(_ body: (Element) -> Void) {
    for element: Element in elements { body(element) }
  }

  /// Returns whether a point is inside the path, with each subpath closed.
  public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
    Polygons(self).contains(point, eoFill: eoFill)
  }

  /// Returns the path with a transform applied to each point.
  public func applying(_ transform: CGAffineTransform) -> Path {
    switch form {
    case .box(var box) where transform.isTranslation:
      box.rect = box.rect.applying(transform)
      return Path(form: .box(box))
    case .ellipse(let rect) where transform.isTranslation:
      return Path(form: .ellipse(rect.applying(transform)))
    case .outline(let path, let style) where transform.isTranslation:
      return path.applying(transform).strokedPath(style)
    default:
      return Path(form: .elements(elements.map { $0.applying(transform) }))
    }
  }

  /// Returns the path moved by some distance.
  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path { applying(CGAffineTransform(translationX: dx, y: dy)) }

  /// Returns the area that stroking the path covers.
  public func strokedPath(_ style: StrokeStyle) -> Path { Path(form: .outline(self, style)) }

  public static func == (lhs: Path, rhs: Path) -> Bool {
    switch (lhs.form, rhs.form) {
    case (.elements, _), (_, .elements): lhs.elements == rhs.elements
    default: lhs.form == rhs.form
    }
  }

  package var elements: [Element] {
    switch form {
    case .elements(let elements): elements
    case .box(let box): box.elements
    case .ellipse(let rect): Self.ellipseElements(in: rect)
    case .outline(let path, let style): Stroker.outline(of: path, style: style)
    }
  }

  package var isFinite: Bool {
    switch form {
    case .elements(let elements): elements.allSatisfy { $0.points.allSatisfy(\.isFinite) }
    case .box(let box): box.rect.isFinite
    case .ellipse(let rect): rect.isFinite
    case .outline(let path, let style): path.isFinite && style.isValid
    }
  }

  /// The path as it looks from right to left in a view of some width.
  package func mirrored(width: CGFloat) -> Path {
    let flip: CGAffineTransform = CGAffineTransform(-1, 0, 0, 1, width, 0)
    return switch form {
    case .box(let box): Path(form: .box(box.mirrored(to: box.rect.applying(flip))))
    case .ellipse(let rect): Path(form: .ellipse(rect.applying(flip)))
    case .outline(let path, let style): path.mirrored(width: width).strokedPath(style)
    case .elements: applying(flip)
    }
  }

  mutating func append(_ new: some Sequence<Element>) {
    var all: [Element] = elements
    // Lets go of the array, so that it grows in place.
    form = .elements([])
    all += new
    form = .elements(all)
  }
}

extension Path.Element {
  /// The control points, and then the end.
  package var points: [CGPoint] {
    switch self {
    case .move(let end), .line(let end): [end]
    case .quadCurve(let end, let control): [control, end]
    case .curve(let end, let first, let second): [first, second, end]
    case .closeSubpath: []
    }
  }

  func applying(_ m: CGAffineTransform) -> Path.Element {
    switch self {
    case .move(let end): .move(to: end.applying(m))
    case .line(let end): .line(to: end.applying(m))
    case .quadCurve(let end, let control): .quadCurve(to: end.applying(m), control: control.applying(m))
    case .curve(let end, let first, let second):
      .curve(to: end.applying(m), control1: first.applying(m), control2: second.applying(m))
    case .closeSubpath: .closeSubpath
    }
  }
}
