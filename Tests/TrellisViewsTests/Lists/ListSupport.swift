import SwiftUI
import TrellisTesting

let fruit: [String] = ["Apple", "Banana", "Cherry", "Damson", "Elder"]

extension TestHost {
  var rows: [AccessibilityElement] { accessibilityElements.filter { $0.role == "row" } }
  var selectedRows: [String] { rows.filter { $0.traits.contains(.isSelected) }.compactMap(\.label) }
}
