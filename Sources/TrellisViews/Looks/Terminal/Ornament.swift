import TrellisCore

/// Characters that are part of a control's look in a terminal, and say nothing.
struct Ornament {
  let text: String
  var isActive: Bool = false
  @Environment(\.layoutDirection) private var direction: LayoutDirection

  init(_ text: String, isActive: Bool = false) {
    self.text = text
    self.isActive = isActive
  }
}

extension Ornament: View, BuiltInView {
  var body: some View {
    // A pair of brackets changes places in a mirrored layout, and must still face inwards.
    let shown: String = direction == .rightToLeft ? ["[": "]", "]": "["][text] ?? text : text
    Text(shown).foregroundStyle(isActive ? AnyShapeStyle(.tint) : AnyShapeStyle(.secondary)).fixedSize().decorative()
  }
}
