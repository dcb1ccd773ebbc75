import Foundation

/// Names a custom guide, by which views can be lined up.
public protocol AlignmentID {
  /// Where the guide is in a view that does not set it.
  static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// A guide on one axis.
package final class AlignmentKey: Hashable, Sendable {
  /// How a container makes one value from its children's.
  enum Combination {
    case average, least, greatest
  }

  private let id: ObjectIdentifier
  /// The axis along which the guide's value is a distance.
  package let axis: Axis
  /// For an edge or the centre, how far along the view it is by default.
  package let fraction: CGFloat?
  private let combination: Combination
  private let defaultValue: @Sendable (ViewDimensions) -> CGFloat

  init(_ id: any AlignmentID.Type, axis: Axis, fraction: CGFloat? = nil, combination: Combination = .average) {
    self.id = ObjectIdentifier(id)
    self.axis = axis
    self.fraction = fraction
    self.combination = combination
    nonisolated(unsafe) let id: any AlignmentID.Type = id
    defaultValue = { id.defaultValue(in: $0) }
  }

  package static func == (first: AlignmentKey, second: AlignmentKey) -> Bool {
    first.id == second.id && first.axis == second.axis && first.fraction == second.fraction
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(id)
  }

  func defaultValue(in dimensions: ViewDimensions) -> CGFloat {
    // Zero times an infinite length is not a number.
    fraction.map { $0 == 0 ? 0 : dimensions.size[axis] * $0 } ?? defaultValue(dimensions)
  }

  /// Where the children that set the guide put it, taken together.
  @MainActor
  func combinedGuide(in arrangement: Arrangement) -> CGFloat? {
    let values: [CGFloat] = zip(arrangement.children, arrangement.places).compactMap { child, place in
      explicitValue(in: child, proposal: place.proposal).map { $0 + place.frame.origin[axis] }
    }
    guard !values.isEmpty else { return nil }
    switch combination {
    case .average: return values.reduce(0, +) / CGFloat(values.count)
    case .least: return values.min()
    case .greatest: return values.max()
    }
  }

  @MainActor
  package func explicitValue(in element: Element, proposal: ProposedViewSize) -> CGFloat? {
    fraction != nil && !element.hasGuides ? nil : element.explicitGuide(self, proposal: proposal)
  }

  /// Where the guide is in an element that has been sized.
  @MainActor
  func value(in element: Element, at placement: ChildPlacement) -> CGFloat {
    explicitValue(in: element, proposal: placement.proposal)
      ?? defaultValue(in: ViewDimensions(size: placement.frame.size, of: element, proposal: placement.proposal))
  }

  /// The length of the children's union when they are lined up on the guide.
  @MainActor
  package func length(of children: [Element], at places: [ChildPlacement]) -> CGFloat {
    var (before, after): (CGFloat, CGFloat) = children.isEmpty ? (0, 0) : (-.infinity, -.infinity)
    for index in children.indices {
      let (length, guide): (CGFloat, CGFloat) = (
        places[index].frame.size[axis], value(in: children[index], at: places[index])
      )
      guard length.isFinite else { return length }
      (before, after) = (max(before, guide), max(after, length - guide))
    }
    return before + after
  }

  /// Lines children up on the guide, within a container of some length.
  ///
  /// - Parameter deciding: The children whose union the container is around. The others just meet the guide.
  @MainActor
  package func align(
    _ children: [Element], at places: inout [ChildPlacement], within length: CGFloat, deciding: some Sequence<Int>
  ) {
    for index in children.indices { places[index].frame.origin[axis] = -value(in: children[index], at: places[index]) }
    var (start, end): (CGFloat, CGFloat) = (.infinity, -.infinity)
    for index in deciding {
      start = min(start, places[index].frame.origin[axis])
      end = max(end, places[index].frame.origin[axis] + places[index].frame.size[axis])
    }
    let shift: CGFloat = (length - (end - start)) * (fraction ?? 0) - start
    for index in children.indices { places[index].frame.origin[axis] += shift }
  }
}
