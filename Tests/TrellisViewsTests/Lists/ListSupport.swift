import SwiftUI
import TrellisTesting

let fruit: [String] = ["Apple", "Banana", "Cherry", "Damson", "Elder"]

extension TestHost {
  var rows: [AccessibilityElement] { accessibilityElements.filter { $0.role == "row" } }
  var selectedRows: [String] { rows.filter { $0.traits.contains(.isSelected) }.compactMap(\.label) }

  /// Drags from the middle of a row.
  func drag(_ query: String, by distance: CGSize) throws {
    let frame: CGRect = try frame(of: query)
    drag(
      from: CGPoint(x: frame.midX, y: frame.midY),
      to: CGPoint(x: frame.midX + distance.width, y: frame.midY + distance.height))
  }
}
