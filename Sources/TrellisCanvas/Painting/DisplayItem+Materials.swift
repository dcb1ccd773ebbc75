import Foundation
import TrellisCore

extension DisplayItem {
  var hasMaterial: Bool {
    switch content {
    case .shape(let shape): if case .material = shape.paint { true } else { false }
    case .drawing(let drawing): drawing.items.contains(where: \.hasMaterial)
    case .group(let group): group.items.contains(where: \.hasMaterial)
    default: false
    }
  }
}

extension [DisplayItem] {
  /// Where materials are. Each point of one depends on all that is behind it, so it is painted whole or not at all.
  var frostedAreas: [CGRect] {
    var areas: [CGRect] = []
    for item: DisplayItem in self where item.hasMaterial {
      if case .group(let group) = item.content {
        areas += group.items.frostedAreas.map { group.effect.result(of: $0, in: item.frame) }
      } else {
        areas.append(item.bounds)
      }
    }
    return areas
  }
}
