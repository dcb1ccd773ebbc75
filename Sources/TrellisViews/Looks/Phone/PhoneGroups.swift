import Foundation
import TrellisCore

/// A box that is a card with its label inside, and a tinted disclosure label with the arrow at its end.
struct PhoneGroups {}

extension PhoneGroups: GroupDrawing {
  func box(label: some View, content: some View) -> any View {
    VStack {
      label.font(.headline).accessibilityAddTraits(.isHeader).frame(maxWidth: .infinity, alignment: .leading)
      content
    }
    .padding()
    .background(.background.secondary, in: .rect(cornerRadius: 8))
  }

  func disclosureHeader(_ header: DisclosureHeader<some View>, isExpanded: Bool, isHovered: Bool) -> any View {
    HStack {
      header.label
      Spacer(minLength: 0)
      Mark(kind: isExpanded ? .down : .onward)
    }
    .foregroundStyle(header.hasForegroundStyle ? AnyShapeStyle(.foreground) : AnyShapeStyle(.tint))
  }
}
