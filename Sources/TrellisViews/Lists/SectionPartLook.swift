import TrellisCore

/// The font and colour of a header or a footer, which also tells its row what it is.
struct SectionPartLook: SectionPartStyle, BuiltInView {
  private let part: SectionPart
  @Environment(\.headerProminence) private var prominence: Prominence
  @Environment(\.listOptions.kind) private var kind: ListKind
  @Environment(\.theme.isPhone) private var isPhone: Bool

  nonisolated init(_ part: SectionPart) {
    self.part = part
  }

  func body(content: Content) -> some View {
    let isHeader: Bool = part.role == .header
    let isIncreased: Bool = isHeader && prominence == .increased
    let isStrong: Bool = isIncreased || isHeader && !isPhone && (kind == .grouped || kind == .insetGrouped)
    let quiet: Font = isHeader ? .subheadline.weight(.semibold) : isPhone ? .footnote : .subheadline
    let isExpanded: Bool? = part.isExpanded?.wrappedValue
    content
      .font(isIncreased ? .title3.bold() : isStrong ? .headline : quiet)
      .foregroundStyle(isStrong ? .primary : .secondary)
      .rowTraits { [part] in ($0.look.part, $0.look.isExpanded, $0.expansion) = (part.role, isExpanded, part.isExpanded)
      }
  }
}
