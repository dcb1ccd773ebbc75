import Foundation
import TrellisCore

/// A control's label, with the gap after or before it. Hidden, it takes no space and still names the control.
struct ControlLabel<Label: View> {
  let label: Label
  var gapEdge: Edge.Set = .trailing
  /// Whether the control is clear enough without it, so that a look may leave it out.
  var isOptional: Bool = false
  @Environment(\.controlLook) var look: ControlLook
}

extension ControlLabel: View, BuiltInView {
  var body: some View {
    if look.hidesLabels || isOptional && !look.behavior.showsOptionalLabels {
      HStack { label }.spokenOnly()
    } else if Label.self != EmptyView.self, look.isInColumns, gapEdge == .trailing {
      HStack(spacing: look.gap) { label }.padding(gapEdge, 8).alignmentGuide(.formColumn) { $0.width }.layoutPriority(1)
    } else if Label.self != EmptyView.self {
      HStack(spacing: look.gap) { label }.padding(gapEdge, look.gap).layoutPriority(1)
    }
  }
}
