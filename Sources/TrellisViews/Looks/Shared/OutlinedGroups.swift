import Foundation
import TrellisCore

/// A box with a line around it and its label above, and a disclosure arrow before its label.
struct OutlinedGroups {
  /// Between a box and its label.
  let labelSpacing: CGFloat
  /// Around the content of a box.
  let padding: CGFloat
  let fillOpacity: Double
  /// The room for a disclosure arrow, and that above and below its label.
  let disclosureMargin: CGSize
}

extension OutlinedGroups: GroupDrawing {
  func box(label: some View, content: some View) -> any View {
    let box: RoundedRectangle = RoundedRectangle(cornerRadius: 7)
    return VStack(alignment: .leading, spacing: labelSpacing) {
      label.font(.headline).padding(.leading, 8).accessibilityAddTraits(.isHeader)
      VStack { content }
        .padding(padding)
        .background { box.fill(Color.primary.opacity(fillOpacity)).strokeBorder(.separator) }
    }
  }

  func disclosureHeader(_ header: DisclosureHeader<some View>, isExpanded: Bool, isHovered: Bool) -> any View {
    let heading: ArrowHeading = ArrowHeading(isDown: isExpanded, direction: header.direction)
    return Group {
      AnyView(header.look.styles.marks.disclosureArrow(heading, isHovered: isHovered))
        .frame(width: disclosureMargin.width, alignment: .leading)
      HStack(spacing: header.look.gap) { header.label }.padding(.vertical, disclosureMargin.height)
      Spacer(minLength: 0)
    }
  }
}
