import TrellisCore

/// The font and colour of a header or a footer, which also tells its row what it is.
struct SectionPartLook: SectionPartStyle, BuiltInView {
  private let part: SectionPart
  @Environment(\.headerProminence) private var prominence: Prominence
  @Environment(\.listOptions.kind) private var kind: ListKind
  @Environment(\.look) private var look: Look

  nonisolated init(_ part: SectionPart) {
    self.part = part
  }

  func body(content: Content) -> some View {
    let caption: LookMetrics.Lists.Caption = caption
    let isExpanded: Bool? = part.isExpanded?.wrappedValue
    content.font(caption.font).foregroundStyle(caption.style)
      .rowTraits { [part] traits in
        traits.look.part = part.role
        traits.look.isExpanded = isExpanded
        traits.expansion = part.isExpanded
      }
  }

  private var caption: LookMetrics.Lists.Caption {
    guard part.role == .header else { return look.metrics.lists.footer }
    if prominence == .increased { return LookMetrics.Lists.Caption(font: .title3.bold(), style: .primary) }
    return kind == .grouped || kind == .insetGrouped ? look.metrics.lists.groupedHeader : look.metrics.lists.header
  }
}
