import SwiftUI
import TrellisTesting

func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

extension CGRect {
  /// To a tenth of a point, which hides the error of curves and of trigonometry.
  var rounded: CGRect {
    func round(_ value: CGFloat) -> CGFloat { (value * 10).rounded() / 10 }
    return rect(round(minX), round(minY), round(width), round(height))
  }
}

extension ResolvedColor {
  /// Red, green, blue and opacity, from 0 to 255.
  var bytes: [Int] { [red, green, blue, opacity].map { Int(($0 * 255).rounded()) } }
}

extension [DisplayItem] {
  /// The items inside all groups and drawings.
  var leaves: [DisplayItem] {
    flatMap { item -> [DisplayItem] in
      switch item.content {
      case .group(let group): group.items.leaves
      case .drawing(let drawing): drawing.items.leaves
      default: [item]
      }
    }
  }
}

extension TestHost {
  var shapes: [ShapeItem] { items.leaves.compactMap { if case .shape(let shape) = $0.content { shape } else { nil } } }
  var symbols: [SymbolItem] { items.leaves.compactMap { if case .symbol(let item) = $0.content { item } else { nil } } }
  var fills: [[Int]] { items.leaves.compactMap { if case .fill(let color) = $0.content { color.bytes } else { nil } } }
  var summaries: [String] { diagnostics.map(\.summary) }
}

/// Whether a click at each point, from the centre of the window, reaches the view.
@MainActor
func hits(_ view: some View, at points: CGPoint...) -> [Bool] {
  let log: Log = Log()
  let host: TestHost = show { view.onTapGesture { log.add("hit") } }
  return points.map {
    host.tap(at: point(150 + $0.x, 100 + $0.y))
    return !log.take().isEmpty
  }
}
