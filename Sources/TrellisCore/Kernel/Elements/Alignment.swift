import Foundation

/// A position across the width of a view, by which to line views up.
public struct HorizontalAlignment: Equatable, Sendable {
  package let key: AlignmentKey

  init(key: AlignmentKey) {
    self.key = key
  }

  /// Creates a custom guide.
  public init(_ id: any AlignmentID.Type) {
    key = AlignmentKey(id, axis: .horizontal)
  }

  private init(fraction: CGFloat) {
    key = AlignmentKey(BuiltInGuide.self, axis: .horizontal, fraction: fraction)
  }

  public static let leading: HorizontalAlignment = HorizontalAlignment(fraction: 0)
  public static let center: HorizontalAlignment = HorizontalAlignment(fraction: 0.5)
  public static let trailing: HorizontalAlignment = HorizontalAlignment(fraction: 1)
}

/// A position down the height of a view, by which to line views up.
public struct VerticalAlignment: Equatable, Sendable {
  package let key: AlignmentKey

  init(key: AlignmentKey) {
    self.key = key
  }

  /// Creates a custom guide.
  public init(_ id: any AlignmentID.Type) {
    key = AlignmentKey(id, axis: .vertical)
  }

  private init(_ id: any AlignmentID.Type, fraction: CGFloat? = nil, combination: AlignmentKey.Combination) {
    key = AlignmentKey(id, axis: .vertical, fraction: fraction, combination: combination)
  }

  public static let top: VerticalAlignment = VerticalAlignment(BuiltInGuide.self, fraction: 0, combination: .average)
  public static let center: VerticalAlignment = VerticalAlignment(
    BuiltInGuide.self, fraction: 0.5, combination: .average)
  public static let bottom: VerticalAlignment = VerticalAlignment(BuiltInGuide.self, fraction: 1, combination: .average)
  /// The baseline of the first line of text in a view, or else its bottom.
  public static let firstTextBaseline: VerticalAlignment = VerticalAlignment(BuiltInGuide.self, combination: .least)
  /// The baseline of the last line of text in a view, or else its bottom.
  public static let lastTextBaseline: VerticalAlignment = VerticalAlignment(LastBaseline.self, combination: .greatest)
}

/// Stands for the guides that have a fraction, and for the first baseline.
private enum BuiltInGuide: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
}

private enum LastBaseline: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
}

/// An alignment on both axes.
public struct Alignment: Equatable, Sendable {
  /// The alignment across the width.
  public var horizontal: HorizontalAlignment
  /// The alignment down the height.
  public var vertical: VerticalAlignment

  /// Combines two alignments.
  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  public static let topLeading: Alignment = Alignment(horizontal: .leading, vertical: .top)
  public static let top: Alignment = Alignment(horizontal: .center, vertical: .top)
  public static let topTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .top)
  public static let leading: Alignment = Alignment(horizontal: .leading, vertical: .center)
  public static let center: Alignment = Alignment(horizontal: .center, vertical: .center)
  public static let trailing: Alignment = Alignment(horizontal: .trailing, vertical: .center)
  public static let bottomLeading: Alignment = Alignment(horizontal: .leading, vertical: .bottom)
  public static let bottom: Alignment = Alignment(horizontal: .center, vertical: .bottom)
  public static let bottomTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .bottom)
  public static let leadingFirstTextBaseline: Alignment = Alignment(horizontal: .leading, vertical: .firstTextBaseline)
  public static let leadingLastTextBaseline: Alignment = Alignment(horizontal: .leading, vertical: .lastTextBaseline)
  public static let centerFirstTextBaseline: Alignment = Alignment(horizontal: .center, vertical: .firstTextBaseline)
  public static let centerLastTextBaseline: Alignment = Alignment(horizontal: .center, vertical: .lastTextBaseline)
  public static let trailingFirstTextBaseline: Alignment = Alignment(
    horizontal: .trailing, vertical: .firstTextBaseline)
  public static let trailingLastTextBaseline: Alignment = Alignment(horizontal: .trailing, vertical: .lastTextBaseline)
}

extension Element {
  /// Where the element goes if it is offered `proposal`, and its guides meet those of `container`.
  func placement(_ alignment: Alignment, in container: ViewDimensions, proposal: ProposedViewSize) -> ChildPlacement {
    var placement: ChildPlacement = placement(offering: proposal)
    func offset(_ key: AlignmentKey) -> CGFloat { container[key] - key.value(in: self, at: placement) }
    placement.frame.origin = CGPoint(x: offset(alignment.horizontal.key), y: offset(alignment.vertical.key))
    return placement
  }

  package func placement(_ alignment: Alignment, in size: CGSize, proposal: ProposedViewSize) -> ChildPlacement {
    placement(alignment, in: ViewDimensions(size: size), proposal: proposal)
  }
}
