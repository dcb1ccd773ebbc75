import Foundation

/// Arranges children on top of each other. Those of the highest priority decide the size, which all are then offered.
struct LayerLayout: Equatable {
  let alignment: Alignment
}

@MainActor
extension LayerLayout: ContainerLayout {
  func size(for proposal: ProposedViewSize, children: [Element], theme: Theme) -> CGSize {
    let indices: [Int] = indicesOfHighestPriority(children)
    let deciding: [Element] = indices.count == children.count ? children : indices.map { children[$0] }
    let places: [ChildPlacement] = deciding.placements(offering: proposal)
    return CGSize(
      width: alignment.horizontal.key.length(of: deciding, at: places),
      height: alignment.vertical.key.length(of: deciding, at: places))
  }

  func place(_ children: [Element], in size: CGSize, proposal: ProposedViewSize, theme: Theme) -> [ChildPlacement] {
    let deciding: [Int] = indicesOfHighestPriority(children)
    var places: [ChildPlacement] = children.placements(offering: ProposedViewSize(size))
    for key in [alignment.horizontal.key, alignment.vertical.key] {
      key.align(children, at: &places, within: size[key.axis], deciding: deciding)
    }
    return places
  }

  private func indicesOfHighestPriority(_ children: [Element]) -> [Int] {
    var indices: [Int] = []
    var highest: Double = -.infinity
    for index in children.indices {
      let priority: Double = children[index].priority
      if priority > highest { indices = [] }
      if priority >= highest { indices.append(index) }
      highest = max(highest, priority)
    }
    return indices
  }

  func ampleWidth(of children: [Element], widest: CGFloat, theme: Theme) -> CGFloat? {
    alignment.horizontal.key.fraction == nil ? nil : widest
  }

  func spacing(of children: [Element]) -> Spacing {
    children.reduce(Spacing(.space)) { $0.union($1.spacing) }
  }
}
